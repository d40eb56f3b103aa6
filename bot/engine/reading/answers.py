"""Reads an answer in every notation that fits it, and takes it only if they all agree."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from ..board import PEGS, Board
from ..code import Feedback
from ..refusals import Unreadable
from ..text.languages import ENGLISH, Language
from ..text.phrases import Phrase, Typed, phrase
from .notations import PADDING, SIGNS, Notation, notations
from .pasted import pasted_row, with_emoji
from .spellings import BLACK, FILLERS, HOLE, NUMBERS, WHITE, forms, mixable
from .text import KEYCAP, Vocabulary, fold, two_readings, word_around

_HOW = phrase("Type two numbers, like `1 2`: right place, then wrong place.")
_USUAL_PEGS = Board().pegs

_SEPARATORS = frozenset(",;:./\\|_=>→&·・、。،؛`'\"‘’“”«»()[]{}「」【】")
# Each of these is a peg in some notation, so it is dropped only where it cannot be one.
# Phones turn two hyphens into a long dash, which therefore cannot be counted.
_SYMBOLS = frozenset("+-—*#~〜•!?")
_LOOKALIKES = str.maketrans("−‐‒–➖➕×✖❌⭕", "-----+xxxo", KEYCAP)
_TWO_DIGITS = re.compile(r"([0-9])[ ,]?([0-9])")
_EMPHASIS = re.compile(r"\s*(\*+)([^*]*[1-9][^*]*|[0\s]+)\1\s*")
_SENTENCE = re.compile(r"[^*#•!?]+[!?\s]+")
_NEGATIVE = re.compile(r"(^|[\s,(])-\d")
_SIGN_AGAINST_ORDER = re.compile(r"\d-[\s,]|[\s,]\+\d")
_SIGNED_ZEROS = re.compile(r"(0[+-]|[+-]0)[\s,;/]+(0[+-]|[+-]0)")


def read_answer(typed: str, board: Board | None, language: Language) -> Feedback:
    if counts := _TWO_DIGITS.fullmatch(typed):
        return Feedback(int(counts[1]), int(counts[2]))
    text, most = with_emoji(fold(typed)), None
    if row := pasted_row(text, board):
        if not row.answer:
            raise Unreadable(phrase("That row does not show one answer."), _HOW)
        text, most = row.answer, 4 if row.in_words else None
    text = text.translate(_LOOKALIKES)
    if emphasis := _EMPHASIS.fullmatch(text):
        text = emphasis[2]
    readings: set[Feedback] = set()
    if language is not ENGLISH:
        with suppress(Unreadable):
            readings = _readings(text, most, board, ENGLISH)
    try:
        readings |= _readings(text, most, board, language)
    except Unreadable:
        if not readings:
            raise
    if len(readings) == 1:
        return readings.pop()
    raise Unreadable(_unclear(typed, sorted(readings, reverse=True)), _HOW)


def _readings(
    text: str, most: int | None, board: Board | None, language: Language
) -> set[Feedback]:
    """What the text can mean, from its first `most` numbers and marks."""
    words = list(islice(_words(text, language), most))
    if any(map(str.isdigit, words)) and _SENTENCE.fullmatch(text):
        while words[-1] in "!?":
            words.pop()
    labels = {word for word in words if not word.isdigit() and word not in _SYMBOLS}
    if "o" in labels or labels == {"x"}:
        raise Unreadable(phrase("X and O mean different pegs in different games."), _HOW)
    if not labels and (numbers := _bare_numbers(words, text, language)):
        return {numbers}
    if len(labels) <= 1 and labels <= PADDING.keys() and not _SYMBOLS.isdisjoint(words):
        return _signed(words, text, board)
    if _NEGATIVE.search(text):
        raise Unreadable(phrase("Pegs cannot be negative."), _HOW)
    return _labelled(_without_joiners(words), board, language)


def _words(text: str, language: Language) -> Iterator[str]:
    """Digits, marks and symbols."""
    for found, word in _vocabulary(language).scan(text):
        if word:
            yield word
        elif found[0] in _SYMBOLS:
            yield found[0]
        elif word is None and found[0] not in _SEPARATORS:
            unknown = Typed(word_around(found))
            raise Unreadable(phrase("I can't read {typed} as pegs.", typed=unknown), _HOW)


@cache
def _vocabulary(language: Language) -> Vocabulary[str]:
    """A mark as itself, a number as its digit, and a filler as nothing."""
    words = {word: word for word in (*"0123456789o", *PADDING)}
    for spoken in (ENGLISH, language):
        words |= dict.fromkeys(forms(FILLERS, spoken), "")
        for number, entry in enumerate(NUMBERS):
            words |= dict.fromkeys(forms(entry, spoken), str(number))
    marks = {form: form for notation in notations(language) for form in notation.marks}
    return Vocabulary(words | marks)


def _bare_numbers(words: list[str], text: str, language: Language) -> Feedback | None:
    """`0`, or two numbers with at most one symbol between them."""
    if set(words) == {"0"}:
        return Feedback(0, 0)
    counts = re.fullmatch(r"(\d)(?:\D|--)?(\d)", "".join(words))
    if not counts or _SIGN_AGAINST_ORDER.search(text):
        return None
    # A letter that is skipped at either end may have been meant as a mark.
    known = [
        (found[0], word) for found, word in _vocabulary(language).scan(text) if word is not None
    ]
    if any(len(form) == 1 and not word for form, word in (known[0], known[-1])):
        return None
    # Without spaces, a count, its counter and a word for none are a sentence: "two missed".
    unspaced = "".join(form for form, _ in known) == text.strip() and not text.isascii()
    if unspaced and counts[2] == "0" and len(known) > 2 and not known[-1][0].isdigit():
        return None
    return Feedback(int(counts[1]), int(counts[2]))


def _signed(words: list[str], text: str, board: Board | None) -> set[Feedback]:
    """Plus is exact and minus is misplaced, and zeros may pad the row."""
    if set(words) == {"-"}:
        return {Feedback(0, len(words)), Feedback(0, 0)}
    readings = set(_counted(words, SIGNS))
    if readings and (_SIGNED_ZEROS.search(text) or not _is_full(words, board)):
        return readings
    slots = [HOLE if word == "0" else word for word in words]
    if set(slots) <= {"+", "-", HOLE}:
        readings.update(feedback for feedback, _ in _drawn(slots, SIGNS, board))
    return readings


def _without_joiners(words: list[str]) -> list[str]:
    """Drop signs that only join: a dash among marks, the plus of `1b+2w`, the x of `2x black`."""
    counted = any(map(str.isdigit, words))
    summed = counted or set(words[1::2]) == {"+"}
    return [
        word
        for before, word, after in zip(["+", *words], words, [*words[1:], "+"], strict=False)
        if word not in ("-", "—")
        and not (word == "+" and summed and _SYMBOLS.isdisjoint((before, after)))
        and not (word == "x" and counted)
    ]


def _labelled(words: list[str], board: Board | None, language: Language) -> set[Feedback]:
    # Marks copied from a board have their counts behind them.
    stated = None
    if len(words) > 2 and "".join(words[-2:]).isdigit():
        words, stated = words[:-2], Feedback(int(words[-2]), int(words[-1]))
    plain: set[Feedback] = set()
    padded: set[Feedback] = set()
    for notation in notations(language):
        if notation.paired and not {BLACK, WHITE} <= set(map(notation.marks.get, words)):
            continue
        if stated is None:
            plain.update(_counted(words, notation))
        # One word alone, such as "exact", may be about the whole guess.
        if notation.drawn and (len(words) != 1 or len(words[0]) == 1 or words[0] in mixable()):
            for feedback, needs_full_row in _drawn(words, notation, board):
                (padded if needs_full_row else plain).add(feedback)
    readings = plain | padded if _is_full(words, board) else plain or _mixed(words)
    return readings if stated is None else readings & {stated}


def _counted(words: list[str], notation: Notation) -> Iterator[Feedback]:
    """`1b 2w` or `b1 w2`."""
    shape = "".join(word if word.isdigit() else notation.marks.get(word, "?") for word in words)
    if re.fullmatch(r"(\d[BW])+|([BW]\d)+", shape) and max(_tally(shape)) == 1:
        counts = dict(zip(re.findall("[BW]", shape), re.findall(r"\d", shape), strict=True))
        yield Feedback(int(counts.get(BLACK, 0)), int(counts.get(WHITE, 0)))


def _drawn(
    words: list[str], notation: Notation, board: Board | None
) -> Iterator[tuple[Feedback, bool]]:
    """Read one mark a peg, as in `BWW`. Also says if the reading holds only for a full row."""
    fits = len(words) <= (board.pegs if board else PEGS[-1])
    for padding in (None, *(PADDING.keys() & words if fits else ())):
        pegs = [word for word in words if word != padding]
        marks = "".join(notation.marks.get(peg, "?") for peg in pegs)
        if not words or "?" in marks or len(set(marks)) < len(set(pegs)):
            continue
        if padding in (None, HOLE) or (pegs and padding in notation.blanks):
            yield _tally(marks), False
        elif padding and (not pegs or PADDING[padding] in marks):
            yield _tally(marks), True


def _mixed(words: list[str]) -> set[Feedback]:
    """Marks of several notations, in a row that is too short for any of them to be padding."""
    marks = "".join(mixable().get(word, "?") for word in words)
    return {_tally(marks)} if marks and "?" not in marks else set()


def _is_full(words: list[str], board: Board | None) -> bool:
    return len(words) >= (board.pegs if board else _USUAL_PEGS)


def _tally(marks: str) -> Feedback:
    return Feedback(marks.count(BLACK), marks.count(WHITE))


def _unclear(typed: str, readings: list[Feedback]) -> Phrase:
    if readings:
        first, *_, second = (Typed(f"{black} {white}") for black, white in readings)
        return two_readings(typed, first, second)
    return phrase("I can't tell from {typed} which pegs you mean.", typed=Typed(typed))
