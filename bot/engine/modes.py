"""The ways to play, as data."""

from dataclasses import dataclass
from enum import Enum, auto


class Maker(Enum):
    """Where the secret comes from."""

    COMPUTER = auto()
    HEAD = auto()  # the player keeps it to themselves and answers each guess
    HOST = auto()


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    maker: Maker = Maker.COMPUTER
    shared: bool = False  # the whole channel guesses


SOLO = Mode("solo")
BOT = Mode("bot", Maker.HEAD)
COOP = Mode("coop", shared=True)
HOST = Mode("host", Maker.HOST, shared=True)

MODES = {mode.name: mode for mode in (SOLO, BOT, COOP, HOST)}
