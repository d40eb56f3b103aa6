"""Who is acting, where, and on which board."""

from dataclasses import dataclass
from typing import NamedTuple

DM = 0


@dataclass(frozen=True, slots=True)
class Seat:
    player: int
    server: int  # DM outside a server
    channel: int
    action: int  # unique, and growing with time
    manages_messages: bool = False
    manages_server: bool = False


class Pressed(NamedTuple):
    """The board that a button was on, as it was when drawn."""

    game: int
    revision: int


@dataclass(slots=True)
class Trace:
    """The ids that tie a log line to an action. Never what was played."""

    action: int
    game: int | None = None

    def __str__(self) -> str:
        return f"interaction={self.action} game={self.game or '-'}"
