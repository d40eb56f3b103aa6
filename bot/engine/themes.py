"""The emoji that stand for colors and feedback pegs."""

import json
from dataclasses import dataclass
from functools import cache

from .data import data_folder

DEFAULT_THEME = "classic"


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    pegs: tuple[str, ...]
    black: str
    white: str


@cache
def themes() -> dict[str, Theme]:
    described = json.loads((data_folder() / "themes.json").read_text(encoding="utf-8"))
    return {
        name: Theme(name, tuple(theme["pegs"]), theme["black"], theme["white"])
        for name, theme in described.items()
    }
