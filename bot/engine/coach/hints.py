"""Hints. They are worked out from the clues alone, so they cannot give the secret away."""

from collections.abc import Sequence
from typing import NamedTuple

from ..board import Board
from ..code import Clue, Code
from ..solver.codes import Codes, remaining
from ..solver.levels import perfect_guess
from .known import Known, is_true_of
from .solving import Link, Progress, follow

STEPS = 2  # the first hint for a position gives a deduction, and the second adds a guess


class Suggestion(NamedTuple):
    """A guess, and what it will find out."""

    guess: Code
    probe: bool  # it cannot be the secret, and is played to learn more
    colors: Code  # those of its colors that may or may not be in the code
    most_left: int  # how many codes the least helpful answer would leave


class Hint(NamedTuple):
    """What a hint shows: how many codes are left, what is known, a deduction, perhaps a guess."""

    left: int
    known: Known
    link: Link | None  # None if no technique applies
    earlier: int  # how many steps come before `link`, or all the steps if there is no link
    suggestion: Suggestion | None


def hint(board: Board, clues: Sequence[Clue], step: int, tries_left: int | None = None) -> Hint:
    """The hint for a position. It suggests a guess at the last step, or if no technique applies."""
    secrets, progress = remaining(board, clues), follow(board, tuple(clues))
    link = _most_useful(progress, clues)
    suggestion = None
    if step >= STEPS or link is None:
        suggestion = _suggest(board, secrets, perfect_guess(board, clues, tries_left))
    earlier = progress.links.index(link) if link else len(progress.links)
    return Hint(len(secrets), progress.known, link, earlier, suggestion)


def _most_useful(progress: Progress, clues: Sequence[Clue]) -> Link | None:
    """The most useful step that the last row allows, or else one that its guess overlooked."""
    overlooked = (
        link
        for link in progress.links
        if not all(is_true_of(fact, clues[-1].guess) for fact in link.step.facts)
    )
    links = progress.links[progress.newest :] or overlooked
    return max(links, key=lambda link: link.gain, default=None)


def _suggest(board: Board, secrets: Codes, guess: Code) -> Suggestion:
    def is_in_doubt(color: int) -> bool:
        # A row of one color scores nothing against just the codes that lack it.
        return 0 < int(secrets.parts((color,) * board.pegs)[0]) < len(secrets)

    colors = tuple(filter(is_in_doubt, dict.fromkeys(guess)))
    return Suggestion(guess, guess not in secrets, colors, int(secrets.parts(guess).max()))
