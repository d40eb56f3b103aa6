"""Depth-first branch and bound for the cheapest strategy that fits in the guesses left."""

from typing import TypeAlias

import numpy as np

from ..engine.solver.book_format import OBVIOUS
from ..engine.solver.codes import ANSWERS
from .candidates import climb, scan
from .packed import COUNTS, PLACES, Ints, answer, compiled, counts_of, popcount, scramble
from .position import IMPOSSIBLE, Position, Rules, count_parts, least_cost, part
from .shortlist import new_shortlist
from .symmetry import surviving

# By position: its cost and best guess, or else a cost that it cannot beat and NO_GUESS.
Memo: TypeAlias = dict[int, tuple[int, int]]
NO_GUESS = 0
SPARES = 8  # guesses listed beyond the width, for when none of the best fits in the guesses left


@compiled
def best_tree(rules: Rules, position: Position, depth: int, number: int) -> Ints:
    """The nodes of the best strategy found, depth first; none if nothing fits in the guesses left.

    A node is a row: its depth, the answer number that leads to it, its branches and its guess.
    """
    memo = {key: (key, key) for key in range(0)}  # how Numba learns the type of an empty dict
    nodes = np.empty((position.secrets.shape[1], 4), dtype=np.int64)
    sizes = np.empty(ANSWERS, dtype=np.int64)
    count = 0
    pending = [(position, depth, number)]
    while pending:
        position, depth, number = pending.pop()
        # Only the first call searches: it leaves the guesses of the whole tree in the memo.
        guess = solve(rules, memo, position, IMPOSSIBLE)[1]
        if guess == NO_GUESS:
            return nodes[:0]
        count_parts(position.secrets, guess, counts_of(guess), sizes)
        symmetries = surviving(position.symmetries, guess)
        branches = 0
        for reply in range(rules.win - 1, -1, -1):
            if sizes[reply] > OBVIOUS:
                secrets = part(position.secrets, guess, reply, sizes[reply])
                after = Position(secrets, symmetries, position.left - 1, position.fan)
                pending.append((after, depth + 1, reply))
                branches += 1
        for column, value in enumerate((depth, number, branches, guess)):
            nodes[count, column] = value
        count += 1
    return nodes[:count]


@compiled
def solve(rules: Rules, memo: Memo, position: Position, bound: int) -> tuple[int, int]:
    """The lowest cost found under `bound` and the guess that starts it, else NO_GUESS."""
    secrets, left = position.secrets, position.left
    size = secrets.shape[1]
    least = least_cost(size, position.fan, left)
    if least >= bound:
        return least, NO_GUESS
    if size <= position.fan + 1:
        guess = _separating_secret(secrets)
        if guess != NO_GUESS:
            return least, guess
    key = _key(position)
    if key in memo and (memo[key][1] != NO_GUESS or memo[key][0] >= bound):
        return memo[key]

    # Until some strategy is known to fit, there is nothing to beat.
    unbounded = bound > IMPOSSIBLE // 2
    shortlist = new_shortlist(rules.width + SPARES * unbounded, bound)
    fan = position.fan
    if size <= rules.scan:
        fan = scan(rules, position, shortlist)
    else:
        climb(rules, position, shortlist)

    best = NO_GUESS
    sizes = np.empty(ANSWERS, dtype=np.int64)
    for rank, (_, guess) in enumerate(shortlist.ranked):
        if rank >= rules.width and best != NO_GUESS:
            break
        count_parts(secrets, guess, counts_of(guess), sizes)
        cost = size
        for number in range(rules.win):
            cost += least_cost(sizes[number], fan, left - 1)
        if cost >= bound:
            continue
        symmetries = surviving(position.symmetries, guess)
        while cost < bound:
            # A large part is the likeliest not to fit; a small one tightens the bound cheaply.
            number = _next_part(sizes, rules.win, unbounded and best == NO_GUESS)
            if number < 0:
                bound, best = cost, guess
                break
            after = Position(part(secrets, guess, number, sizes[number]), symmetries, left - 1, fan)
            cost -= least_cost(sizes[number], fan, left - 1)
            cost += solve(rules, memo, after, bound - cost)[0]
            sizes[number] = 0
    if unbounded and best == NO_GUESS:
        bound = IMPOSSIBLE
    memo[key] = bound, best
    return bound, best


@compiled
def _separating_secret(secrets: Ints) -> int:
    """The lowest secret that gets a different answer from each (a best guess), or NO_GUESS."""
    size = secrets.shape[1]
    for index in range(size):
        places, counts = secrets[PLACES, index], secrets[COUNTS, index]
        answers = 0
        for other in range(size):
            answers |= 1 << answer(places, counts, secrets[PLACES, other], secrets[COUNTS, other])
        if popcount(answers) == size:
            return int(places)
    return NO_GUESS


@compiled
def _key(position: Position) -> int:
    key = scramble(-position.left)
    for index in range(position.secrets.shape[1]):
        key ^= scramble(position.secrets[PLACES, index])
    return key


@compiled
def _next_part(sizes: Ints, win: int, largest: bool) -> int:
    """The answer number of the largest or smallest part that needs a search, or -1."""
    chosen = -1
    for number in range(win):
        if sizes[number] > OBVIOUS and (chosen < 0 or (sizes[number] > sizes[chosen]) == largest):
            chosen = number
    return chosen
