"""Who is acting, where, and on which board."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..engine.preferences import Tastes
from ..store.homes import Subject

DM = 0


@dataclass(frozen=True, slots=True)
class Seat:
    player: int
    server: int  # a DM between people is a server of its own; DM is the bot's own
    channel: int
    action: int  # unique, and growing with time
    manages_messages: bool = False
    manages_server: bool = False
    name: str | None = None
    locale: str | None = None


class Pressed(NamedTuple):
    """The board that a button was on, as it was when drawn."""

    game: int
    revision: int
    rows: int | None = None  # how many it showed, if a row is played from it


ANY_REVISION = -1  # for a press that does not depend on what the board showed


@dataclass(slots=True)
class Trace:
    """What an action has met so far. It outlives a refusal, which rolls back all else."""

    action: int
    game: int | None = None
    untouched: int | None = None  # a game that it acted on, while that touch is not stored
    tastes: Tastes | None = None
    changed: set[Subject] = field(default_factory=set)  # boards and cards that need redrawing

    def __str__(self) -> str:
        """The ids that tie a log line to an action. Never what was played."""
        return f"interaction={self.action} game={self.game or '-'}"
