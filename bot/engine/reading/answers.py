"""Reads an answer in a few forms that are certain, and refuses all the rest."""

import re
from collections.abc import Set

from ..board import PEGS, Board
from ..code import Feedback
from ..refusals import Unreadable
from ..text.languages import Language
from ..text.phrases import Typed, phrase
from .notations import Word, namings, pairs, vocabulary
from .pasted import explained_row, pasted_row, with_emoji
from .spellings import HOLE, theme_marks
from .text import KEYCAP, fold, two_readings, word_around

_HOW = phrase("Type two numbers, like `1 2`: right place, then wrong place.")
_SEPARATORS = "-—,;:./\\|=·・、。،؛'‘’«»"
_WRAPPING = re.compile(
    r"(?s)(\*\*+|\*(?![-+\s]*\*))(.+)\1|[«»](.+)[«»]"  # in pairs only: `*+*` and `»` may be marks
    r"""|\|\||["“”„`_()[\]{}「」『』【】《》]|\B['‘’]|['‘’]\B"""
)
_PLAIN_SIGNS = str.maketrans("−‐‒–➖➕", "-----+", KEYCAP)

# Ways to draw an answer. Each is the exact mark, the misplaced mark, and any padding marks.
_ROWS = ("bw-.", "⚫⚪")
# These marks could also be a code or empty slots. They count only in a row that has an exact
# mark, and fewer marks than the board has pegs.
_SHORT_ROWS = ("🔴⚪", "●○", "+-", "🟩🟨⬛⬜")

# The forms in words, as patterns of `Word.kind`.
_BARE = re.compile(r"d&?d|n&?n")
_NOTHING = re.compile(r"[dnz]c?")
_COUNTED = re.compile(
    r"[dn]c*pc*|pc*[dn]c*"  # one peg: `2 white`, but not `no white`, which says nothing of black
    r"|[dnz]c*pc*&?[dnz]c*pc*|pc*[dnz]c*&?pc*[dnz]c*"
)

_SIGNED = re.compile(r"([+-]\d)[,;/、]*([+-]\d)|(\d[+-])[,;/、]*(\d[+-])")
# A sign that does not join two words or numbers may be a minus, or stand for a peg.
_STRAY_SIGN = re.compile("(?<!{0})[-—+]|[-—+](?!{0})".format(f"[^+{re.escape(_SEPARATORS)}]"))


def read_answer(typed: str, board: Board | None, language: Language, *, digits: bool) -> Feedback:
    text = with_emoji(fold(typed))
    while _WRAPPING.search(text):
        text = _WRAPPING.sub(r" \2\3 ", text)
    if explained := explained_row(text, language):
        return explained
    if row := pasted_row(text, board):
        if not row.answer:
            raise Unreadable(phrase("That row does not show one answer."), _HOW)
        text = row.answer
    text = text.translate(_PLAIN_SIGNS).strip()
    readings = _as_signs(text) or _as_marks(text, board, language)
    readings = readings or _as_words(text, language, namings(language, digits))
    if len(readings) == 1:
        return readings.pop()
    if readings:
        first, *_, last = (Typed(f"{b} {w}") for b, w in sorted(readings, reverse=True))
        raise Unreadable(two_readings(typed, first, last), _HOW)
    raise Unreadable(
        phrase("I can't tell from {typed} which pegs you mean.", typed=Typed(typed)), _HOW
    )


def _as_signs(text: str) -> set[Feedback]:
    """`+1 -2` or `2- 1+`."""
    found = _SIGNED.fullmatch("".join(text.split()).strip(".。!"))
    parts = filter(None, found.groups()) if found else ()
    counts = {"+" in part: int(part.strip("+-")) for part in parts}
    return {Feedback(counts[True], counts[False])} if len(counts) == 2 else set()


def _as_marks(text: str, board: Board | None, language: Language) -> set[Feedback]:
    """`BWW`, or a board's marks, which may have their counts behind them."""
    found = re.fullmatch(r"(\D+)(?:(\d)·(\d))?", re.sub(r"[\s,]", "", text))
    if not found:
        return set()
    row, pegs = found[1], (board or Board()).pegs
    if row == HOLE * pegs and not found[2]:
        return {Feedback(0, 0)}
    short = (m for m in _SHORT_ROWS if m[0] in row and row.count(m[0]) + row.count(m[1]) < pegs)
    readings = {
        Feedback(row.count(exact), row.count(misplaced))
        for exact, misplaced, *padding in map(list, (*_ROWS, *theme_marks(), *short))
        if {exact, misplaced} & set(row) and set(row) <= {exact, misplaced, HOLE, *padding}
    }
    if HOLE in row and len(row) > (board.pegs if board else PEGS[-1]):
        return set()  # several rows from Share
    if found[2]:
        return readings & {Feedback(int(found[2]), int(found[3]))}
    # The same letters may be other pegs in the player's language, as `bb` is in Spanish.
    letters = set(filter(str.isalpha, row))
    return readings and readings | {
        Feedback(row.count(exact), row.count(misplaced))
        for exact, misplaced in pairs(language)
        if letters and letters <= {exact, misplaced}
    }


def _as_words(text: str, language: Language, named: Set[tuple[str, str]]) -> set[Feedback]:
    """Two numbers, a word for none, or counts with the names of their pegs."""
    text = text.rstrip("! ")
    words = _words(text, language)
    kinds = "".join(word.kind for word in words)
    counts = [word.number for word in words if word.kind in "dnz"]
    if _STRAY_SIGN.search("".join(text.split())):
        return set()
    # Run together, two numbers in words are an estimate: 两三 is "two or three".
    if _BARE.fullmatch(kinds) and (kinds != "nn" or not text.isalpha()):
        return {Feedback(*counts)}
    if _NOTHING.fullmatch(kinds) and counts == [0]:
        return {Feedback(0, 0)}
    if not _COUNTED.fullmatch(kinds):
        return set()
    names = [word.form for word in words if word.kind == "p"]
    # "" stands for the peg that was left out, of which there are none.
    first, second, *_ = *zip(names, counts, strict=True), ("", 0)
    return {
        Feedback(blacks, whites)
        for (black, blacks), (white, whites) in ((first, second), (second, first))
        if (black, white) in named
    }


def _words(text: str, language: Language) -> list[Word]:
    words = []
    for found, word in vocabulary(language).scan(text):
        around = text[: found.start()][-1:] + text[found.end() :][:1]
        # A peg's initial must not touch other letters, or `bone` would read as `b one`.
        if word and not (word.kind == "p" and _is_initial(word.form) and around.islower()):
            words.append(word)
        elif found[0] not in _SEPARATORS:
            unknown = Typed(word_around(found))
            raise Unreadable(phrase("I can't read {typed} as pegs.", typed=unknown), _HOW)
    return words


def _is_initial(form: str) -> bool:
    return len(form) == 1 and form.islower()
