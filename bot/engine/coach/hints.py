"""Hints and a guided board's notes. They come from the clues alone, and never the secret."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..board import Board
from ..code import Clue, Code
from ..solver.codes import Codes, remaining
from ..solver.judge import Judge
from ..solver.levels import perfect_guess
from ..solver.table import WIDEST
from .known import Known, is_true_of
from .solving import Link, Progress, follow, settling_supposition, solve


class Suggestion(NamedTuple):
    """A guess, and what it will find out."""

    guess: Code
    probe: bool  # it cannot be the secret, and is played to learn more
    colors: Code  # those of its colors that may or may not be in the code
    most_left: int  # how many codes the least helpful answer would leave


class Hint(NamedTuple):
    """What a hint shows: how many codes are left, the steps to take, and perhaps a guess."""

    left: int
    known: Known  # as far as simple steps go
    links: Sequence[Link]  # a simple step, a supposition, the way to the last code, or none
    has_earlier_steps: bool
    suggestion: Suggestion | None


class Guide(NamedTuple):
    """What a guided board shows. It keeps to simple steps, so as not to play for its player."""

    progress: Progress
    left: int  # codes that fit the rows
    left_before: int  # codes that fitted before the newest row


@lru_cache(maxsize=256)  # a guided board is drawn again with each peg entered
def guide(board: Board, clues: tuple[Clue, ...]) -> Guide:
    before = remaining(board, clues[:-1])
    after = before.fitting(clues[-1]) if clues else before
    return Guide(follow(board, clues), len(after), len(before))


def every_step(board: Board, clues: tuple[Clue, ...]) -> tuple[Link, ...]:
    """The simple steps row by row, and then those that take suppositions."""
    progress = follow(board, clues)
    return progress.links + solve(board, clues, progress.known)


@lru_cache(maxsize=64)  # each of its pages asks for it again
def hint(board: Board, clues: tuple[Clue, ...], tries_left: int | None, with_guess: bool) -> Hint:
    """The hint for a position. It has a guess if that is asked for, or if no steps are found."""
    secrets, links, earlier = remaining(board, clues), list[Link](), False
    if len(secrets) == 1:
        steps = solve(board, clues)
        known = steps[-1].after if steps else Known.nothing(board)
        links = list(steps) if known.code else []
    else:
        progress = follow(board, clues)
        known, link = progress.known, _most_useful(progress, clues)
        links = [link] if link else settling_supposition(board, clues, known)
        earlier = progress.links[:1] not in ((), (link,))
    suggestion = None
    if with_guess or not links:
        suggestion = _suggest(board, secrets, _best_guess(board, clues, secrets, tries_left))
    return Hint(len(secrets), known, links, earlier, suggestion)


def _best_guess(board: Board, clues: Sequence[Clue], secrets: Codes, tries: int | None) -> Code:
    """The bot's own guess or, where a review is exact and would fault that, the review's."""
    guess, judge = perfect_guess(board, clues, tries), Judge(board)
    # Twice, since the safest guess may then give way to a quicker one that is as safe.
    for _ in range(2 if board.size <= WIDEST else 0):
        guess = judge.verdict(clues, secrets, guess, tries).pick
    return guess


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
