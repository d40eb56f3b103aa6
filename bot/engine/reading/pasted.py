"""What is copied from Discord: emoji by name, and whole rows of a board."""

import re
from functools import cache
from typing import NamedTuple

from ..board import Board
from ..code import Feedback
from ..refusals import Unreadable
from ..text.languages import ENGLISH, Language
from ..text.phrases import phrase
from ..text.themes import themes
from .spellings import COVER, HOLE, shortcodes, theme_marks
from .text import KEYCAP, fold

_CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")
_TILES = re.compile(r":b(\d):\s*:w(\d):")
_TILE = re.compile(r":([bw])(\d):")
_SHORTCODE = re.compile(r"(?<![a-z]):([a-z_]{2,}):")
_COUNTS = rf"\d\s*·\s*\d(?!{KEYCAP})|(?:\d[^\W\d_]){{2}}"  # 1·2 or 1A2B
# "Row 2: red, blue; 1 exact, 0 misplaced", in any language that keeps the colon and semicolon.
_IN_WORDS = re.compile(
    r"(?=[^:]*[^\W\d_])[^\d:]*\d+[^\d:]*:"
    r"(?P<pegs>[^\d:;,、]+[,、][^\d:;]+|\s*\d(?:[,、]\s*\d)+\s*)(?:;(?P<answer>.*))?",
    re.DOTALL,
)
_SEVERAL = phrase("That is more than one row. Paste only one.")
EXPLAINED = phrase(
    "Row {row}: {blacks} in the right place, {whites} in the wrong place. "
    "The counts don't say which pegs."
)


class Row(NamedTuple):
    pegs: str
    answer: str  # empty if the row shows none, or more than one


def with_emoji(text: str) -> str:
    """Replace known emoji names in folded text by the emoji, and count tiles by counts."""
    if ":" not in text:
        return text
    text = _TILES.sub(r" \1·\2 ", _CUSTOM_EMOJI.sub(_without_id, text))
    text = _TILE.sub(lambda tile: f" {tile[2]}{'🔳' if tile[1] == 'b' else '🔲'} ", text)
    return _SHORTCODE.sub(lambda name: shortcodes().get(name[1], name[0]), text)


def pasted_row(text: str, board: Board | None) -> Row | None:
    """Split a row copied from a board. None if the text is not one; Unreadable if several."""
    if row := _IN_WORDS.fullmatch(text):
        if re.search(r":[^;]*[,、][^;]*;", row["answer"] or ""):
            raise Unreadable(_SEVERAL)
        # A name may follow, after another semicolon.
        answer = (row["answer"] or "").partition(";")[0]
        return Row(row["pegs"], answer if len(re.findall(r"\d", answer)) == 2 else "")
    peg, mark = _emoji()
    row = re.fullmatch(
        rf"\s*(?:(?P<number>\d{{1,3}})(?!{KEYCAP})|(?P<sign>[»?]))?\s*(?P<pegs>(?:{peg}\s*){{2,}})"
        rf"(?P<marks>(?:{mark}\s*)*)(?P<counts>{_COUNTS})?(?P<rest>.*)",
        text.replace("`", " "),
        re.DOTALL,
    )
    if not row:
        return None
    pegs = len(re.findall(peg, row["pegs"]))
    fits = board is None or pegs == board.pegs
    if not (row["counts"] or row["sign"] or (fits and (row["number"] or row["marks"]))):
        return None
    if re.search(rf"(?:{peg}\s*){{{pegs}}}", row["rest"]):
        raise Unreadable(_SEVERAL)
    # What follows may be a corrected answer, or a player's name that looks like more marks.
    unsure = re.search(_COUNTS if row["counts"] else rf"\d|{mark}|[⚫⚪⬛⬜]", row["rest"])
    return Row(row["pegs"], "" if unsure else row["marks"] + (row["counts"] or ""))


def explained_row(text: str, language: Language) -> Feedback | None:
    """The answer in a pasted copy of the EXPLAINED sentence, or None for any other text."""
    for spoken in (language, ENGLISH):
        counts, *rest = re.split("[.。]", "".join(fold(spoken.text(EXPLAINED)).split()))
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>\\d+)", re.escape(counts))
        ending = re.escape("".join(rest))
        if found := re.fullmatch(rf"{pattern}[.。]?(?:{ending}[.。]?)?", "".join(text.split())):
            return Feedback(int(found["blacks"]), int(found["whites"]))
    return None


def _without_id(emoji: re.Match[str]) -> str:
    """Another server's emoji stays whole, so that its name cannot pass for letters."""
    ours = emoji[1] in shortcodes() or _TILE.fullmatch(f":{emoji[1]}:")
    return f" :{emoji[1]}:" if ours else emoji[0]


@cache
def _emoji() -> tuple[str, str]:
    """Patterns for one slot of a row, and for one mark."""
    drawn = [theme for theme in themes().values() if not theme.spoken]
    pegs = {HOLE, COVER, *(fold(peg) for theme in drawn for peg in theme.pegs)}
    marks = {mark for both in theme_marks() for mark in both}
    return f"(?:{'|'.join(map(re.escape, pegs))})", f"(?:{'|'.join(map(re.escape, marks))})"
