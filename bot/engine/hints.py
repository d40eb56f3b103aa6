"""Hints. They are worked out from the clues alone, so they cannot give the secret away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from .board import Board
from .code import Code
from .scoring import Clue
from .solver.codes import COUNT_BITS, PLACE_BITS, Codes, all_codes, remaining
from .solver.levels import perfect_guess
from .solver.search import SAMPLE, spread

STEPS = 3


class About(Enum):
    SLOT = auto()  # the slot holds one of the colors
    COLOR = auto()  # how many pegs have the one color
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

    def share(self, codes: Codes) -> float:
        """The fraction of the codes that it is true of."""
        measured = self.measure(codes)
        return float(((measured >= self.least) & (measured <= self.most)).mean())


@dataclass(frozen=True, slots=True)
class Hint:
    step: int
    left: int
    deduction: Deduction | None  # from the second step, if there is one
    guess: Code | None  # at the third


def hint(board: Board, clues: Sequence[Clue], step: int) -> Hint:
    secrets = remaining(board, clues)
    return Hint(
        step,
        len(secrets),
        _most_telling(board, clues, secrets) if step >= 2 else None,
        perfect_guess(board, clues) if step >= STEPS else None,
    )


def deductions(board: Board, clues: Sequence[Clue], secrets: Codes) -> Iterator[Deduction]:
    """Statements true of every one of the secrets. Some may be true of any code."""
    places = int(np.bitwise_or.reduce(secrets.places))
    for slot in range(board.pegs):
        colors = (c for c in range(board.colors) if places >> (slot * PLACE_BITS + c) & 1)
        yield Deduction(About.SLOT, tuple(colors), slot=slot)
    singles = [(About.COLOR, (color,)) for color in range(board.colors)]
    played = dict.fromkeys(tuple(sorted(set(clue.guess))) for clue in clues[-3:])
    for about, group in [*singles, *((About.GROUP, g) for g in played if len(g) > 1)]:
        measured = Deduction(about, group).measure(secrets)
        yield Deduction(about, group, int(measured.min()), int(measured.max()))


def _most_telling(board: Board, clues: Sequence[Clue], secrets: Codes) -> Deduction | None:
    """One that the last row proved, if any; then the one that rules out the most codes."""
    if not clues:
        return None
    anything = spread(all_codes(board), SAMPLE)
    before = spread(remaining(board, clues[:-1]), SAMPLE)
    return min(
        (found for found in deductions(board, clues, secrets) if found.share(anything) < 1),
        key=lambda found: (found.share(before) == 1, found.share(anything)),
        default=None,
    )
