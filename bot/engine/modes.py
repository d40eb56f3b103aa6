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
    private: bool = False  # only its player sees the board, and gets no hints


SOLO = Mode("solo")
BOT = Mode("bot", Maker.HEAD)
COOP = Mode("coop", shared=True)
HOST = Mode("host", Maker.HOST, shared=True)
DAILY = Mode("daily", private=True)
DUEL = Mode("duel", private=True)

MODES = {mode.name: mode for mode in (SOLO, BOT, COOP, HOST, DAILY, DUEL)}
