"""The daily: its first row, its streaks, and when a server's days begin."""

import hmac
import itertools
import re
from collections.abc import Collection, Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache, partial
from typing import NamedTuple

from .board import CLASSIC
from .code import Clue
from .reading.spellings import OCLOCK, forms
from .reading.text import fold
from .reading.zones import UTC, zone_named
from .refusals import Unreadable
from .solver.codes import ANSWERS, all_codes, feedback_of, remaining
from .text.languages import ENGLISH, Language
from .text.phrases import phrase

BOARD = CLASSIC
FEWEST_CODES = 100  # that its first row leaves, so that a friend's secret is seldom one's own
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


@lru_cache(maxsize=1024)
def daily_start(key: bytes, server: int, day: int) -> Clue:
    """The scored row from which everyone in a server starts. Without the key, none can tell it."""
    codes, attempts = all_codes(BOARD), itertools.count()
    while True:
        seed = f"start:{server}:{day}:{next(attempts)}".encode()
        answer, guess = divmod(int.from_bytes(hmac.digest(key, seed, "sha256")), len(codes))
        start = Clue(codes.code(guess), feedback_of(answer % ANSWERS))
        if is_a_fair_start(start):
            return start


def is_a_fair_start(start: Clue) -> bool:
    return len(set(start.guess)) > 1 and len(remaining(BOARD, [start])) >= FEWEST_CODES


def streak(
    cracked: Sequence[int], last_lost: int | None, today: int, excused: Collection[int] = ()
) -> Streak:
    """The current and best streaks, from the days cracked, in order.

    Today does not break a streak until it is lost or over.
    `excused` are days without an attempt that neither break a streak nor add to it.
    """
    *days, now = (day - sum(other < day for other in excused) for day in (*cracked, today))
    runs = [len(list(run)) for _, run in itertools.groupby(enumerate(days), _run_key)]
    alive = days and days[-1] >= now - 1 and cracked[-1] > (last_lost or 0)
    return Streak(runs[-1] if alive else 0, max(runs, default=0))


def _run_key(numbered: tuple[int, int]) -> int:
    """A key that is equal for consecutive days, to group them by."""
    return numbered[1] - numbered[0]


SHORTEST_DAY = DAY / 2
HOURS = range(24)
_HOUR = re.compile(r"([^\W\d]*)\s*(\d{1,2})(?:\s*[:.h]\s*00)?(\D*)")
_bare = partial(re.compile(r"[\s.:'’]").sub, "")


def read_hour(text: str, language: Language = ENGLISH) -> int:
    """The hour, 0 to 23, in text such as `08:00`, `20h`, `8 p.m.`, `午後8時`. Raises Unreadable."""
    own = language.locale.day_periods["format"]["abbreviated"]
    if found := _HOUR.fullmatch(fold(text).strip()):
        hour, words = int(found[2]), _bare(found[1] + found[3])
        for unit in sorted(forms(OCLOCK, ENGLISH) + forms(OCLOCK, language), key=len, reverse=True):
            words = words.replace(_bare(unit), "", 1)
        if not words and hour in HOURS:
            return hour
        for half, start in (("am", 0), ("pm", 12)):
            # "12 am" is settled, but 午前12時 is noon to some and midnight to others.
            if words in (half, _bare(fold(own[half]))) and 0 < hour < 12 + (words == half):
                return start + hour % 12
    raise Unreadable(phrase("Type a whole hour from 0 to 23, such as `8` or `20`."))


class Calendar(NamedTuple):
    """When a server's days begin and end: at midnight in its time zone.

    A change of zone never cuts the running day short, so no code comes sooner than was
    announced, and no day is skipped or repeated.
    """

    zone: str = UTC
    changed_on: int = 0  # the day on which the zone was set
    turns_at: float = 0  # when that day ends

    def day(self, now: float) -> int:
        day = day_of(now) + 1  # no zone is more than a day ahead of UTC
        while day > self.changed_on and now < self.end_of(day - 1):
            day -= 1
        return max(day, self.changed_on)

    def end_of(self, day: int) -> float:
        return max(self._at(day + 1), self.turns_at + (day - self.changed_on) * SHORTEST_DAY)

    def at_hour(self, day: int, hour: int) -> float:
        """The time of that hour on that day, or the start of the day if that is later."""
        begins = self.end_of(day - 1) if day > self.changed_on else 0
        return max(self._at(day, hour), begins)

    def moved_to(self, zone: str, now: float) -> "Calendar":
        """The calendar after a change of zone. Today ends at the later of the two midnights."""
        today = self.day(now)
        return Calendar(zone, today, max(self.end_of(today), Calendar(zone).end_of(today)))

    def short_days(self) -> range:
        """The days that are cut short, to catch up with a zone further east."""
        last = self.changed_on
        while self.end_of(last) > self._at(last + 1):
            last += 1
        return range(self.changed_on + 1, last + 1)

    def _at(self, day: int, hour: int = 0) -> float:
        return datetime.combine(date_of(day), time(hour), zone_named(self.zone)).timestamp()
