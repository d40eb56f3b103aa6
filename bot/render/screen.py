"""What a front end is asked to show."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

import orjson

from ..engine.game import VisibleGame
from ..engine.settings import Wish
from ..engine.text.phrases import Member, Role
from ..engine.text.themes import in_classic

MOST_TEXT = 4000  # characters in a message
TEXT_BYTES = 6400  # Discord fails on a message of about 10,170, and buttons take the rest
PLAIN_TEXT = 2000


class Action(StrEnum):
    """What a button or form does. Each screen declares its own, in a subclass.

    The values are on posted messages: never rename one, or reuse one that was retired.
    """


class Press(NamedTuple):
    """What a button or form sends back. `delivery/components.py` writes it as a custom id.

    A kind of button that packs anything else into the three numbers has an `encode` and a
    `decode` beside its action, and its handler reads only what `decode` returns.
    """

    action: str
    target: int = 0  # the game, contest, member or day that it is about
    revision: int = 0  # of that game or contest, when the button was drawn
    value: int = 0  # the color, slot, page, step or count that it picks, or 1 for yes
    wish: Wish | None = None  # the options of a new game

    @classmethod
    def on(cls, game: VisibleGame, action: Action, value: int = 0) -> "Press":
        """A press about the game as it stands now."""
        return cls(action, game.id, game.revision, value)


class Tone(StrEnum):
    """The color of a button, or of a screen's frame."""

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
    """What one message shows: lines of text and rows of buttons, with no discord.py types."""

    lines: Sequence[str]
    buttons: Sequence[Buttons] = ()
    tone: Tone = Tone.PLAIN
    inset: Sequence[Buttons] = ()  # buttons that belong inside the frame, with the text
    pings: Sequence[Member | Role] = ()  # it is then sent as a plain message, and never edited

    def plain(self) -> "Screen":
        """A fallback for a screen that Discord rejected: shorter, and without custom emoji."""
        text = in_classic("\n".join(self.lines))[:PLAIN_TEXT]
        rows = [
            [
                b._replace(label=in_classic(f"{b.emoji or ''} {b.label}".strip()), emoji=None)
                for b in row
            ]
            for row in (*self.inset, *self.buttons)
        ]
        return Screen(text.splitlines(), rows, pings=self.pings)


class Field(StrEnum):
    TEXT = auto()
    MEMBER = auto()
    ROLE = auto()


class Form(NamedTuple):
    """A pop-up with one field to fill in."""

    press: Press
    title: str
    label: str
    help: str
    placeholder: str
    field: Field = Field.TEXT
    above: Sequence[str] = ()  # lines to read while filling it in


def length(lines: Iterable[str]) -> int:
    """How much of MOST_TEXT they use: by their characters or their bytes, whichever is more."""
    # In JSON a line's quotes are as long as its line break.
    return sum(
        max(len(line) + 1, math.ceil(len(orjson.dumps(line)) * MOST_TEXT / TEXT_BYTES))
        for line in lines
    )


def even_rows(buttons: Buttons, widest: int) -> list[Buttons]:
    """Split buttons into even rows of at most `widest`: six as 3 and 3, not 4 and 2."""
    rows = math.ceil(len(buttons) / widest) or 1
    cuts = [math.ceil(len(buttons) * row / rows) for row in range(rows + 1)]
    return [buttons[start:end] for start, end in itertools.pairwise(cuts)]
