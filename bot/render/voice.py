"""Words a sentence for one reader: their language, their theme, and Discord's own markup."""

from dataclasses import dataclass
from datetime import date

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal

from ..engine.code import LETTERS, Code
from ..engine.languages import Language
from ..engine.phrases import (
    COLOR_NAMES,
    Color,
    Listed,
    Mark,
    Member,
    Palette,
    Pegs,
    Phrase,
    command_in,
    phrase,
    term,
)
from ..engine.themes import Theme

_MARK_NAMES = {Mark.BLACK: term("peg", "black"), Mark.WHITE: term("peg", "white")}
_SOMEONE = phrase("someone")


@dataclass(frozen=True, slots=True)
class Voice:
    """Always called `say`, the name by which its sentences are found for the catalog."""

    language: Language
    theme: Theme

    def __call__(self, text: str | Phrase, /, **facts: object) -> str:
        if isinstance(text, str):
            template = self.language.catalog.gettext(text)
        else:
            template, facts = self.language.text(text), {**text.facts, **facts}
        return template.format_map(_Facts(self, facts)) if "{" in template else template

    def fact(self, fact: object) -> str:
        locale = self.language.locale
        match fact:
            case str():
                return fact
            case int() if abs(fact) < 1000:
                return str(fact)
            case int():
                return format_decimal(fact, locale=locale)
            case float():
                return format_decimal(fact, "#,##0.00", locale=locale)
            case Member():
                return f"<@{fact.id}>" if fact.id else self(_SOMEONE)
            case Phrase():
                return self(fact)
            case Pegs():
                return self.pegs(fact.code)
            case Color():
                return self(COLOR_NAMES[fact.number])
            case Mark():
                return self(_MARK_NAMES[fact])
            case Palette():
                colors = range(fact.colors)
                return ", ".join(f"{LETTERS[n]} {self(COLOR_NAMES[n])}" for n in colors)
            case Listed():
                items = [self.fact(item) for item in fact.items]
                return format_list(items, "or" if fact.either else "standard", locale)
            case date():
                return format_skeleton("MMMd", fact, locale=locale)
        return str(fact)

    def pegs(self, code: Code) -> str:
        return "".join(self.theme.pegs[color] for color in code)

    def command(self, name: str) -> str:
        return f"`/mastermind {name}`"


@dataclass(slots=True)
class _Facts:
    voice: Voice
    facts: dict[str, object]

    def __getitem__(self, name: str) -> str:
        if name in self.facts:
            return self.voice.fact(self.facts[name])
        return self.voice.command(command_in(name))
