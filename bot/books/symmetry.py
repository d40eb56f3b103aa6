"""Tells which guesses are equivalent by symmetry, given the guesses played so far.

A symmetry reorders the slots and renames the colors so that every guess played stays as it was.
Each is one row: for each slot, the slot it reads from; then for each color, its new name.
A color that no guess has used is FREE: it can trade names with any other such color.
"""

import itertools

import numpy as np

from ..engine.board import Board
from .packed import Ints, color_at, compiled, peg, popcount

FREE = -1


def all_symmetries(board: Board) -> Ints:
    """The symmetries before the first guess."""
    orders = itertools.permutations(range(board.pegs))
    return np.array([[*order, *[FREE] * board.colors] for order in orders], dtype=np.int64)


@compiled
def surviving(symmetries: Ints, guess: int) -> Ints:
    """The symmetries that also leave this guess as it is. The identity stays first."""
    pegs = popcount(guess)
    kept = np.empty_like(symmetries)
    count = 0
    for row in range(len(symmetries)):
        taken = 0
        for column in range(symmetries.shape[1]):
            kept[count, column] = symmetries[row, column]
            if column >= pegs and kept[count, column] != FREE:
                taken |= 1 << kept[count, column]
        for slot in range(pegs):
            old, new = color_at(guess, kept[count, slot]), color_at(guess, slot)
            if kept[count, pegs + old] == FREE and not taken >> new & 1:
                kept[count, pegs + old] = new
                taken |= 1 << new
            if kept[count, pegs + old] != new:
                break
        else:
            count += 1
    return kept[:count]


@compiled
def free_colors(symmetries: Ints, pegs: int) -> int:
    """One bit for each color that no guess has used."""
    free = 0
    for color in range(symmetries.shape[1] - pegs):
        if symmetries[0, pegs + color] == FREE:
            free |= 1 << color
    return free


@compiled
def canonical_form(symmetries: Ints, guess: int) -> int:
    """The lowest guess that is equivalent to this one. Equivalent guesses are equally good."""
    pegs = popcount(guess)
    free = free_colors(symmetries, pegs)
    lowest = 1 << 62
    for row in range(len(symmetries)):
        image, unnamed = 0, free
        given = 0  # four bits for each free color: its new name plus one, or 0 if it has none
        for slot in range(pegs):
            old = color_at(guess, symmetries[row, slot])
            new = symmetries[row, pegs + old]
            if new == FREE:
                if not given >> 4 * old & 15:
                    given |= popcount(unnamed ^ (unnamed - 1)) << 4 * old
                    unnamed &= unnamed - 1
                new = (given >> 4 * old & 15) - 1
            image |= peg(slot, new)
        lowest = min(lowest, image)
    return lowest


@compiled
def takes_lowest(colors: int, alike: int) -> bool:
    """Whether the colors taken from a group of interchangeable ones are the group's lowest."""
    passed_over = alike & ~colors
    return passed_over == 0 or colors & alike < passed_over & -passed_over
