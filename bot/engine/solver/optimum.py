"""Best play on a small board, proved by branch and bound.

A total is the number of guesses still to be played, summed over the secrets.
"""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Code
from .codes import Codes, all_codes
from .table import WIDEST, Group, whole_table
from .tablebase import Solved, shape_of

SHAPED = 30  # from this many codes, a tablebase lookup is cheaper than solving the position
MEMO = 50_000  # positions remembered before starting afresh
UNBOUNDED = 1 << 30
# Work is counted in units of about a microsecond.
FLOOR_WORK, GUESS_WORK, RANK_WORK, RANK_WORK_EACH = 15, 30, 200, 5


class OutOfWork(Exception):
    """The search has spent its budget."""


class Optimum:
    """An exact search for best play. Each has its own memo, so that results repeat."""

    def __init__(self, board: Board, known: Mapping[bytes, Solved]) -> None:
        self.work = math.inf  # what is left to spend
        self._board, self._known = board, known
        self._codes, self._table = all_codes(board), whole_table(board)
        self._colors = self._codes.colors(board.pegs)
        # A group's total and a best guess, or a bound below its total and None.
        self._memo: dict[bytes, tuple[int, int | None]] = {}

    def best(self, secrets: Codes) -> Solved:
        """The least total for these secrets, and a guess that achieves it. Raises OutOfWork."""
        total, guess = self._solve(self._codes.find(secrets), UNBOUNDED)
        assert guess is not None
        return Solved(total, self._codes.code(guess))

    def total_after(self, secrets: Codes, guess: Code) -> int:
        """The total if best play follows this guess. Raises OutOfWork."""
        return self._try(self._codes.find(secrets), self._number(guess), UNBOUNDED)

    def _number(self, code: Code) -> int:
        return int(self._codes.find(Codes.of([code]))[0])

    def _spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWork

    def _remember(self, group: Group, total: int, guess: int | None) -> tuple[int, int | None]:
        if len(self._memo) >= MEMO:
            self._memo.clear()
        self._memo[group.tobytes()] = total, guess
        return total, guess

    def _floor(self, group: Group) -> tuple[int, int | None]:
        """A lower bound on the total, found without a search. With a guess, it is exact."""
        size = len(group)
        if size <= 2:
            return 2 * size - 1, int(group[0])
        if found := self._memo.get(group.tobytes()):
            return found
        self._spend(FLOOR_WORK)
        if size >= SHAPED:
            self._spend(RANK_WORK)
            shape = shape_of(self._board, self._colors[group])
            if solved := self._known.get(shape.key):
                return self._remember(group, solved.total, self._number(shape.real(solved.guess)))
        # At best a guess wins for one secret, and the next for one in each part.
        seen = self._table.seen(group)
        saved = np.bitwise_count(seen) + (seen >> self._table.win)
        guess = int(saved.argmax())
        total = 3 * size - int(saved[guess])
        # At 2 * size or less, no part holds more than two secrets, so the bound is exact.
        return self._remember(group, total, guess if total <= 2 * size else None)

    def _solve(self, group: Group, limit: int) -> tuple[int, int | None]:
        """The total and a best guess; or, if the total is `limit` or more, perhaps just a bound."""
        floor, best = self._floor(group)
        if best is not None or floor >= limit:
            return floor, best
        size = len(group)
        self._spend(RANK_WORK + RANK_WORK_EACH * size)
        sizes = self._table.sizes(group)[:, :-1]
        fan = int(np.count_nonzero(sizes, axis=1).max())
        floors = size + _least_totals(fan)[sizes].sum(axis=1)
        hopeful = np.flatnonzero((floors < limit) & (sizes.max(axis=1) < size))
        ranked = hopeful[_LIKELY[sizes[hopeful]].sum(axis=1).argsort(kind="stable")]
        tried = set()
        for guess, least in zip(ranked.tolist(), floors[ranked].tolist(), strict=True):
            if least >= limit or (split := self._table.answers[guess, group].tobytes()) in tried:
                continue
            tried.add(split)
            if (total := self._try(group, guess, limit)) < limit:
                limit, best = total, guess
                if limit == floor:
                    break
        return self._remember(group, limit, best)

    def _try(self, group: Group, guess: int, limit: int) -> int:
        """The total after the guess, or any number from `limit` up if it is no less."""
        self._spend(GUESS_WORK)
        parts = self._table.parts(group, guess)
        floors = [2 * len(part) - 1 for part in parts]
        total = len(group) + sum(floors)
        for index, part in enumerate(parts):
            floor = self._floor(part)[0]
            total += floor - floors[index]
            floors[index] = floor
            if total >= limit:
                return total
        for part, floor in zip(parts, floors, strict=True):
            total += self._solve(part, limit - total + floor)[0] - floor
            if total >= limit:
                break
        return total


@cache
def _least_totals(fan: int) -> NDArray[np.intp]:
    """For each size, the total if every guess could win and split the rest `fan` ways."""
    sizes = np.arange(WIDEST + 1)
    totals, found, level = np.zeros_like(sizes), 0, 1
    while found < WIDEST:
        totals += (sizes - found).clip(min=0)
        found, level = found + level, level * fan
    return totals


def _likely_totals() -> NDArray[np.int64]:
    """An estimated total for each size, in integers so that ties are alike on any processor."""
    size = np.arange(WIDEST + 1)
    likely = (2 * size - 1 + 0.45 * size * np.log((size + 16) / 18)).clip(min=0)
    return np.array(np.rint(likely * 1024), dtype=np.int64)


_LIKELY = _likely_totals()
