"""Codes, and the names and letters of their colors."""

from typing import TypeAlias

Code: TypeAlias = tuple[int, ...]

LETTERS = "RGYBPOCNAW"
NAMES = ("red", "green", "yellow", "blue", "purple", "orange", "cyan", "none", "gray", "brown")


def to_letters(code: Code) -> str:
    return "".join(LETTERS[color] for color in code)


def from_letters(letters: str) -> Code:
    """The inverse of `to_letters`. What people type goes through `notation` instead."""
    return tuple(map(LETTERS.index, letters))
