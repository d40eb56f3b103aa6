"""Solves the large positions that the first two guesses on the classic board can leave."""

from collections.abc import Iterable

import numpy as np

from ..engine.board import Board
from ..engine.solver.codes import all_codes
from ..engine.solver.optimum import SHAPED, Optimum
from ..engine.solver.table import Group, whole_table
from ..engine.solver.tablebase import Solved, shape_of

GUESSES = 2


def large_positions(board: Board) -> list[Group]:
    """One position of each shape, smallest first, so that each can build on those before."""
    table, colors = whole_table(board), all_codes(board).colors(board.pegs)
    groups = [np.arange(board.size)]
    for _ in range(GUESSES):
        parts = {
            part.tobytes(): part
            for group in groups
            for guess in range(board.size)
            for part in [group, *table.parts(group, guess)]
            if len(part) >= SHAPED
        }
        groups = list({shape_of(board, colors[part]).key: part for part in parts.values()}.values())
    return sorted(groups, key=len)


def solve(board: Board, groups: Iterable[Group]) -> dict[bytes, Solved]:
    """The best play for each position, by the key of its shape."""
    codes = all_codes(board)
    known: dict[bytes, Solved] = {}
    optimum = Optimum(board, known)
    for secrets in map(codes.take, groups):
        total, guess = optimum.best(secrets)
        shape = shape_of(board, secrets.colors(board.pegs))
        known[shape.key] = Solved(total, shape.standard(guess))
    return known
