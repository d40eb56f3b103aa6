"""Weighs a guess against best play, or against an estimate of it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Clue, Code, pattern_of
from .book import book_guess
from .chance import Chances, at_risk
from .codes import Codes, all_codes
from .optimum import Optimum, OutOfWork
from .search import QUICK, best_guess, guesses_to_go
from .table import WIDEST
from .tablebase import tablebase

# For one game, in units of about a microsecond.
EXACT_WORK = 1_200_000
CHANCE_WORK = 80_000  # for each of the last few tries
MOST_CODES = 200  # without a tablebase, more codes would only use up the budget
LAST_TRIES = 2  # with this few tries left, a guess is always checked for its chance to win


class Chance(NamedTuple):
    """The chance of winning in the tries left, from 0 to 1: as played, and with the best guess."""

    played: float
    best: float


class Verdict(NamedTuple):
    """How a guess compares with the best one. It has either a cost or a chance."""

    pick: Code  # the guess itself, if none is better
    exact: bool
    cost: float | None = None  # guesses lost on average
    chance: Chance | None = None  # given instead of a cost where the tries were running out


class Judge:
    """Judges the rows of one game in order. They share a memo and a budget of work."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._work = EXACT_WORK
        self._picks: dict[int, Code] = {}  # by the number of codes left, which only falls

    def verdict(
        self, earlier: Sequence[Clue], secrets: Codes, guess: Code, tries_left: int | None
    ) -> Verdict:
        """Judge a guess made after the `earlier` clues, which had left `secrets` possible."""
        if not tries_left or (
            tries_left > LAST_TRIES and not at_risk(self._board, earlier, secrets, tries_left)
        ):
            return self._by_cost(earlier, secrets, guess)
        chances = Chances(self._board, secrets, tries_left)
        pick, played = guess, chances.wins(guess)
        if played < len(secrets):
            other = chances.best(self._usual_guess(earlier, secrets), CHANCE_WORK)
            pick = max(guess, other, key=chances.wins)
        else:
            verdict = self._by_cost(earlier, secrets, guess)
            # A quicker guess is no better if it risks the game.
            if chances.wins(verdict.pick) == len(secrets):
                return verdict
        chance = Chance(played / len(secrets), chances.wins(pick) / len(secrets))
        return Verdict(pick, chances.exact, chance=chance)

    @cached_property
    def _optimum(self) -> Optimum:
        return Optimum(self._board, tablebase(self._board))

    def _by_cost(self, earlier: Sequence[Clue], secrets: Codes, guess: Code) -> Verdict:
        return self._exactly(secrets, guess) or self._by_estimate(earlier, secrets, guess)

    def _exactly(self, secrets: Codes, guess: Code) -> Verdict | None:
        if self._board.size > WIDEST or (len(secrets) > MOST_CODES and not tablebase(self._board)):
            return None
        # Half, so that a hard row leaves enough for the easier ones after it.
        allowed = self._optimum.work = self._work // 2
        try:
            best = self._optimum.best(secrets)
            if len(secrets) == self._board.size and tablebase(self._board):
                extra = _opening_total(self._board, pattern_of(guess)) - best.total
            else:
                extra = self._optimum.total_after(secrets, guess) - best.total
        except OutOfWork:
            return None
        finally:
            self._work -= allowed - int(self._optimum.work)
        return Verdict(best.guess if extra else guess, exact=True, cost=extra / len(secrets))

    def _by_estimate(self, earlier: Sequence[Clue], secrets: Codes, guess: Code) -> Verdict:
        pick = self._usual_guess(earlier, secrets)
        splits = np.array([_parts(self._board, secrets, code) for code in (guess, pick)], np.int32)
        played, best = guesses_to_go(self._board, splits, scale=1)
        cost = float(np.clip((played - best) / len(secrets), 0, 1))
        if splits[0].max() == len(secrets) and guess not in secrets:
            # This guess gave no information, so it costs one turn.
            return Verdict(pick, exact=True, cost=1.0)
        return Verdict(pick if cost else guess, exact=len(secrets) <= 2, cost=cost)

    def _usual_guess(self, earlier: Sequence[Clue], secrets: Codes) -> Code:
        if len(secrets) not in self._picks:
            pick = book_guess(self._board, earlier) or best_guess(self._board, secrets, QUICK)
            self._picks[len(secrets)] = pick
        return self._picks[len(secrets)]


def _parts(board: Board, secrets: Codes, guess: Code) -> NDArray[np.intp]:
    """As `secrets.parts`, but an opening is looked up: only its pattern of repeats matters."""
    if len(secrets) < board.size:
        return secrets.parts(guess)
    return _opening_parts(board, pattern_of(guess))


@lru_cache(maxsize=256)
def _opening_total(board: Board, pattern: Code) -> int:
    """Kept because it is most of the work of a review."""
    return Optimum(board, tablebase(board)).total_after(all_codes(board), pattern)


@lru_cache(maxsize=256)
def _opening_parts(board: Board, pattern: Code) -> NDArray[np.intp]:
    return all_codes(board).parts(pattern)
