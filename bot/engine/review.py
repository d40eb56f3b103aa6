"""A finished game, row by row: how good each guess was, apart from how lucky."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .board import Board
from .code import Code
from .scoring import Clue, score
from .solver.codes import ANSWERS, Codes, answer_number, remaining
from .solver.levels import perfect_guess
from .solver.search import guesses_to_go

# A page bounds both the message and the work, however long the game was.
ROWS_PER_PAGE = 8


@dataclass(frozen=True, slots=True)
class RowReview:
    number: int
    clue: Clue
    before: int  # codes left
    after: int
    contradicts: int | None  # the first earlier row that had ruled the guess out
    choice: float  # the share of the solver's expected progress that the guess promised
    luck: float | None  # the share of secrets that would have left more; None if all the same
    pick: Code


def review(board: Board, clues: Sequence[Clue], page: int) -> list[RowReview]:
    """Stops early if wrong answers left no code."""
    first = page * ROWS_PER_PAGE
    secrets = remaining(board, clues[:first])
    rows: list[RowReview] = []
    for index in range(first, min(first + ROWS_PER_PAGE, len(clues))):
        if not secrets:
            break
        clue, earlier = clues[index], clues[:index]
        learned_nothing = rows and rows[-1].before == len(secrets)
        pick = rows[-1].pick if learned_nothing else perfect_guess(board, earlier)
        after = secrets.fitting(clue)
        broken = (
            n for n, old in enumerate(earlier, 1) if score(clue.guess, old.guess) != old.feedback
        )
        rows.append(
            RowReview(
                index + 1,
                clue,
                len(secrets),
                len(after),
                next(broken, None),
                _choice(board, secrets, clue.guess, pick),
                _luck(secrets, clue) if after else None,
                pick,
            )
        )
        secrets = after
    return rows


def _choice(board: Board, secrets: Codes, guess: Code, pick: Code) -> float:
    unsplit = np.zeros(ANSWERS)
    unsplit[0] = len(secrets)
    splits = np.array([unsplit, secrets.parts(guess), secrets.parts(pick)], dtype=np.int32)
    wasted, played, best = guesses_to_go(board, splits, scale=1)
    return float(np.clip((wasted - played) / (wasted - best), 0, 1))


def _luck(secrets: Codes, clue: Clue) -> float | None:
    parts = secrets.parts(clue.guess)
    left = parts.copy()
    left[answer_number(score(clue.guess, clue.guess))] = 0  # a win leaves nothing to find
    got = left[answer_number(clue.feedback)]
    worse, same = int(parts[left > got].sum()), int(parts[left == got].sum())
    return None if same == len(secrets) else (worse + same / 2) / len(secrets)
