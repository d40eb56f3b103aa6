"""What a server sees of its daily."""

from collections.abc import Sequence
from typing import NamedTuple

from .code import Clue
from .preferences import DailyPlan
from .standings import Finish, Place
from .text.phrases import Names, Phrase


class PlanView(NamedTuple):
    plan: DailyPlan
    next_code_at: float
    zone_pending: bool = False  # the zone has changed, and today keeps its later deadline
    why_no_post: Phrase | None = None
    why_no_ping: Phrase | None = None


class CardPost(NamedTuple):
    """Where the public message about one day's daily is posted."""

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
    weeks_best: list[Place]  # if it was a Sunday


class DailyCard(NamedTuple):
    """What the public message about one day's daily shows."""

    post: CardPost
    start: Clue
    next_code_at: float | None  # None once it has come
    best: list[Finish]
    finishers: int
    streak: int  # days running on which someone cracked it
    yesterday: Yesterday | None  # None if nobody played it
    names: Names
    champions: Sequence[int] = ()  # of last month
