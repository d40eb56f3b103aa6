"""Scoring inside compiled code, on the two words that `solver.codes` packs a code into.

The search knows a guess by its `places` word alone, and a set of codes as two rows of words.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

from ..engine.solver.codes import COUNT_BITS, PLACE_BITS, STRIDE, Codes

Ints: TypeAlias = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

PLACES, COUNTS = 0, 1  # the rows of a set of codes
ALL_COLORS = (1 << PLACE_BITS) - 1


def compiled(function: Function) -> Function:
    """Compile on first use. The result lets go of the GIL, so threads can use every core."""
    return cast(Function, numba.njit(function, nogil=True, error_model="numpy"))


if TYPE_CHECKING:

    def popcount(word: int) -> int: ...

else:

    @intrinsic
    def popcount(_typing, word):  # noqa: ANN001, ANN201
        """Numba has no `int.bit_count`, so ask LLVM for the instruction."""
        return word(word), lambda _context, builder, _signature, words: builder.ctpop(words[0])


def rows_of(codes: Codes) -> Ints:
    # Signed, because Numba turns a mix of signed and unsigned into floats.
    return np.stack([codes.places, codes.counts]).astype(np.int64)


@compiled
def answer(places: int, counts: int, other_places: int, other_counts: int) -> int:
    return popcount(places & other_places) * STRIDE + popcount(counts & other_counts)


@compiled
def peg(slot: int, color: int) -> int:
    """The bit of `places` that says this slot holds this color."""
    return 1 << (slot * PLACE_BITS + color)


@compiled
def color_at(places: int, slot: int) -> int:
    return popcount((places >> (slot * PLACE_BITS) & ALL_COLORS) - 1)


@compiled
def colors_in(places: int) -> int:
    """One bit for each color that appears."""
    colors = 0
    while places:
        colors |= places & ALL_COLORS
        places >>= PLACE_BITS
    return colors


@compiled
def counts_of(places: int) -> int:
    counts = 0
    for slot in range(popcount(places)):
        shift = color_at(places, slot) * COUNT_BITS
        so_far = counts >> shift & ((1 << COUNT_BITS) - 1)
        counts |= (so_far + 1) << shift
    return counts


@compiled
def scramble(word: int) -> int:
    """A 64-bit hash (SplitMix64's), so that a set can be known by the XOR of its members'."""
    bits = np.uint64(word)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits ^ bits >> np.uint64(31)))
