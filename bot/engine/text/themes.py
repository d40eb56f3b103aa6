"""What stands for colors and feedback pegs."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from ..code import LETTERS
from ..data import data_folder

DEFAULT_THEME = "classic"  # wherever the bot's own pegs cannot be shown
OWN_THEME = "letters"
COUNTS = range(7)
# The blank peg is qN: hosts have a different image uploaded as pN, which Discord cannot replace.
PEG_IMAGES = tuple("qN" if letter == "N" else f"p{letter}" for letter in LETTERS)


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    pegs: tuple[str, ...]
    black: str = ""  # none where a score is written or spoken
    white: str = ""
    # Text, not emoji: it takes the color of the client's theme, and cannot pass for a peg.
    hole: str = "◯"
    cover: str = "🔒"
    names: str = "colors"  # what its pegs are called after: colors, shapes or digits
    tiles: tuple[tuple[str, ...], ...] = ()  # for black and for white, one for each count
    spoken: bool = False  # its rows are sentences, for screen readers


@cache
def themes() -> dict[str, Theme]:
    """The themes in data/themes.json, by name. They need no uploaded emoji."""
    described = json.loads((data_folder() / "themes.json").read_text(encoding="utf-8"))
    return {
        name: Theme(name, **theme | {"pegs": tuple(theme["pegs"])})
        for name, theme in described.items()
    }


def own_theme(emoji: Mapping[str, str]) -> Theme:
    """The theme of the bot's uploaded emoji, given by the names of the images in data/pegs/."""
    return Theme(
        OWN_THEME,
        tuple(emoji[name] for name in PEG_IMAGES),
        emoji["bk"],
        emoji["wh"],
        emoji["ho"],
        emoji["cv"],
        tiles=tuple(tuple(emoji[f"{mark}{count}"] for count in COUNTS) for mark in "bw"),
    )


def in_classic(text: str) -> str:
    """Replace the bot's uploaded emoji in the text with the classic theme's."""
    classic = themes()[DEFAULT_THEME]
    names = dict(zip(PEG_IMAGES, classic.pegs, strict=True))
    names |= {"bk": classic.black, "wh": classic.white, "ho": classic.hole, "cv": classic.cover}
    for count in COUNTS:
        names |= {f"b{count}": f"{classic.black}{count}", f"w{count}": f"{classic.white}{count}"}
    return re.sub(r"<:(\w+):\d+>", lambda emoji: names.get(emoji[1], "?"), text)
