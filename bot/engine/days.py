"""When a server's days begin."""

from datetime import datetime, time
from typing import NamedTuple

from .daily import DAY, date_of, day_of
from .zones import UTC, zone_named

SHORTEST_DAY = DAY / 2


class Calendar(NamedTuple):
    """Days turn at midnight in the zone, but a change of zone never cuts the running day short.

    So no change reaches a code sooner than was promised, and no day is skipped or repeated.
    """

    zone: str = UTC
    changed_on: int = 0  # the day on which the zone was set
    turns_at: float = 0  # when that day ends

    def day(self, now: float) -> int:
        day = day_of(now) + 1  # no zone is further ahead
        while day > self.changed_on and now < self.end_of(day - 1):
            day -= 1
        return max(day, self.changed_on)

    def end_of(self, day: int) -> float:
        return max(self._midnight(day), self.turns_at + (day - self.changed_on) * SHORTEST_DAY)

    def moved_to(self, zone: str, now: float) -> "Calendar":
        today = self.day(now)
        return Calendar(zone, today, max(self.end_of(today), Calendar(zone).end_of(today)))

    def short_days(self) -> range:
        """Those that begin late, to catch up with a zone further east."""
        last = self.changed_on
        while self.end_of(last) > self._midnight(last):
            last += 1
        return range(self.changed_on + 1, last + 1)

    def _midnight(self, day: int) -> float:
        return datetime.combine(date_of(day + 1), time(), zone_named(self.zone)).timestamp()
