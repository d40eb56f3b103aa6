"""The limits that each shipped book must keep to, and how hard the builder works on it."""

import csv
from functools import cache
from typing import NamedTuple

from ..engine.board import Board
from ..engine.data import data_folder


class Target(NamedTuple):
    total: int | None  # guesses over all secrets; None where there is no figure to beat
    worst: int  # guesses in the longest game


@cache
def targets() -> dict[Board, Target]:
    with (data_folder() / "books" / "targets.csv").open(encoding="utf-8", newline="") as file:
        return {
            Board(int(row["pegs"]), int(row["colors"]), row["duplicates"] == "true"): Target(
                int(row["max_total"]) if row["max_total"] else None, int(row["max_worst"])
            )
            for row in csv.DictReader(file)
        }


class Effort(NamedTuple):
    """The default is an exhaustive search, which proves its result optimal."""

    opening: str | None = None  # None: search for it too
    width: int | None = None  # guesses searched in each position; None: all
    scan: int | None = None  # with more secrets than this, climb instead of ranking all codes


EXHAUSTIVE = Effort()

# Each opening did best, of the likely patterns, in a narrow search. Doubling a width takes
# about six times as long.
_TOO_LARGE_TO_EXHAUST = {
    Board(4, 9): Effort("RGYB", width=80),
    Board(4, 10): Effort("RGYB", width=36),
    Board(5, 6): Effort("RRGGY", width=120),
    Board(5, 7): Effort("RRGGY", width=40),
    Board(5, 8): Effort("RRGGY", width=24),
    Board(5, 9): Effort("RRGYB", width=12, scan=30),
    Board(5, 10): Effort("RRGYB", width=8, scan=20),
    Board(6, 5): Effort("RRRGGY", width=40),
    Board(6, 6): Effort("RRRGGY", width=12, scan=60),
    Board(6, 7): Effort("RRGGYB", width=8, scan=20),
    Board(6, 8): Effort("RRGGYY", width=6, scan=10),
    Board(6, 9): Effort("RRGGYB", width=5, scan=10),
    Board(6, 10): Effort("RRGGYB", width=4, scan=8),
    Board(5, 8, duplicates=False): Effort("RGYBP", width=50),
    Board(5, 9, duplicates=False): Effort("RGYBP", width=24),
    Board(5, 10, duplicates=False): Effort("RGYBP", width=14, scan=60),
    Board(6, 7, duplicates=False): Effort("RGYBPO", width=32),
    Board(6, 8, duplicates=False): Effort("RGYBPO", width=12, scan=40),
    Board(6, 9, duplicates=False): Effort("RGYBPO", width=7, scan=20),
    Board(6, 10, duplicates=False): Effort("RGYBPO", width=4, scan=20),
}

# Here a worst case one below the target's adds next to nothing to the total.
_ONE_GUESS_TO_SPARE = {
    Board(4, 10),
    Board(5, 6),
    Board(6, 5),
    *(Board(5, colors, duplicates=False) for colors in (7, 9, 10)),
    *(Board(6, colors, duplicates=False) for colors in (7, 8, 9, 10)),
}


def effort_for(board: Board) -> Effort:
    return _TOO_LARGE_TO_EXHAUST.get(board, EXHAUSTIVE)


def worst_for(board: Board) -> int:
    """The most guesses that the board's book may take in any game."""
    return targets()[board].worst - (board in _ONE_GUESS_TO_SPARE)
