"""The daily code."""

import hmac
import itertools
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .board import Board
from .code import Code

BOARD = Board(4, 6)
DAY = 24 * 60 * 60
GRACE = 60 * 60  # a daily begun just before midnight can still be finished


class Streak(NamedTuple):
    current: int
    best: int


def day_of(time: float) -> int:
    """UTC days since 1970."""
    return int(time // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


def daily_code(key: bytes, server: int, day: int) -> Code:
    """Keyed, so that reading this function does not give the code away."""
    number = int.from_bytes(hmac.digest(key, f"code:{server}:{day}".encode(), "sha256"))
    return tuple(number // BOARD.colors**slot % BOARD.colors for slot in range(BOARD.pegs))


def attempt_mark(key: bytes, server: int, day: int, player: int) -> bytes:
    """Stands for an attempt without naming who made it."""
    return hmac.digest(key, f"attempt:{server}:{day}:{player}".encode(), "sha256")


def streak(
    cracked: Sequence[int], last_lost: int | None, today: int, excused: Collection[int] = ()
) -> Streak:
    """From the days cracked, in order. Today does not break a streak until it is lost or over.

    `excused` are days without an attempt that neither break a streak nor add to it.
    """
    *days, now = (day - sum(other < day for other in excused) for day in (*cracked, today))
    runs = [len(list(run)) for _, run in itertools.groupby(enumerate(days), _run_key)]
    alive = days and days[-1] >= now - 1 and cracked[-1] > (last_lost or 0)
    return Streak(runs[-1] if alive else 0, max(runs, default=0))


def _run_key(numbered: tuple[int, int]) -> int:
    """The same for consecutive days."""
    return numbered[1] - numbered[0]
