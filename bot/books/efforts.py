"""How hard the builder works on each board. The shipped books come from these settings."""

from typing import NamedTuple

from ..engine.board import Board


class Effort(NamedTuple):
    """The default is an exhaustive search, which proves its result optimal."""

    opening: str | None = None  # None: search for it too
    width: int | None = None  # guesses searched in each position; None: all
    scan: int | None = None  # with more secrets than this, climb instead of ranking all codes
    climbs: int = 0


EXHAUSTIVE = Effort()

# Each opening is the pattern that did best in a narrow search.
_TOO_LARGE_TO_EXHAUST = {
    Board(4, 9): Effort("RGYB", width=10),
    Board(4, 10): Effort("RGYB", width=10),
    Board(5, 6): Effort("RRGGY", width=12),
    Board(5, 7): Effort("RRGGY", width=8),
    Board(5, 8): Effort("RRGGY", width=5, scan=100, climbs=8),
    Board(5, 9): Effort("RRGYB", width=2, scan=100, climbs=8),
    Board(5, 10): Effort("RRGYB", width=2, scan=100, climbs=8),
    Board(6, 4): Effort("RRRGGY", width=20),
    Board(6, 5): Effort("RRRGGY", width=8),
    Board(6, 6): Effort("RRRGGY", width=2, scan=100, climbs=8),
    Board(6, 7): Effort("RRGGYB", width=2, scan=40, climbs=8),
    Board(6, 8): Effort("RRGGYY", width=1, scan=40, climbs=8),
    Board(6, 9): Effort("RRGGYB", width=1, scan=40, climbs=8),
    Board(6, 10): Effort("RRGGYB", width=1, scan=30, climbs=8),
    Board(5, 7, duplicates=False): Effort("RGYBP", width=10),
    Board(5, 8, duplicates=False): Effort("RGYBP", width=8),
    Board(5, 9, duplicates=False): Effort("RGYBP", width=6),
    Board(5, 10, duplicates=False): Effort("RGYBP", width=2),
    Board(6, 7, duplicates=False): Effort("RGYBPO", width=8),
    Board(6, 8, duplicates=False): Effort("RGYBPO", width=3),
    Board(6, 9, duplicates=False): Effort("RGYBPO", width=2, scan=40, climbs=8),
    Board(6, 10, duplicates=False): Effort("RGYBPO", width=1, scan=40, climbs=8),
}


def effort_for(board: Board) -> Effort:
    return _TOO_LARGE_TO_EXHAUST.get(board, EXHAUSTIVE)
