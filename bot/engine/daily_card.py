"""What a server sees of its daily, and how it wants that shown."""

from collections.abc import Sequence
from typing import NamedTuple

from .daily import Calendar
from .standings import Finish
from .text.phrases import Names, Role


class Plan(NamedTuple):
    """A server's settings for the daily."""

    calendar: Calendar = Calendar()
    card: bool = True
    channel: int | None = None  # where the card is posted each day
    post_at: float | None = None  # with a channel, None once Discord has refused a post there
    hour: int = 0
    role: Role | None = None  # pinged at that hour

    def next_post(self, now: float) -> float:
        today = self.calendar.day(now)
        due = self.calendar.at_hour(today, self.hour)
        return due if due > now else self.calendar.at_hour(today + 1, self.hour)

    @property
    def refused(self) -> bool:
        return self.channel is not None and self.post_at is None


class PlanView(NamedTuple):
    plan: Plan
    next_code_at: float
    zone_pending: bool = False  # the zone has changed, and today keeps its later deadline


class CardPost(NamedTuple):
    """Where one day's card is."""

    id: int
    server: int
    day: int
    channel: int | None
    message: int | None
    revision: int
    opens_month: bool = False  # it is the server's first card of its month


class Yesterday(NamedTuple):
    winners: list[Finish]  # the first few
    tied: int  # how many winners there are
    champions: list[int]  # of the week, if it was a Sunday


class DailyCard(NamedTuple):
    post: CardPost
    next_code_at: float | None  # None once it has come
    best: list[Finish]
    finishers: int
    streak: int  # days running on which someone cracked it
    yesterday: Yesterday | None  # None if nobody played it
    names: Names
    champions: Sequence[int] = ()  # of last month
