"""Keeps the most promising guesses for a position, no two of them equivalent."""

from typing import NamedTuple

import numpy as np

from ..engine.solver.codes import ANSWERS
from .packed import COUNTS, PLACES, Ints, answer, compiled, counts_of, scramble
from .position import IMPOSSIBLE, UNIT, Position, count_parts, least_cost
from .symmetry import canonical_form

# The entries of `Shortlist.bars`: what a guess has to beat to get on the list.
COST, ESTIMATE = 0, 1


class Shortlist(NamedTuple):
    ranked: list[tuple[int, int]]  # estimate and guess, best first
    length: int
    bars: Ints
    seen: set[int]  # hashes of each offered guess's canonical form, and of the split it makes


@compiled
def new_shortlist(length: int, bound: int) -> Shortlist:
    """An empty list for at most `length` guesses, each with a chance to cost under `bound`."""
    ranked = [(0, 0) for _ in range(0)]  # how Numba learns the type of an empty list
    bars = np.empty(2, dtype=np.int64)
    bars[COST], bars[ESTIMATE] = bound, IMPOSSIBLE * UNIT
    return Shortlist(ranked, length, bars, set(range(0)))


@compiled
def estimate(secrets: Ints, places: int, counts: int, win: int, likely: Ints, sizes: Ints) -> int:
    """The likely cost of the parts that a guess leaves. Their sizes are left in `sizes`."""
    count_parts(secrets, places, counts, sizes)
    total = 0
    for number in range(win):
        total += likely[np.uint64(sizes[number])]
    return total


@compiled
def offer(
    shortlist: Shortlist, position: Position, guess: int, likely: int, sizes: Ints, win: int
) -> None:
    """Add a guess whose estimate beats the bar, unless it is too costly or repeats another."""
    ranked, length, bars, seen = shortlist
    size = position.secrets.shape[1]
    least, largest = size, 0
    for number in range(win):
        if sizes[number]:
            least += least_cost(sizes[number], position.fan, position.left - 1)
            largest = max(largest, sizes[number])
    if least >= bars[COST] or largest == size:
        return
    if not _is_new(seen, canonical_form(position.symmetries, guess)):
        return
    if not _is_new(seen, _split_hash(position.secrets, guess)):
        return
    if largest <= 2:
        bars[COST] = least  # the bound is exact for parts this small, so later guesses must beat it

    ranked.append((likely, guess))
    rank = len(ranked) - 1
    while rank and ranked[rank - 1][0] > likely:
        ranked[rank] = ranked[rank - 1]
        rank -= 1
    ranked[rank] = likely, guess
    if len(ranked) > length:
        ranked.pop()
    if len(ranked) == length:
        bars[ESTIMATE] = ranked[-1][0]


@compiled
def _is_new(seen: set[int], key: int) -> bool:
    before = len(seen)
    seen.add(scramble(key))
    return len(seen) > before


@compiled
def _split_hash(secrets: Ints, guess: int) -> int:
    """A hash that is equal for guesses that make the same parts, whatever their answers."""
    counts = counts_of(guess)
    parts = np.zeros(ANSWERS, dtype=np.int64)
    for index in range(secrets.shape[1]):
        secret = secrets[PLACES, index]
        if secret != guess:
            parts[answer(guess, counts, secret, secrets[COUNTS, index])] ^= scramble(secret)
    combined = 0
    for number in range(ANSWERS):
        combined ^= scramble(parts[number])
    return combined
