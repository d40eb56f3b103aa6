"""How wide text is on a phone, in pixels, and names cut to fit.

The figures are rounded up from Chromium at 390 px; tests/render/ holds rows to them.
"""

import os
import re
import unicodedata
from functools import lru_cache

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
# Letters and signs that are drawn as nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_JOINERS = "\u200c\u200d"  # Persian words and some emoji need them
# Single characters that are drawn as wide as a word.
_HUGE = re.compile("[\u2e3a\u2e3b\ua9c1-\ua9c5\ufdf0-\ufdfd\U00012000-\U0001254f]")
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")


def span(characters: int) -> float:
    """A code span."""
    return 10.2 + 8.5 * characters


def width(text: str) -> float:
    return sum(map(_width, text))


def inert(name: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", name)


@lru_cache(maxsize=4096)
def told_apart(members: tuple[tuple[int, str], ...], room: float) -> dict[int, str]:
    """Each name on one line, and like no other. It is empty if none of it can be shown."""
    whole = {member: _shown(name) for member, name in members}
    cut = {member: within(name, room) for member, name in whole.items()}
    labels: dict[int, str] = {}
    taken = set()
    for member, name in whole.items():
        alike = {whole[other] for other in whole if cut[other] == cut[member]}
        if len(alike) > 1:  # they differ only past the cut, so what they share goes instead
            shared = os.path.commonprefix(list(alike))  # noqa: RUF071
            start = shared.rfind(" ") + 1
            if len({within("…" + other[start:], room) for other in alike}) < len(alike):
                start = max(len(shared) - 1, 0)
            name = "…" + name[start:] if start else name
        label, count = within(name, room), 1
        while label and _as_seen(label) in taken:
            count += 1
            label = within(name, room - width(f" ({count})")) + f" ({count})"
        taken.add(_as_seen(label))
        right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in label)
        labels[member] = f"\u2068{label}\u2069" if right_to_left else label
    return labels


def within(text: str, room: float) -> str:
    if width(text) <= room:
        return text
    while text and width(text) > room - ELLIPSIS:
        text = text[:-1].rstrip()
    return text + "…"


def _shown(name: str) -> str:
    plain = unicodedata.normalize("NFC", _BLANK.sub(" ", _HUGE.sub("", name)))
    # Marks stacked on a letter spill into other rows, and controls could turn a row around.
    kept = (c for c in " ".join(plain.split()) if c.isprintable() or c in _JOINERS)
    return re.sub("[\u0300-\u036f]", "", "".join(kept)).strip(f" {_JOINERS}")


def _as_seen(label: str) -> str:
    return "".join(c for c in label if c not in _JOINERS and unicodedata.category(c) != "Mn")


def _width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if unicodedata.category(character) == "Mn" or character in _JOINERS:
        return 1  # not nothing, or a name could be any length
    if character < "\u0590":  # Latin, Greek and Cyrillic
        return 10.5 if character.islower() or character.isdigit() else 12.5
    if unicodedata.category(character) == "Lo" and unicodedata.east_asian_width(character) == "W":
        return 16.5
    return 14 if character < "\u0980" else 24
