"""In a channel game that votes, a row is played once enough members back it."""

from collections.abc import Sequence
from typing import NamedTuple

from .code import Code
from .game import Game

MOST_SHOWN = 5


class Proposal(NamedTuple):
    guess: Code
    backers: tuple[int, ...]  # the first proposed it


def carried(game: Game, proposals: Sequence[Proposal]) -> tuple[Code, int] | None:
    """The row with the most backers, if they are enough, and the one of them who plays it."""
    resting = game.rows[-1].player if game.settings.take_turns and game.rows else None
    for guess, backers in sorted(proposals, key=lambda proposal: -len(proposal.backers)):
        player = next((backer for backer in backers if backer != resting), None)
        if player and len(backers) >= game.settings.votes:
            return guess, player
    return None


def leading(proposals: Sequence[Proposal]) -> list[Proposal]:
    """The best backed and then the oldest, in the order that they were proposed."""
    best = sorted(proposals, key=lambda proposal: -len(proposal.backers))[:MOST_SHOWN]
    return [proposal for proposal in proposals if proposal in best]
