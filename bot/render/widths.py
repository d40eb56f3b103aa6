"""How wide text is on a phone, in pixels, and names cut to fit.

The figures are rounded up from Chromium at 390 px; tests/render/ holds rows to them.
"""

import re
import unicodedata
from functools import lru_cache

ROOM = 262  # inside a board's frame
EMOJI, SPACE = 20, 4.3
ELLIPSIS = 13

_NARROW, _WIDE = "iIjl.,:;'|!` ", "mMwW@%&OQÆæŒœЖжШшЩщЮюЫыФфМ"
# Single characters that are drawn as wide as a word.
_HUGE = re.compile("[\u2e3a\u2e3b\ua9c1-\ua9c5\ufdf0-\ufdfd\U00012000-\U0001254f]")
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")


def span(characters: int) -> float:
    """A code span."""
    return 10.2 + 8.5 * characters


def width(text: str) -> float:
    return sum(map(_width, text))


@lru_cache(maxsize=4096)
def name_within(name: str, room: float) -> str:
    """A member's name as inert text on one line. Empty if none of it can be shown."""
    return _MARKUP.sub(r"\\\g<0>", label_within(name, room))


def label_within(name: str, room: float) -> str:
    """The same for a button, where nothing formats."""
    plain = unicodedata.normalize("NFC", " ".join(_HUGE.sub("", name).split()))
    # Marks stacked on a letter spill into other rows, and controls could turn a row around.
    shown = re.sub("[\u0300-\u036f]", "", "".join(c for c in plain if c.isprintable())).strip()
    if width(shown) > room:
        while shown and width(shown) > room - ELLIPSIS:
            shown = shown[:-1].rstrip()
        shown += "…"
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in shown)
    return f"\u2068{shown}\u2069" if right_to_left else shown


def _width(character: str) -> float:
    if character in _NARROW:
        return 5
    if character in "frt":
        return 7
    if character in "aceksvxyz":
        return 9.2
    if character in _WIDE:
        return 17
    if unicodedata.category(character) == "Mn":
        return 1  # not nothing, or a name could be any length
    if character < "\u0590":  # Latin, Greek and Cyrillic
        return 10.5 if character.islower() or character.isdigit() else 12.5
    if unicodedata.category(character) == "Lo" and unicodedata.east_asian_width(character) == "W":
        return 16.5
    return 14 if character < "\u0980" else 24
