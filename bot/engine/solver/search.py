"""Finds a strong guess from any position, within a budget of work so that results repeat."""

import itertools
from collections.abc import Callable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Code
from ..scoring import Feedback
from .codes import ANSWERS, STRIDE, Codes, all_codes, answer_number

Costs: TypeAlias = NDArray[np.float64]

BUDGET = 12_000_000  # guess-and-secret pairs scored for one move
SAMPLE = 4_000  # more secrets than this rank the guesses no better
CHUNK = 65_536  # pairs scored at a time, to stay in the processor's cache
STARTS = 300  # possible codes tried as the foot of a climb
CLIMBS = 8


def best_guess(board: Board, secrets: Codes) -> Code:
    """The guess that promises the fewest guesses in all. `secrets` must not be empty."""
    if len(secrets) <= 2:
        return secrets.code(0)
    sample = spread(secrets, SAMPLE)
    scale = len(secrets) / len(sample)

    def cost(guesses: Codes) -> Costs:
        return guesses_to_go(board, split(guesses, sample), scale)

    if board.size * len(sample) <= BUDGET and board.size <= CHUNK:
        guesses = all_codes(board)
        return guesses.code(int(cost(guesses).argmin()))
    return _climb(board, spread(secrets, STARTS), cost, BUDGET // len(sample) - STARTS)


def split(guesses: Codes, secrets: Codes) -> NDArray[np.int32]:
    """For each guess, how many of the secrets give each answer number."""
    parts = np.empty((len(guesses), ANSWERS), dtype=np.int32)
    step = max(1, CHUNK // max(len(secrets), ANSWERS))
    for start in range(0, len(guesses), step):
        chunk = guesses.take(slice(start, start + step))
        answers = np.bitwise_count(chunk.places[:, None] & secrets.places)
        answers *= STRIDE
        answers += np.bitwise_count(chunk.counts[:, None] & secrets.counts)
        bins = answers + np.arange(0, len(chunk) * ANSWERS, ANSWERS)[:, None]
        counted = np.bincount(bins.ravel(), minlength=len(chunk) * ANSWERS)
        parts[start : start + step] = counted.reshape(-1, ANSWERS)
    return parts


def guesses_to_go(board: Board, parts: NDArray[np.int32], scale: float) -> Costs:
    """An estimate of the guesses still needed, summed over the secrets, for each split."""
    size = np.maximum(np.arange(parts.max() + 1) * scale, 1)
    # The first term is exact for a part that one guess tells apart; the second is a fit.
    per_part = size * np.maximum(2 - 1 / size, 1.12 + 0.42 * np.log(size))
    per_part[0] = 0
    won = parts[:, answer_number(Feedback(board.pegs, 0))]
    # Rounded so that equal splits tie exactly, whatever the order of their parts.
    costs: Costs = (per_part[parts].sum(axis=1) - per_part[won]).round(6)
    return costs


def spread(codes: Codes, most: int) -> Codes:
    """At most so many of the codes, in order, and the same ones every time."""
    if len(codes) <= most:
        return codes
    return codes.take(np.sort(np.random.default_rng(0).choice(len(codes), most, replace=False)))


def _climb(board: Board, starts: Codes, cost: Callable[[Codes], Costs], allowance: int) -> Code:
    """Improve the best starts one change at a time, trying about `allowance` guesses."""
    costs = cost(starts)
    peaks = []
    for index in np.argsort(costs, kind="stable")[:CLIMBS]:
        guess, guess_cost = starts.code(index), costs[index]
        while allowance > 0:
            nearby = list(_neighbors(board, guess))
            nearby_costs = cost(Codes.of(nearby))
            allowance -= len(nearby)
            best = int(nearby_costs.argmin())
            if nearby_costs[best] >= guess_cost:
                break
            guess, guess_cost = nearby[best], nearby_costs[best]
        peaks.append((guess_cost, guess))
    return min(peaks)[1]


def _neighbors(board: Board, code: Code) -> Iterator[Code]:
    for slot, color in itertools.product(range(board.pegs), range(board.colors)):
        if color != code[slot] and (board.duplicates or color not in code):
            yield (*code[:slot], color, *code[slot + 1 :])
    for left, right in itertools.combinations(range(board.pegs), 2):
        if code[left] != code[right]:
            swapped = list(code)
            swapped[left], swapped[right] = code[right], code[left]
            yield tuple(swapped)
