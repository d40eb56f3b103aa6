"""Finds the guesses worth searching: by scanning all codes or, if that is slow, hill climbing."""

import numpy as np

from ..engine.solver.codes import ANSWERS
from .packed import (
    COUNTS,
    PLACES,
    Ints,
    answer,
    color_at,
    colors_in,
    compiled,
    counts_of,
    peg,
    popcount,
)
from .position import Position, Rules, least_cost
from .shortlist import COST, ESTIMATE, Shortlist, estimate, offer
from .symmetry import free_colors, takes_lowest

BLOCK = 512  # guesses scored at a time, to stay in the processor's nearest cache
STARTS = 128  # secrets tried as starting points for hill climbing
CLIMBS = 8


@compiled
def scan(rules: Rules, position: Position, shortlist: Shortlist) -> int:
    """Offer every guess that could make the list. Returns the position's fan, as far as known."""
    secrets, bars, win, likely = position.secrets, shortlist.bars, rules.win, rules.likely
    size = secrets.shape[1]
    sizes = np.empty(ANSWERS, dtype=np.int64)
    # Possible secrets go first, so that the rest may assume that a guess does not win.
    for index in range(size):
        guess = secrets[PLACES, index]
        cost = estimate(secrets, guess, secrets[COUNTS, index], win, likely, sizes)
        if cost < bars[ESTIMATE]:
            offer(shortlist, position, guess, cost, sizes, win)

    dead, free = _idle_colors(rules, position)
    places, counts, groups = rules.guesses[PLACES], rules.guesses[COUNTS], rules.groups
    parts = np.empty(BLOCK, dtype=np.int64)
    needed, fan = _parts_needed(position, likely, bars, 2), 1
    colors = 0
    while colors < 1 << rules.colors:
        first = colors
        while colors < 1 << rules.colors and _is_canonical(colors, dead, free, rules.duplicates):
            colors += 1
        for start in range(groups[first], groups[colors], BLOCK):
            if needed > min(size, position.fan):
                return position.fan
            stop = min(start + BLOCK, groups[colors])
            most = _count_answers(secrets, places[start:stop], counts[start:stop], win, parts)
            fan = max(fan, most)
            if most < needed:
                continue
            for index in range(start, stop):
                if parts[index - start] >= needed:
                    cost = estimate(secrets, places[index], counts[index], win, likely, sizes)
                    if cost < bars[ESTIMATE]:
                        offer(shortlist, position, places[index], cost, sizes, win)
                        needed = _parts_needed(position, likely, bars, needed)
        colors += 1
    return fan


@compiled
def _idle_colors(rules: Rules, position: Position) -> tuple[int, int]:
    """Two groups of interchangeable colors: those in no secret, and the others in no guess."""
    pegs = 0
    for index in range(position.secrets.shape[1]):
        pegs |= position.secrets[PLACES, index]
    live = colors_in(pegs)
    return ~live & ((1 << rules.colors) - 1), live & free_colors(position.symmetries, rules.pegs)


@compiled
def _is_canonical(colors: int, dead: int, free: int, duplicates: bool) -> bool:
    """False if each guess in this set of colors has an equivalent in lower colors."""
    if duplicates and popcount(colors & dead) > 1:
        return False
    return takes_lowest(colors, dead) and takes_lowest(colors, free)


@compiled
def _count_answers(secrets: Ints, places: Ints, counts: Ints, win: int, parts: Ints) -> int:
    """Fill `parts` with how many different answers each guess can get, and return the most.

    The builder spends most of its time here. Unlike counting the size of each part, this has
    no store that depends on the data, so it compiles to vector instructions.
    """
    for guess in range(len(places)):
        parts[guess] = 0
    for index in range(secrets.shape[1]):
        secret_places, secret_counts = secrets[PLACES, index], secrets[COUNTS, index]
        for guess in range(len(places)):
            parts[guess] |= 1 << answer(places[guess], counts[guess], secret_places, secret_counts)
    most = 0
    for guess in range(len(places)):
        parts[guess] = popcount(parts[guess] & ~(1 << win))
        most = max(most, parts[guess])
    return most


@compiled
def _parts_needed(position: Position, likely: Ints, bars: Ints, at_least: int) -> int:
    """The fewest parts with which a guess could clear the bars: at best they are all even."""
    size, fan, left = position.secrets.shape[1], position.fan, position.left - 1
    for parts in range(at_least, fan + 1):
        each, larger = divmod(size, parts)
        least = size + (parts - larger) * least_cost(each, fan, left)
        least += larger * least_cost(each + 1, fan, left)
        cost = (parts - larger) * likely[each] + larger * likely[each + 1]
        if least < bars[COST] and cost < bars[ESTIMATE]:
            return parts
    return fan + 1


@compiled
def climb(rules: Rules, position: Position, shortlist: Shortlist) -> None:
    """Improve promising secrets one change at a time, offering every guess met on the way."""
    secrets = position.secrets
    size = secrets.shape[1]
    starts = np.empty(min(size, STARTS), dtype=np.int64)
    for index in range(len(starts)):
        starts[index] = secrets[PLACES, index * size // len(starts)]
    costs = _offer_all(rules, position, shortlist, starts)
    visited = set(range(0))
    for _ in range(min(CLIMBS, len(starts))):
        best = costs.argmin()
        guess, cost = starts[best], costs[best]
        costs[best] = 1 << 62
        while guess not in visited:
            visited.add(guess)
            nearby = _neighbors(guess, rules.colors, rules.duplicates)
            nearby_costs = _offer_all(rules, position, shortlist, nearby)
            best = nearby_costs.argmin()
            if nearby_costs[best] < cost:
                guess, cost = nearby[best], nearby_costs[best]


@compiled
def _offer_all(rules: Rules, position: Position, shortlist: Shortlist, guesses: Ints) -> Ints:
    secrets, bars, win, likely = position.secrets, shortlist.bars, rules.win, rules.likely
    sizes = np.empty(ANSWERS, dtype=np.int64)
    costs = np.empty_like(guesses)
    for index, guess in enumerate(guesses):
        costs[index] = estimate(secrets, guess, counts_of(guess), win, likely, sizes)
        if costs[index] < bars[ESTIMATE]:
            offer(shortlist, position, guess, costs[index], sizes, win)
    return costs


@compiled
def _neighbors(guess: int, colors: int, duplicates: bool) -> Ints:
    """The guess with one peg recolored, or two pegs swapped."""
    pegs = popcount(guess)
    barred = 0 if duplicates else colors_in(guess)
    nearby = np.empty(pegs * (colors + pegs), dtype=np.int64)
    count = 0
    for slot in range(pegs):
        old = color_at(guess, slot)
        for new in range(colors):
            if new != old and not barred >> new & 1:
                nearby[count] = guess ^ peg(slot, old) ^ peg(slot, new)
                count += 1
        for other in range(slot):
            new = color_at(guess, other)
            if new != old:
                recolored = guess ^ peg(slot, old) ^ peg(slot, new)
                nearby[count] = recolored ^ peg(other, new) ^ peg(other, old)
                count += 1
    return nearby[:count]
