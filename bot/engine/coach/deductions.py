"""Statements about the secret, and the pencil marks that they come from."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..solver.codes import COUNT_BITS, PLACE_BITS, Codes


class About(Enum):
    SLOT = auto()  # the slot holds one of the colors
    COLOR = auto()  # how many pegs have the one color; with several, that none has any of them
    GROUP = auto()  # how many of the colors appear at all


@dataclass(frozen=True, slots=True)
class Deduction:
    about: About
    colors: tuple[int, ...]
    least: int = 1
    most: int = 1
    slot: int = 0

    def measure(self, codes: Codes) -> NDArray[np.uint8]:
        """For each code, the number that the deduction bounds."""
        if self.about is About.SLOT:
            words = codes.places
            mask = sum(1 << (self.slot * PLACE_BITS + color) for color in self.colors)
        else:
            words = codes.counts
            field = (1 << COUNT_BITS) - 1 if self.about is About.COLOR else 1
            mask = sum(field << (color * COUNT_BITS) for color in self.colors)
        measured: NDArray[np.uint8] = np.bitwise_count(words & np.uint64(mask))
        return measured

    def holds(self, codes: Codes) -> NDArray[np.bool_]:
        """For each code, whether the deduction is true of it."""
        measured = self.measure(codes)
        return (measured >= self.least) & (measured <= self.most)

    def share(self, codes: Codes) -> float:
        """The fraction of the codes that it is true of."""
        return float(self.holds(codes).mean())


class Marks(NamedTuple):
    """Pencil marks: the colors possible in each slot, and the count possible for each color."""

    places: int  # bit-packed, like the arrays of `solver.codes`
    fewest: int
    most: int

    @classmethod
    def of(cls, codes: Codes) -> "Marks":
        return cls(
            int(np.bitwise_or.reduce(codes.places)),
            int(np.bitwise_and.reduce(codes.counts)),
            int(np.bitwise_or.reduce(codes.counts)),
        )

    def colors(self, slot: int) -> tuple[int, ...]:
        field = self.places >> slot * PLACE_BITS
        return tuple(color for color in range(PLACE_BITS) if field >> color & 1)

    def bounds(self, color: int) -> tuple[int, int]:
        field = ((1 << COUNT_BITS) - 1) << color * COUNT_BITS
        return (self.fewest & field).bit_count(), (self.most & field).bit_count()


def news(board: Board, old: Marks, new: Marks) -> tuple[int, list[Deduction]]:
    """The plainest statements that narrow the marks, with their kind's rank (0 is plainest)."""
    kinds: list[list[Deduction]] = [[] for _ in range(6)]
    absent, filled, counted, present, barred, capped = kinds
    gone = tuple(
        color for color in range(board.colors) if old.bounds(color) != (0, 0) == new.bounds(color)
    )
    if gone:
        absent.append(Deduction(About.COLOR, gone, 0, 0))
    for slot in range(board.pegs):
        before, after = old.colors(slot), new.colors(slot)
        if before == after:
            continue
        if len(after) > 2 or len(before) - 1 == len(after) > 1:
            # Naming only the colors that drop out leans on fewer earlier steps.
            after = tuple(c for c in range(board.colors) if c in after or c not in before)
        (filled if len(after) == 1 else barred).append(Deduction(About.SLOT, after, slot=slot))
    for color in range(board.colors):
        (old_least, old_most), (least, most) = old.bounds(color), new.bounds(color)
        if least == most and old_least != old_most:
            counted.append(Deduction(About.COLOR, (color,), least, most))
        elif least > old_least:
            present.append(Deduction(About.COLOR, (color,), least, board.pegs))
        elif most < old_most and most <= board.pegs // 2:  # a higher cap is not worth a step
            capped.append(Deduction(About.COLOR, (color,), 0, most))
    return next(((rank, kind) for rank, kind in enumerate(kinds) if kind), (len(kinds), []))
