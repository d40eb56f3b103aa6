"""Typed text in one plain form, and the spellings that it is made of."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from ..text.phrases import Phrase, Typed, phrase

T = TypeVar("T")

KEYCAP = "\u20e3"

# Emoji presentation selectors, zero-width characters and marks of direction.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\u00ad\u061c]")
# Accents on Latin letters, and the two that Russian leaves out: stress, and the dots of ё.
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]+|\u0301|(?<=\u0435)\u0308")
_DIGIT = re.compile(r"\d")
_GAP = re.compile(r"[\s'’-]+")


def fold(text: str) -> str:
    """The text without case, width or accents, and with any script's digits as 0 to 9."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)).casefold()
    plain = unicodedata.normalize("NFC", _ACCENT.sub("", apart))
    return _DIGIT.sub(lambda digit: str(int(digit[0])), plain)


class Vocabulary(Generic[T]):
    """Finds spellings, the longest first, so that they need no spaces between them."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self._meanings = {_GAP.sub("", form): meaning for form, meaning in meanings.items()}
        forms = sorted(meanings, key=len, reverse=True)
        known = "|".join(r"[\s'’-]*".join(map(re.escape, _GAP.split(form))) for form in forms)
        self._pattern = re.compile(rf"({known})|\S")

    def scan(self, text: str) -> Iterator[tuple[re.Match[str], T | None]]:
        """Each spelling with its meaning, and each other character with None."""
        for found in self._pattern.finditer(text):
            yield found, self._meanings[_GAP.sub("", found[0])] if found[1] else None


def word_around(found: re.Match[str]) -> str:
    """The whole word that a letter stands in, to quote in a refusal."""
    words = re.finditer(r"[^\W\d_]+|\S", found.string)
    return next(word[0] for word in words if word.end() > found.start())


def two_readings(text: str, first: object, second: object) -> Phrase:
    return phrase(
        "{typed} could mean {first} or {second}.", typed=Typed(text), first=first, second=second
    )
