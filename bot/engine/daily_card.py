"""What a server sees of its daily, and how it wants that shown."""

from dataclasses import dataclass
from typing import NamedTuple

from .code import Code
from .daily import Calendar
from .standings import Finish
from .text.phrases import Names


@dataclass(frozen=True, slots=True)
class Channel:
    """A Discord channel, to be named in a sentence."""

    id: int

    def __str__(self) -> str:
        return f"<#{self.id}>"


class Plan(NamedTuple):
    """A server's settings for the daily."""

    calendar: Calendar = Calendar()
    card: bool = True
    channel: int | None = None  # where the card is posted when the day turns
    post_at: float | None = None  # with a channel, None once Discord has refused a post there

    @property
    def refused(self) -> bool:
        return self.channel is not None and self.post_at is None


class PlanView(NamedTuple):
    plan: Plan
    next_code_at: float


class CardPost(NamedTuple):
    """Where one day's card is."""

    id: int
    server: int
    day: int
    channel: int | None
    message: int | None
    revision: int


class Yesterday(NamedTuple):
    code: Code
    winners: list[Finish]  # the first few
    tied: int  # how many winners there are
    champions: list[int]  # of the week, if it was a Sunday


class DailyCard(NamedTuple):
    post: CardPost
    next_code_at: float | None  # None once it has come
    best: list[Finish]
    finishers: int
    streak: int  # days running on which someone cracked it
    yesterday: Yesterday | None  # None if nobody played it, or somebody still is
    reveal_at: float | None  # when the last attempt at yesterday's closes
    names: Names
