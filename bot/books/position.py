"""What the search knows: the rules, a position, and what a position may cost.

A cost is the number of guesses still to be played, summed over the secrets.
"""

from typing import NamedTuple

import numpy as np

from ..engine.board import Board
from ..engine.code import Feedback
from ..engine.solver.codes import ANSWERS, PLACE_BITS, all_codes, answer_number
from .efforts import Effort
from .packed import COUNTS, PLACES, Ints, answer, compiled, counts_of, rows_of
from .symmetry import all_symmetries


class Rules(NamedTuple):
    """A board and the effort to spend on it, in a form that compiled code can read."""

    pegs: int
    colors: int
    duplicates: bool
    win: int  # the answer number of a correct guess
    guesses: Ints  # every code, grouped by the set of colors it uses
    groups: Ints  # indexed by that set, as bits: where its group starts
    likely: Ints  # the likely cost of a part, by its size
    width: int
    scan: int

    @classmethod
    def of(cls, board: Board, effort: Effort) -> "Rules":
        codes = rows_of(all_codes(board))
        slots = [codes[PLACES] >> (slot * PLACE_BITS) for slot in range(board.pegs)]
        colors = np.bitwise_or.reduce(slots) & ((1 << board.colors) - 1)
        order = np.argsort(colors, kind="stable")
        return cls(
            board.pegs,
            board.colors,
            board.duplicates,
            win=answer_number(Feedback(board.pegs, 0)),
            guesses=np.ascontiguousarray(codes[:, order]),
            groups=np.searchsorted(colors[order], np.arange((1 << board.colors) + 1)),
            likely=likely_costs(board.size + 1),
            width=effort.width or board.size,
            scan=effort.scan or board.size,
        )


class Position(NamedTuple):
    """A state of the search: the secrets still possible, and the guesses left to find them."""

    secrets: Ints  # the codes still possible, lowest first
    symmetries: Ints
    left: int  # guesses allowed from here
    fan: int  # no guess splits the secrets into more parts than this, not counting a win

    @classmethod
    def first(cls, board: Board, worst: int) -> "Position":
        # Any black and white that fit in a row, except a win and one white with the rest black.
        fan = (board.pegs + 1) * (board.pegs + 2) // 2 - 2
        return cls(rows_of(all_codes(board)), all_symmetries(board), worst, fan)


@compiled
def count_parts(secrets: Ints, places: int, counts: int, sizes: Ints) -> None:
    """Fill `sizes` with how many secrets give each answer number to a guess."""
    for number in range(ANSWERS):
        sizes[number] = 0
    for index in range(secrets.shape[1]):
        # An unsigned index spares the innermost loop Numba's test for a negative one.
        sizes[
            np.uint64(answer(places, counts, secrets[PLACES, index], secrets[COUNTS, index]))
        ] += 1


@compiled
def part(secrets: Ints, guess: int, number: int, size: int) -> Ints:
    """The `size` secrets that give this answer number to the guess."""
    counts = counts_of(guess)
    found = np.empty((2, size), dtype=np.int64)
    filled = 0
    for index in range(secrets.shape[1]):
        if answer(guess, counts, secrets[PLACES, index], secrets[COUNTS, index]) == number:
            found[PLACES, filled] = secrets[PLACES, index]
            found[COUNTS, filled] = secrets[COUNTS, index]
            filled += 1
    return found


IMPOSSIBLE = 1 << 40  # the cost of secrets that cannot all be found in the guesses left
UNIT = 1024  # estimates are whole numbers of 1/UNIT guesses, so that they tie on any processor


@compiled
def least_cost(size: int, fan: int, left: int) -> int:
    """The cost if every guess could win and also split the rest into `fan` parts."""
    cost, found = 0, 1
    for _ in range(left):
        cost += size
        size -= found
        if size <= 0:
            return cost
        found *= fan
    return IMPOSSIBLE if size else 0


def likely_costs(most: int) -> Ints:
    """An estimate of the cost for each size of set, up to `most`. It is convex in the size."""
    size = np.arange(1, most + 1)
    # The first term is exact for a set that one of its codes tells apart; the second is a fit.
    cost = 2 * size - 1 + 0.45 * size * np.log((size + 16) / 18).clip(min=0)
    return np.concatenate([[0], np.rint(cost * UNIT)]).astype(np.int64)
