"""A board: how many pegs and colors, and whether a color may repeat."""

import math
import random
from dataclasses import dataclass

from .code import Code
from .refusals import BadSettings, IllegalMove, Refusal
from .text.phrases import Color, Palette, phrase

PEGS = range(2, 7)
COLORS = range(4, 11)


def check_range(name: str, value: int, allowed: range, kind: type[Refusal] = BadSettings) -> None:
    if value not in allowed:
        raise kind(
            phrase(
                "`{option}` must be from {least} to {most}, not {value}.",
                option=name,
                least=allowed[0],
                most=allowed[-1],
                value=value,
            )
        )


@dataclass(frozen=True, slots=True)
class Board:
    """The size of a code, and whether a color may repeat. Raises BadSettings if out of range."""

    pegs: int = 4
    colors: int = 6
    duplicates: bool = True

    def __post_init__(self) -> None:
        check_range("pegs", self.pegs, PEGS)
        check_range("colors", self.colors, COLORS)
        if not self.duplicates and self.colors < self.pegs:
            raise BadSettings(
                phrase("Without duplicates, {pegs} pegs need {pegs} colors.", pegs=self.pegs)
            )

    def __str__(self) -> str:
        return f"{self.pegs}x{self.colors}" + ("" if self.duplicates else " no duplicates")

    @property
    def size(self) -> int:
        """How many codes there are."""
        return self.colors**self.pegs if self.duplicates else math.perm(self.colors, self.pegs)

    @property
    def default_tries(self) -> int:
        return self.pegs + self.colors - (0 if self.duplicates else 1)

    def random_code(self, source: random.Random) -> Code:
        """A code drawn uniformly."""
        if self.duplicates:
            return tuple(source.randrange(self.colors) for _ in range(self.pegs))
        return tuple(source.sample(range(self.colors), self.pegs))

    def repeated(self, colors: Code) -> Color | None:
        """A color that a whole or partial row repeats although the board forbids it, or None."""
        if self.duplicates or len(set(colors)) == len(colors):
            return None
        return Color(max(colors, key=colors.count))

    def check(self, code: Code) -> None:
        """Raise IllegalMove if the code cannot be played on this board."""
        for color in code:
            check_range("color", color, range(COLORS[-1]), IllegalMove)
            if color >= self.colors:
                raise IllegalMove(
                    phrase(
                        "This board has no {color}. Use {palette}.",
                        color=Color(color),
                        palette=Palette(self.colors),
                    )
                )
        if len(code) != self.pegs:
            raise IllegalMove(
                phrase("A row needs {pegs} pegs, and that is {got}.", pegs=self.pegs, got=len(code))
            )
        if color_twice := self.repeated(code):
            raise IllegalMove(
                phrase(
                    "This game has no duplicates, and {color} is repeated. Use each at most once.",
                    color=color_twice,
                )
            )


CLASSIC, BULLS_AND_COWS = Board(4, 6), Board(4, 10, duplicates=False)
BOARDS = tuple(
    Board(pegs, colors, duplicates)
    for duplicates in (True, False)
    for pegs in PEGS
    for colors in COLORS
    if duplicates or colors >= pegs
)
