"""Reads the codes and answers that people type. What is ambiguous is refused, never guessed."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import TypeVar

from .board import Board
from .code import LETTERS, Code, to_letters
from .phrases import Mark, Palette, Phrase, Typed, phrase, plural
from .refusals import Unreadable
from .scoring import Feedback
from .spellings import BLACK, WHITE, color_spellings, feedback_spellings

T = TypeVar("T")

MAX_TEXT = 200

# Emoji presentation selectors, the keycap frame, and zero-width characters.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u20e3\u200b-\u200f\u2060\ufeff\u00ad]")
_KEYCAP = "\u20e3"
_SHORTCODE = r"(?<![a-z0-9]):[a-z_]{3,}:"
_WORD = re.compile(rf"{_SHORTCODE}|[^\W\d_]+|\S")
_HOW_TO_ANSWER = phrase("Give the blacks, then the whites: `1 2`, `BWW`, or `0` for no pegs.")
_NOT_A_COLOR = phrase("I can't read {typed} as a color.")
_NOT_PEGS = phrase("I can't read {typed} as pegs.")


def parse_code(text: str, board: Board) -> Code:
    """A code that can be played on the board."""
    words = _words(text)
    spellings = color_spellings()
    how = plural(
        "Type {count} color, like `{example}`: {palette}.",
        "Type {count} colors, like `{example}`: {palette}.",
        board.pegs,
        example=example(board),
        palette=Palette(board.colors),
    )
    if not words:
        raise Unreadable(phrase("There are no colors in that."), how)
    if len(words) == 1 and len(words[0]) == board.pegs and set(words[0].upper()) <= set(LETTERS):
        words = list(words[0])
    code = tuple(color for word in words for color in _read(word, spellings, _NOT_A_COLOR, how))
    if board.colors == len(LETTERS) and _may_mean_ten(text, too_long=len(code) > board.pegs):
        raise Unreadable(phrase("`10` reads as two pegs. Type `0` for the tenth color."))
    if len({word.isdecimal() for word in words}) > 1 and _KEYCAP not in text:
        raise Unreadable(phrase("A number among colors could be a count or a color."), how)
    board.check(code)
    return code


def parse_feedback(text: str) -> Feedback:
    """Counts of black and white pegs. Whether a guess can get them is the game's concern."""
    if re.search(r"(^|[\s,])[-−]\d", text) and not re.fullmatch(r"\s*\d\s*-\d\s*", text):
        raise Unreadable(phrase("Pegs cannot be negative."), _HOW_TO_ANSWER)
    spellings = feedback_spellings()
    marks = "".join(
        mark for word in _words(text) for mark in _read(word, spellings, _NOT_PEGS, _HOW_TO_ANSWER)
    )
    drawn = Feedback(marks.count(BLACK), marks.count(WHITE))
    # Pegs alone, or copied from a board with their counts behind them.
    if marks == "0" or re.fullmatch(rf"[BW]+({drawn.black}{drawn.white})?", marks):
        return drawn
    if re.fullmatch(r"\d\d", marks):
        return Feedback(int(marks[0]), int(marks[1]))
    if re.fullmatch(r"(\d[BW])+|([BW]\d)+", marks) and max(drawn) == 1:
        counts = dict(zip(re.findall("[BW]", marks), re.findall(r"\d", marks), strict=True))
        return Feedback(int(counts.get(BLACK, 0)), int(counts.get(WHITE, 0)))
    raise Unreadable(
        phrase(
            "I can't tell from {typed} how many are {black} and how many {white}.",
            typed=Typed(text),
            black=Mark.BLACK,
            white=Mark.WHITE,
        ),
        _HOW_TO_ANSWER,
    )


def example(board: Board) -> str:
    return to_letters(tuple(slot % board.colors for slot in range(board.pegs)))


def quoted(text: str) -> str:
    """A player's text as a short code span, in which nothing formats, links or pings."""
    return str(Typed(text))


def _words(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise Unreadable(
            plural(
                "That is {count} character. Keep it to {limit}.",
                "That is {count} characters. Keep it to {limit}.",
                len(text),
                limit=MAX_TEXT,
            )
        )
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()
    return [word for word in _WORD.findall(plain) if not _is_separator(word)]


def _may_mean_ten(text: str, *, too_long: bool) -> bool:
    numbers = re.findall(r"\d+", unicodedata.normalize("NFKC", text))
    if too_long:
        return any("10" in number for number in numbers)
    return len(numbers) > 1 and "10" in numbers


def _is_separator(word: str) -> bool:
    return len(word) == 1 and (unicodedata.category(word)[0] == "P" or word in "|+>`~=→")


def _read(word: str, spellings: Mapping[str, T], unknown: Phrase, how: Phrase) -> Iterator[T]:
    """The meanings of the spellings run together in a word, longest spelling first."""
    rest = word
    while rest:
        start = next((rest[:n] for n in range(len(rest), 0, -1) if rest[:n] in spellings), None)
        if start is None:
            raise Unreadable(unknown.given(typed=Typed(word)), how)
        yield spellings[start]
        rest = rest[len(start) :]
