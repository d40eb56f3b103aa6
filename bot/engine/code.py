"""Codes, their colors, and the black and white pegs that a guess gets."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Code: TypeAlias = tuple[int, ...]

LETTERS, DIGITS = "RGYBPOCNAW", "1234567890"
NAMES = ("red", "green", "yellow", "blue", "purple", "orange", "cyan", "blank", "gray", "brown")


def to_letters(code: Code) -> str:
    return "".join(LETTERS[color] for color in code)


def from_letters(letters: str) -> Code:
    """The inverse of `to_letters`. What people type goes through `reading` instead."""
    return tuple(map(LETTERS.index, letters))


def pattern_of(code: Code) -> Code:
    """One code that stands for all those that repeat their colors as often as this one."""
    repeats = sorted(map(code.count, set(code)))
    return tuple(color for color, times in enumerate(repeats) for _ in range(times))


class Feedback(NamedTuple):
    """The answer to a guess: pegs in the right place (black), and in the wrong place (white)."""

    black: int
    white: int


class Clue(NamedTuple):
    """A guess and the pegs it got."""

    guess: Code
    feedback: Feedback


def score(secret: Code, guess: Code) -> Feedback:
    black = sum(hidden == played for hidden, played in zip(secret, guess, strict=True))
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Feedback(black, matches - black)


def first_broken(clues: Sequence[Clue], code: Code) -> int | None:
    """The number, from 1, of the first clue that rules the code out, or None if it fits all."""
    broken = (n for n, clue in enumerate(clues, 1) if score(code, clue.guess) != clue.feedback)
    return next(broken, None)
