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


class Pressed(NamedTuple):
    """The board that a button was on, as it was when drawn."""

    game: int
    revision: int
