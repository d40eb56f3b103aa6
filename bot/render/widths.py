"""How wide text is on a phone, in pixels.

The figures are rounded up from Chromium at 390 px; tests/render/ holds rows to them.
"""

import unicodedata
from bisect import bisect
from itertools import accumulate

ROOM = 262  # inside a board's frame
EMOJI, SPACE = 20, 4.3
ELLIPSIS = 13

_LATIN = {
    4.0: "'",
    4.5: " !,.:;Jijl",
    5.0: "()`",
    5.5: "-[]",
    6.0: "Ift",
    6.5: "/\\{}",
    7.0: '"r',
    7.5: "?_",
    8.0: "csz",
    8.5: "FLvy",
    9.0: "*ESTkx|",
    9.5: "$+0123456789<=>XYZ^ae~",
    10.0: "PVbdghnopqu",
    10.5: "#ABCKR",
    12.0: "&DGHU",
    12.5: "N",
    13.0: "OQw…",
    13.5: "%",
    14.5: "@",
    15.0: "MW",
    15.5: "m",
    17: "ÆæŒœЖжШшЩщЮюЫыФфМ",
}
_WIDTHS = {character: pixels for pixels, characters in _LATIN.items() for character in characters}


def span(characters: int) -> float:
    """The width of a code span of so many characters."""
    return 10.2 + 8.5 * characters


def width(text: str) -> float:
    return sum(map(_width, text))


def within(text: str, room: float) -> str:
    """The text, cut with an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    fitting = bisect(list(accumulate(map(_width, text))), room - ELLIPSIS)
    return text[:fitting].rstrip() + "…"


def _width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 1  # not 0, or a name could be any length
    if character < "\u0590":  # Latin, Greek and Cyrillic
        return 10.5 if character.islower() or character.isdigit() else 12.5
    if unicodedata.category(character) == "Lo" and unicodedata.east_asian_width(character) == "W":
        return 16.5
    return 14 if character < "\u0980" else 24
