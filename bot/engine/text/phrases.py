"""Sentences that are not worded yet, and the kinds of fact that they can name.

`str()` of each is plain English, for programs and logs. What a player reads is worded by
`render.voice`, in their language and theme.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from ..code import LETTERS, NAMES, Code, to_letters

LONGEST_QUOTE = 24


@dataclass(frozen=True, slots=True)
class Phrase:
    """A translatable text, with the facts for its placeholders. `{new_command}` needs none."""

    text: str
    facts: Mapping[str, object] = field(default_factory=dict, hash=False)
    many: str | None = None  # the text for when `facts["count"]` is not 1
    context: str | None = None

    def __str__(self) -> str:
        text = self.many if self.many and self.facts["count"] != 1 else self.text
        return text.format_map(_InEnglish(self.facts))

    def given(self, **facts: object) -> "Phrase":
        """The same phrase with more facts."""
        return Phrase(self.text, {**self.facts, **facts}, self.many, self.context)


def phrase(text: str, /, **facts: object) -> Phrase:
    """A translatable text with its facts. `text` must be a literal, to reach the catalog."""
    return Phrase(text, facts)


def plural(one: str, many: str, /, count: int, **facts: object) -> Phrase:
    return Phrase(one, {"count": count, **facts}, many)


def term(context: str, text: str, /, **facts: object) -> Phrase:
    """A phrase with a gettext context, for text too short to translate without one."""
    return Phrase(text, facts, context=context)


def command_in(placeholder: str) -> str:
    """The command in a placeholder: `forget_me_command` gives `forget-me`. Else KeyError."""
    name = placeholder.removesuffix("_command")
    if name == placeholder:
        raise KeyError(placeholder)
    return name.replace("_", "-")


class _InEnglish(dict[str, object]):
    def __missing__(self, placeholder: str) -> str:
        return f"`{command_in(placeholder)}`"


@dataclass(frozen=True, slots=True)
class Color:
    number: int

    def __str__(self) -> str:
        return NAMES[self.number]


class Mark(Enum):
    """A feedback peg. Not every theme draws them black and white."""

    BLACK = "black"
    WHITE = "white"

    def __str__(self) -> str:
        return self.value


MARKS = {"black": Mark.BLACK, "white": Mark.WHITE}  # as the facts of a sentence
# Translators: the letters with which your players write a score in digits, as in 1A2B or 1S2B.
# B is for a digit in the right place (a bull), and C for one in the wrong place (a cow).
INITIALS = {Mark.BLACK: term("score", "B"), Mark.WHITE: term("score", "C")}


@dataclass(frozen=True, slots=True)
class Pegs:
    code: Code

    def __str__(self) -> str:
        return to_letters(self.code)


@dataclass(frozen=True, slots=True)
class Palette:
    """A board's colors, each with the letter that types it."""

    colors: int

    def __str__(self) -> str:
        return ", ".join(f"{LETTERS[color]} {NAMES[color]}" for color in range(self.colors))


@dataclass(frozen=True, slots=True)
class Colors:
    """So many colors or, to a reader who sees digits, so many digits."""

    count: int

    def __str__(self) -> str:
        return f"{self.count} colors"


@dataclass(frozen=True, slots=True)
class Example:
    """A code to show how one is typed."""

    pegs: int
    colors: int

    @property
    def code(self) -> Code:
        return tuple(slot % self.colors for slot in range(self.pegs))

    def __str__(self) -> str:
        return to_letters(self.code)


@dataclass(frozen=True, slots=True)
class Typed:
    """A player's text as a short code span, in which nothing formats, links or pings."""

    text: str

    def __str__(self) -> str:
        shown = "".join(c if c.isprintable() else " " for c in self.text.replace("`", "'")).strip()
        shown = shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "…"
        return "`" + (shown.replace("@", "@\u200b") or " ") + "`"


@dataclass(frozen=True, slots=True)
class Member:
    id: int | None  # None once they are forgotten
    name: str | None = None
    # The ids and names of everyone on the same screen, so that equal names can be told apart.
    among: tuple[tuple[int, str], ...] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return self.name or "someone"


@dataclass(frozen=True, slots=True)
class Channel:
    id: int

    def __str__(self) -> str:
        return f"<#{self.id}>"


@dataclass(frozen=True, slots=True)
class Role:
    id: int
    everyone: bool = False

    def __str__(self) -> str:
        return "@everyone" if self.everyone else f"<@&{self.id}>"


@dataclass(frozen=True, slots=True)
class Names:
    """The display names that one screen needs."""

    known: dict[int, str] = field(default_factory=dict, hash=False)

    def __getitem__(self, player: int | None) -> Member:
        return Member(player, self.known.get(player or 0), tuple(sorted(self.known.items())))


NO_NAMES = Names()


@dataclass(frozen=True, slots=True)
class Listed:
    items: tuple[object, ...]
    either: bool = False  # "a, b or c" rather than "a, b and c"

    def __str__(self) -> str:
        *others, last = map(str, self.items)
        return f"{', '.join(others)} {'or' if self.either else 'and'} {last}" if others else last


@dataclass(frozen=True, slots=True)
class Moment:
    """A time that Discord shows as "in 5 minutes", and keeps current."""

    time: float

    def __str__(self) -> str:
        return f"<t:{int(self.time)}:R>"


COLOR_NAMES = (
    term("color", "red"),
    term("color", "green"),
    term("color", "yellow"),
    term("color", "blue"),
    term("color", "purple"),
    term("color", "orange"),
    term("color", "cyan"),
    # Translators: the peg that is an empty place (🚫). Not "none": it stands in "There is no …".
    term("color", "blank"),
    term("color", "gray"),
    term("color", "brown"),
)
SHAPE_NAMES = (
    term("shape", "apple"),
    term("shape", "clover"),
    term("shape", "star"),
    COLOR_NAMES[3],
    term("shape", "grapes"),
    term("shape", "carrot"),
    term("shape", "gem"),
    COLOR_NAMES[7],
    term("shape", "elephant"),
    term("shape", "doughnut"),
)
