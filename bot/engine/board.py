"""A board: how many pegs and colors, and whether a color may repeat."""

import math
import random
from dataclasses import dataclass

from .code import LETTERS, NAMES, Code
from .refusals import BadSettings, IllegalMove

PEGS = range(2, 7)
COLORS = range(4, 11)


def check_range(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise BadSettings(f"`{name}` must be from {allowed[0]} to {allowed[-1]}, not {value}.")


@dataclass(frozen=True, slots=True)
class Board:
    pegs: int = 4
    colors: int = 6
    duplicates: bool = True

    def __post_init__(self) -> None:
        check_range("pegs", self.pegs, PEGS)
        check_range("colors", self.colors, COLORS)
        if not self.duplicates and self.colors < self.pegs:
            raise BadSettings(f"Without duplicates, {self.pegs} pegs need {self.pegs} colors.")

    def __str__(self) -> str:
        return f"{self.pegs}x{self.colors}" + ("" if self.duplicates else " no duplicates")

    @property
    def size(self) -> int:
        """How many codes there are."""
        return self.colors**self.pegs if self.duplicates else math.perm(self.colors, self.pegs)

    @property
    def default_tries(self) -> int:
        return self.pegs + self.colors - (0 if self.duplicates else 1)

    @property
    def palette(self) -> str:
        return ", ".join(f"{LETTERS[color]} {NAMES[color]}" for color in range(self.colors))

    def random_code(self, source: random.Random) -> Code:
        """A code drawn uniformly."""
        if self.duplicates:
            return tuple(source.randrange(self.colors) for _ in range(self.pegs))
        return tuple(source.sample(range(self.colors), self.pegs))

    def forbidden_repeat(self, colors: Code) -> str | None:
        """The name of a color that a row, whole or not, repeats against this board's rule."""
        if self.duplicates or len(set(colors)) == len(colors):
            return None
        return NAMES[max(colors, key=colors.count)]

    def check_color(self, color: int) -> None:
        if color >= self.colors:
            raise IllegalMove(
                f"This board has no {NAMES[color]} ({LETTERS[color]}). Use {self.palette}."
            )

    def check(self, code: Code) -> None:
        """Refuse a code that cannot be played on this board."""
        for color in code:
            self.check_color(color)
        if len(code) != self.pegs:
            raise IllegalMove(f"A row needs {self.pegs} pegs, and that is {len(code)}.")
        if repeated := self.forbidden_repeat(code):
            raise IllegalMove(
                f"This game has no duplicates, and {repeated} is repeated. "
                "Use each color at most once."
            )


BOARDS = tuple(
    Board(pegs, colors, duplicates)
    for duplicates in (True, False)
    for pegs in PEGS
    for colors in COLORS
    if duplicates or colors >= pegs
)
