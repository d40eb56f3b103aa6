"""Finds a strong guess from any position, within a budget of work so that results repeat."""

import itertools
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Code, Feedback
from .codes import ANSWERS, CHUNK, STRIDE, Codes, all_codes, answer_number

Costs: TypeAlias = NDArray[np.float64]

BUDGET = 12_000_000  # guess-and-secret pairs scored for one move
SAMPLE = 4_000  # more secrets than this rank the guesses no better
STARTS = 300  # possible secrets tried as starting points for hill climbing
CLIMBS = 8


class Effort(NamedTuple):
    budget: int
    sample: int
    starts: int
    climbs: int


FULL = Effort(BUDGET, SAMPLE, STARTS, CLIMBS)
QUICK = Effort(800_000, 1_000, 100, 2)  # for a figure that is shown as an estimate


def best_guess(board: Board, secrets: Codes, effort: Effort = FULL) -> Code:
    """The guess that promises the fewest guesses in all. `secrets` must not be empty."""
    if len(secrets) <= 2:
        return secrets.code(0)
    sample = spread(secrets, effort.sample)
    scale = len(secrets) / len(sample)
    return cheapest(
        board, secrets, sample, lambda parts: guesses_to_go(board, parts, scale), effort
    )


def cheapest(
    board: Board,
    secrets: Codes,
    sample: Codes,
    charge: Callable[[NDArray[np.int32]], Costs],
    effort: Effort = FULL,
) -> Code:
    """The guess whose split of the sample is charged least, of those that the effort reaches."""

    def cost(guesses: Codes) -> Costs:
        return charge(split(guesses, sample))

    if board.size * len(sample) <= effort.budget and board.size <= CHUNK:
        guesses = all_codes(board)
        return guesses.code(int(cost(guesses).argmin()))
    allowance = effort.budget // len(sample) - effort.starts
    return _climb(board, spread(secrets, effort.starts), cost, allowance, effort.climbs)


def answers_between(rows: Codes, columns: Codes) -> NDArray[np.uint8]:
    """The answer number for each pair. It is the same whichever of the two is the secret."""
    answers: NDArray[np.uint8] = np.bitwise_count(rows.places[:, None] & columns.places)
    answers *= STRIDE
    answers += np.bitwise_count(rows.counts[:, None] & columns.counts)
    return answers


def split(guesses: Codes, secrets: Codes) -> NDArray[np.int32]:
    """For each guess, how many of the secrets give each answer number."""
    parts = np.empty((len(guesses), ANSWERS), dtype=np.int32)
    step = max(1, CHUNK // max(len(secrets), ANSWERS))
    for start in range(0, len(guesses), step):
        chunk = guesses.take(slice(start, start + step))
        answers = answers_between(chunk, secrets)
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
    """A sample of at most `most` codes, in order, and the same sample every time."""
    if len(codes) <= most:
        return codes
    return codes.take(np.sort(np.random.default_rng(0).choice(len(codes), most, replace=False)))


def _climb(
    board: Board, starts: Codes, cost: Callable[[Codes], Costs], allowance: int, climbs: int
) -> Code:
    """Improve the best starts one change at a time, trying about `allowance` guesses."""
    costs = cost(starts)
    peaks = []
    for index in np.argsort(costs, kind="stable")[:climbs]:
        guess, guess_cost = starts.code(index), costs[index]
        while allowance > 0:
            nearby = _neighbors(board, guess)
            nearby_costs = cost(nearby)
            allowance -= len(nearby)
            best = int(nearby_costs.argmin())
            if nearby_costs[best] >= guess_cost:
                break
            guess, guess_cost = nearby.code(best), nearby_costs[best]
        peaks.append((guess_cost, guess))
    return min(peaks)[1]


def _neighbors(board: Board, code: Code) -> Codes:
    """The codes that differ from this one by one recolored peg, or by a swap of two."""
    nearby = [
        (*code[:slot], color, *code[slot + 1 :])
        for slot, color in itertools.product(range(board.pegs), range(board.colors))
        if color != code[slot] and (board.duplicates or color not in code)
    ]
    for left, right in itertools.combinations(range(board.pegs), 2):
        if code[left] != code[right]:
            swapped = list(code)
            swapped[left], swapped[right] = code[right], code[left]
            nearby.append(tuple(swapped))
    return Codes.of_colors(np.array(nearby))
