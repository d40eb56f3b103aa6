"""What a front end is asked to show."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from ..engine.game import VisibleGame
from ..engine.settings import Wish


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
    ASK_TO_HINT = "hint?"
    HINT = "hint"
    MORE_HINT = "more"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"
    DAILY = "daily"
    SHARE = "share"
    TODAY = "today"
    CHALLENGE = "challenge"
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
    ASK_TO_FORGET = "forget?"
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


class Tone(StrEnum):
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
    """One thing to fill in: a line of text or, if `picks_member`, a member's id."""

    press: Press
    title: str
    label: str
    help: str
    placeholder: str
    picks_member: bool = False


def even_rows(buttons: Buttons, widest: int) -> list[Buttons]:
    """Six buttons as 3 and 3, not 4 and 2."""
    rows = math.ceil(len(buttons) / widest)
    cuts = [math.ceil(len(buttons) * row / rows) for row in range(rows + 1)]
    return [buttons[start:end] for start, end in itertools.pairwise(cuts)]
