"""What a front end is asked to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from ..engine.game import VisibleGame
from ..engine.settings import Wish

BUTTONS_PER_ROW = 5


class Action(StrEnum):
    """What a button or form does. The values are on posted boards: add, but never rename."""

    NEW = "new"
    RESUME = "resume"
    OPEN = "open"
    SCROLL = "scroll"
    ASK_TO_GIVE_UP = "quit?"
    GIVE_UP = "quit"
    HELP = "help"
    TURN_PAGE = "page"
    FILL = "fill"
    PICK = "pick"
    TAKE_BACK = "back"
    REUSE = "reuse"
    SUBMIT = "submit"
    TYPE_GUESS = "guess"
    BLACK = "black"
    WHITE = "white"
    CLEAR = "clear"
    ANSWER = "answer"
    UNDO = "undo"
    TYPE_ANSWER = "feedback"
    TYPE_SECRET = "secret"
    FOLLOW = "follow"
    HINT = "hint"
    MORE_HINT = "more"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"
    DAILY = "daily"
    SHARE = "share"
    TODAY = "today"
    ACCEPT = "accept"
    DECLINE = "decline"
    DUEL_BOARD = "duel-board"
    CARD = "card"
    REMATCH = "rematch"
    STATS = "stats"
    LEADERBOARD = "ranks"
    SWITCH_LEADERBOARD = "ranks-switch"
    SETTINGS = "settings"
    SWITCH_SETTINGS = "settings-switch"
    RESET_SETTINGS = "reset"
    SET_THEME = "theme"
    SET_PEGS = "pegs"
    SET_COLORS = "colors"
    SET_DUPLICATES = "duplicates"
    NEXT_THEME = "next-theme"
    FORGET = "forget"


class Press(NamedTuple):
    action: Action
    target: int = 0  # the game, the duel, or in settings 1 for the server's
    revision: int = 0
    value: int = 0
    wish: Wish | None = None

    @classmethod
    def on(cls, game: VisibleGame, action: Action, value: int = 0) -> "Press":
        return cls(action, game.id, game.revision, value)


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    BAD = auto()


class Button(NamedTuple):
    label: str
    press: Press
    tone: Tone = Tone.PLAIN
    emoji: str | None = None
    disabled: bool = False


Buttons: TypeAlias = Sequence[Button]


@dataclass(frozen=True, slots=True)
class Screen:
    lines: Sequence[str]
    buttons: Sequence[Buttons] = ()
    tone: Tone = Tone.PLAIN
    inset: Sequence[Buttons] = ()  # buttons that belong inside the frame, with the text


class Form(NamedTuple):
    """One line of text to type."""

    press: Press
    title: str
    label: str
    help: str
    placeholder: str


def even_rows(buttons: Buttons) -> list[Buttons]:
    """Six buttons as 3 and 3, not 5 and 1."""
    if len(buttons) <= BUTTONS_PER_ROW:
        return [buttons]
    half = (len(buttons) + 1) // 2
    return [buttons[:half], buttons[half:]]
