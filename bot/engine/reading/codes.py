"""Reads a code, in English and in the player's language."""

import re
import unicodedata
from collections import Counter
from contextlib import suppress
from functools import cache

from ..board import Board
from ..code import LETTERS, NAMES, Code, from_letters
from ..refusals import Refusal, Unreadable
from ..text.languages import ENGLISH, Language
from ..text.phrases import COLOR_NAMES, Color, Colors, Example, Palette, Pegs, Phrase, Typed, phrase
from .pasted import pasted_row, with_emoji
from .spellings import COLORS, COVER, FILLERS, HOLE, SHAPES, color_spellings, forms
from .text import KEYCAP, Vocabulary, fold, two_readings, word_around

_SKIPPED = -1
_LETTERS = frozenset(LETTERS.lower())
_LOOKALIKES = frozenset("авсорухαβγορυ")
_UNKNOWN_EMOJI = re.compile(rf"<a?:\w+:|(?<![a-z0-9{KEYCAP}]):[a-z_]{{3,}}:")


def read_code(typed: str, board: Board, language: Language, theme: str) -> Code:
    """Read a code, not yet checked against the board. Raises Unreadable, also if ambiguous."""
    text = with_emoji(fold(typed))
    if theme != "shapes" and _is_letters(text, board):  # the usual case, which is quick
        return from_letters(text.upper())
    # To a player who sees shapes, a color's letter may be a shape's initial: G for grapes.
    seen = (dict(enumerate(COLOR_NAMES)) | SHAPES).items() if theme == "shapes" else ()
    shapes = [(n, name) for n, of in seen for by in (ENGLISH, language) for name in forms(of, by)]
    if row := pasted_row(text, board):
        text = row.pegs
    if theme == "digits":  # there is no ten to mistake a 1 and a 0 for
        text = text.replace("10", "1 0")
    if language is ENGLISH:
        return _read(text, board, ENGLISH, shapes)
    english = None
    with suppress(Refusal):
        code = _read(text, board, ENGLISH, shapes)
        board.check(code)
        english = code
    try:
        code = _read(text, board, language, shapes)
    except Unreadable:
        if english is None:
            raise
        return english
    if english not in (None, code):
        raise Unreadable(two_readings(typed, Pegs(english), Pegs(code)), _how(board))
    return code


def _read(text: str, board: Board, language: Language, shapes: list[tuple[int, str]]) -> Code:
    if emoji := _UNKNOWN_EMOJI.search(text):
        raise Unreadable(_not_a_color(emoji[0]), _how(board))
    words = "".join(" " if _is_separator(character) else character for character in text).split()
    if len(words) == 1 and _is_letters(words[0], board):
        words = list(words[0])
    pegs: list[tuple[str, int]] = []
    for found, color in _vocabulary(language).scan(_without_conjunctions(words, language)):
        if color is None:
            raise Unreadable(_not_a_color(word_around(found)), _how(board))
        if color != _SKIPPED:
            pegs.append((found[0], color))
    if compound := _compound(text, language):
        raise Unreadable(_not_a_color(compound), _how(board))
    if not pegs:
        raise Unreadable(phrase("There are no pegs in that."), _how(board))
    if board.colors == len(LETTERS) and _may_mean_ten(text, too_long=len(pegs) > board.pegs):
        raise Unreadable(phrase("`10` reads as two pegs. Type `0` for the tenth color."))
    if len({form.isdecimal() for form, _ in pegs}) > 1 and KEYCAP not in text:
        raise Unreadable(phrase("Digits don't mix with letters or names."), _how(board))
    for form, color in pegs:
        meant = [n for n, name in shapes if name[0] == form and n != color and n < board.colors]
        if meant:
            cause = phrase("Letters stand for colors, not shapes, so {typed} is not {color}.")
            raise Unreadable(cause.given(typed=Typed(form), color=Color(meant[0])), _how(board))
    return tuple(color for _, color in pegs)


@cache
def _vocabulary(language: Language) -> Vocabulary[int]:
    entries = [*enumerate(COLOR_NAMES), *enumerate(COLORS), *SHAPES.items()]
    named = {(form, color) for color, entry in entries for form in forms(entry, language)}
    colors_named = Counter(form for form, _ in named)
    own = {form: color for form, color in named if colors_named[form] == 1}
    fillers = (form for form in forms(FILLERS, language) if not _could_be_letters(form))
    # A color's initial is never read: the letters are the same in every language.
    own = {form: color for form, color in own.items() if len(form) > 1 or not form.islower()}
    return Vocabulary(dict.fromkeys(fillers, _SKIPPED) | color_spellings() | own)


def _compound(text: str, language: Language) -> str | None:
    """Two color names joined in one word among other words (黄緑, blue-green), or None."""
    words: list[list[re.Match[str]]] = []
    for found, color in _vocabulary(language).scan(text):
        if color in (None, _SKIPPED):
            continue
        if words and text[words[-1][-1].end() : found.start()] in ("", "-", "‐"):
            words[-1].append(found)
        else:
            words.append([found])
    for word in words if len(words) > 1 else ():
        names = {peg[0] for peg in word if peg[0][0].isalpha()} - _LETTERS
        if len(word) == len(names) == 2:
            return text[word[0].start() : word[1].end()]
    return None


def _without_conjunctions(words: list[str], language: Language) -> str:
    """Drop a filler that is also color letters, like Spanish `y`, only between color names."""
    fillers = forms(FILLERS, language)
    return " ".join(
        word
        for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False)
        if not (
            word in fillers and _could_be_letters(word) and _is_name(before) and _is_name(after)
        )
    )


def _is_name(word: str) -> bool:
    return word in NAMES or not _LETTERS.issuperset(word)


def _is_letters(word: str, board: Board) -> bool:
    return len(word) == board.pegs and _LETTERS.issuperset(word)


def _could_be_letters(word: str) -> bool:
    return (_LETTERS | _LOOKALIKES).issuperset(word)


def _is_separator(character: str) -> bool:
    return unicodedata.category(character)[0] == "P" or character in "|+>`~=→"


def _may_mean_ten(text: str, *, too_long: bool) -> bool:
    numbers = re.findall(r"\d+", text)
    if too_long:
        return any("10" in number for number in numbers)
    return len(numbers) > 1 and "10" in numbers


def _not_a_color(word: str) -> Phrase:
    if word in (HOLE, COVER):
        return phrase("That row has a slot that is covered or not filled in.")
    if _could_be_letters(word):
        return phrase("{typed} has letters that only look like Latin ones.", typed=Typed(word))
    return phrase("I can't read {typed} as a peg.", typed=Typed(word))


def _how(board: Board) -> Phrase:
    return phrase(
        "Type {colors}, like `{example}`: {palette}.",
        colors=Colors(board.pegs),
        example=Example(board.pegs, board.colors),
        palette=Palette(board.colors),
    )
