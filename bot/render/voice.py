"""Words a sentence for one reader: their language, their theme, and Discord's own markup."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal

from ..engine.board import Board
from ..engine.code import DIGITS, LETTERS, Code
from ..engine.text.languages import Language
from ..engine.text.phrases import (
    COLOR_NAMES,
    INITIALS,
    SHAPE_NAMES,
    Color,
    Colors,
    Example,
    Listed,
    Mark,
    Member,
    Palette,
    Pegs,
    Phrase,
    command_in,
    phrase,
    plural,
    term,
)
from ..engine.text.themes import Theme, themes
from .names import inert, told_apart
from .widths import within

NAME_ROOM = 130  # pixels, for a name in a sentence

_PEG_NAMES = {"colors": COLOR_NAMES, "shapes": SHAPE_NAMES}
# Translators: in the theme for screen readers these follow a count, as in "2 misplaced".
_SPOKEN_MARKS = {Mark.BLACK: term("peg", "exact"), Mark.WHITE: term("peg", "misplaced")}
# Translators: a slot with no peg yet. Use no word that also means the blank peg.
_SPOKEN_HOLE = term("slot", "unfilled")
_SOMEONE = phrase("someone")


@dataclass(frozen=True, slots=True, eq=False)
class Voice:
    """Translates sentences and fills in their facts, for one language and theme.

    Always name an instance `say`: the catalog's sentences are extracted by that name.
    """

    language: Language
    theme: Theme
    root: int | None = None  # the id of /mastermind, which makes a command tappable
    usual: "Voice | None" = None  # the reader's own, if this one is for a game in digits

    def __call__(self, text: str | Phrase, /, **facts: object) -> str:
        if isinstance(text, str):
            template = self.language.catalog.gettext(text)
        else:
            template, facts = self.language.text(text), {**text.facts, **facts}
        return template.format_map(_Facts(self, facts)) if "{" in template else template

    @property
    def in_digits(self) -> bool:
        """Whether it shows digits, be that by the reader's theme or by the game."""
        return self.theme.names == "digits"

    @property
    def is_for_a_digit_game(self) -> bool:
        return self.usual is not None

    def for_game(self, digits: bool) -> "Voice":
        """This reader's voice for a game that is played in digits, or for any other."""
        return _in_digits(self.usual or self) if digits else self.usual or self

    def fact(self, fact: object) -> str:
        """One value as text: a number, member, peg, list or date, in this language and theme."""
        locale, theme = self.language.locale, self.theme
        match fact:
            case str():
                return fact
            case int() if abs(fact) < 1000:
                return str(fact)
            case int():
                return format_decimal(fact, locale=locale)
            case float():
                return format_decimal(fact, "#,##0.0#", locale=locale)
            case Member():
                return self.member(fact)
            case Phrase():
                return self(fact)
            case Mark() if theme.spoken:
                return self(_SPOKEN_MARKS[fact])
            case Mark() if self.in_digits:
                return self(INITIALS[fact])
            case Mark():
                return theme.black if fact is Mark.BLACK else theme.white
            case Pegs():
                return self.pegs(fact.code)
            case Color() if theme.spoken or self.in_digits:
                return self.pegs([fact.number])
            case Color():
                return f"{theme.pegs[fact.number]}\u00a0{self.peg_name(fact.number)}"
            case Colors() if self.in_digits:
                return self(plural("{count} digit", "{count} digits", fact.count))
            case Colors():
                return self(plural("{count} color", "{count} colors", fact.count))
            case Palette() if self.in_digits:
                return f"{min(DIGITS[: fact.colors])}\N{EN DASH}{max(DIGITS[: fact.colors])}"
            case Palette():
                keys = [f"{letter} " * (theme.names == "colors") for letter in LETTERS]
                return ", ".join(keys[n] + self.peg_name(n) for n in range(fact.colors))
            case Example() if theme.names == "shapes":
                return " ".join(map(self.peg_name, fact.code))
            case Example():
                return self.typed(fact.code)
            case Listed():
                items = [self.fact(item) for item in fact.items]
                return format_list(items, "or" if fact.either else "standard", locale)
            case date():
                return format_skeleton("MMMd", fact, locale=locale)
        return str(fact)

    def pegs(self, slots: Iterable[int | None]) -> str:
        theme = self.theme
        if theme.spoken:
            return ", ".join(self(_SPOKEN_HOLE) if n is None else self.peg_name(n) for n in slots)
        return "".join([theme.hole if color is None else theme.pegs[color] for color in slots])

    def peg_name(self, color: int) -> str:
        return DIGITS[color] if self.in_digits else self(_PEG_NAMES[self.theme.names][color])

    def typed(self, code: Code) -> str:
        """The code as it is typed, with a key for each peg."""
        return "".join((DIGITS if self.in_digits else LETTERS)[color] for color in code)

    def in_order(self, colors: Iterable[int]) -> Code:
        """The colors as they are listed. The digit 0 is the tenth color, but comes first."""
        return tuple(sorted(colors, key=DIGITS.__getitem__ if self.in_digits else int))

    def member(self, member: Member, room: float = NAME_ROOM) -> str:
        """A member's name, escaped and cut to `room` pixels, or a mention if it cannot be shown."""
        if member.id is None:
            return within(self(_SOMEONE), room)
        return inert(self.label(member, room)) or f"<@{member.id}>"

    def label(self, member: Member, room: float) -> str:
        """A member's name cut to `room` pixels and not escaped, for a button."""
        among = member.among or ((member.id or 0, member.name or ""),)
        return told_apart(among, room).get(member.id or 0, "")

    def command(self, name: str) -> str:
        return f"</mastermind {name}:{self.root}>" if self.root else f"`/mastermind {name}`"


@lru_cache(maxsize=256)  # drawn rows are cached by their voice
def _in_digits(say: Voice) -> Voice:
    return replace(say, theme=replace(themes()["digits"], spoken=say.theme.spoken), usual=say)


@dataclass(slots=True)
class _Facts:
    voice: Voice
    facts: dict[str, object]

    def __getitem__(self, name: str) -> str:
        if name in self.facts:
            return self.voice.fact(self.facts[name])
        return self.voice.command(command_in(name))


BAR_LENGTH = 8


def small(text: str) -> str:
    return f"-# {text}"


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def describe(board: Board, say: Voice) -> str:
    size = say("{pegs} pegs · {colors}", pegs=board.pegs, colors=Colors(board.colors))
    if say.in_digits:
        size = dotted(say.fact(Colors(board.pegs)), say.fact(Palette(board.colors)))
    return dotted(size, say("duplicates on") if board.duplicates else say("no duplicates"))


def bar(share: float) -> str:
    """A bar filled to `share`. It is empty only for 0, and full only for what rounds to 100%."""
    filled = min(max(round(share * BAR_LENGTH), share > 0), BAR_LENGTH - (share < 0.995))
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)
