"""The words of an answer, in English and in the player's language."""

from functools import cache
from itertools import product
from typing import NamedTuple

from ..text.languages import ENGLISH, Language
from ..text.phrases import INITIALS
from .spellings import (
    AND,
    COLORS,
    COUNTERS,
    EXACT,
    MISPLACED,
    NONE,
    NUMBERS,
    PAIRS,
    forms,
    theme_marks,
)
from .text import Vocabulary, fold

# Exact/misplaced pairs for every language: 1A2B, strike/ball, hit/blow, bull/cow, and symbols.
_PAIRS = (("a", "b"), ("s", "b"), ("h", "b"), ("b", "c"), ("●", "○"), ("🟩", "🟨"))


class Word(NamedTuple):
    kind: str  # d a digit, n a number, z none, p a peg's name, c a counter, & "and"
    form: str
    number: int = 0


@cache
def vocabulary(language: Language) -> Vocabulary[Word]:
    words = [Word("d", str(digit), digit) for digit in range(10)]
    words += [Word("&", sign) for sign in "&+"]
    for spoken in (ENGLISH, language):
        for kind, entry in (("c", COUNTERS), ("&", AND), ("z", NONE)):
            words += [Word(kind, form) for form in forms(entry, spoken)]
        for number, entry in enumerate(NUMBERS):
            words += [Word("n", form, number) for form in forms(entry, spoken)]
    names = {name for naming in namings(language) for name in naming if name}
    words += [Word("p", name) for name in sorted(names)]
    return Vocabulary({word.form: word for word in words})


@cache
def namings(language: Language, digits: bool = False) -> frozenset[tuple[str, str]]:
    """Every way to name the exact and the misplaced pegs together, with "" for one left out.

    To a player who sees `digits`, each letter of their scores is clear on its own, as in `2B`.
    """
    exact = {"", "⚫", "🔴", *(black for black, _ in theme_marks())}
    misplaced = {"", "⚪", *(white for _, white in theme_marks())}
    for spoken in (ENGLISH, language):
        exact.update(forms(EXACT, spoken), forms(COLORS[0], spoken))  # red, on most boxes
        misplaced.update(forms(MISPLACED, spoken))
    black, white = (fold(language.text(initial)) for initial in INITIALS.values())
    shown = [(black, white), *[(black, ""), ("", white)] * digits]
    others = [*_PAIRS, *pairs(ENGLISH), *pairs(language)]
    return frozenset([*product(exact, misplaced), *shown, *others])


def pairs(language: Language) -> list[tuple[str, str]]:
    """The language's names for (exact, misplaced) that are clear only when used together."""
    halves = (pair.partition("/") for pair in forms(PAIRS, language))
    return [(exact.strip(), misplaced.strip()) for exact, _, misplaced in halves]
