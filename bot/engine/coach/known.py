"""Pencil marks: the colors possible in each slot, and the least and most of each color."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ..board import Board
from ..code import Code
from ..text.phrases import Listed, Pegs, Phrase, phrase


class InSlot(NamedTuple):
    slot: int
    color: int
    holds: bool = True


class Count(NamedTuple):
    color: int
    least: int = 0
    most: int | None = None


Fact: TypeAlias = InSlot | Count


class Known(NamedTuple):
    slots: tuple[frozenset[int], ...]
    least: tuple[int, ...]  # by color
    most: tuple[int, ...]

    @classmethod
    def nothing(cls, board: Board) -> "Known":
        slots = (frozenset(range(board.colors)),) * board.pegs
        most = board.pegs if board.duplicates else 1
        return cls(slots, (0,) * board.colors, (most,) * board.colors)

    @property
    def code(self) -> Code | None:
        """Once each slot has one color left."""
        settled = all(len(colors) == 1 for colors in self.slots)
        return tuple(min(colors) for colors in self.slots) if settled else None

    @property
    def pegs(self) -> Code:
        """Those that the code is sure to have."""
        return tuple(color for color, least in enumerate(self.least) for _ in range(least))

    @property
    def is_possible(self) -> bool:
        return all(self.slots) and all(map(int.__le__, self.least, self.most))

    @property
    def doubt(self) -> float:
        """A rough measure of what is still open, by which to prefer one step to another."""
        places = sum(math.log(len(colors) or 1) for colors in self.slots)
        return places - sum(self.least) / 2 + sum(self.most) / 100

    def has(self, slot: int, color: int) -> bool:
        return len(self.slots[slot]) == 1 and color in self.slots[slot]

    def places(self, color: int) -> list[int]:
        return [slot for slot, colors in enumerate(self.slots) if color in colors]

    def is_news(self, fact: Fact) -> bool:
        if isinstance(fact, Count):
            capped = fact.most is not None and fact.most < self.most[fact.color]
            return capped or fact.least > self.least[fact.color]
        if fact.holds:
            return not self.has(fact.slot, fact.color)
        return fact.color in self.slots[fact.slot]

    def after(self, facts: Iterable[Fact]) -> "Known":
        """It also does the bookkeeping that anyone can see in the marks, and that needs no step."""
        slots, least, most = list(self.slots), list(self.least), list(self.most)
        for fact in facts:
            if isinstance(fact, InSlot):
                one, colors = frozenset([fact.color]), slots[fact.slot]
                slots[fact.slot] = colors & one if fact.holds else colors - one
                continue
            least[fact.color] = max(least[fact.color], fact.least)
            if fact.most is not None:
                most[fact.color] = min(most[fact.color], fact.most)
            if fact.most == 0:
                slots = [colors - {fact.color} for colors in slots]
        possible = [color for colors in slots for color in colors]
        settled = [color for colors in slots if len(colors) == 1 for color in colors]
        return Known(
            tuple(slots),
            tuple([max(count, settled.count(color)) for color, count in enumerate(least)]),
            tuple([min(count, possible.count(color)) for color, count in enumerate(most)]),
        )


def peg(color: int) -> Pegs:
    """Without its name, which is long on a phone and for the blank peg would read as "no color"."""
    return Pegs((color,))


def is_true_of(fact: Fact, code: Code) -> bool:
    if isinstance(fact, InSlot):
        return (code[fact.slot] == fact.color) == fact.holds
    return fact.least <= code.count(fact.color) <= (len(code) if fact.most is None else fact.most)


def placed(pegs: Iterable[InSlot]) -> Listed:
    named = (phrase("{color} in slot {slot}", color=peg(c), slot=n + 1) for n, c, _ in pegs)
    return Listed(tuple(named))


def statements(facts: Iterable[Fact]) -> list[Phrase]:
    absent: list[Pegs] = []
    others = []
    for fact in facts:
        if isinstance(fact, Count) and fact.most == 0:
            absent.append(peg(fact.color))
        else:
            others.append(_statement(fact).given(color=peg(fact.color)))
    none = phrase("The code has no {colors}.", colors=Listed(tuple(absent), either=True))
    return [none] * bool(absent) + others


def _statement(fact: Fact) -> Phrase:
    match fact:
        case InSlot(slot, _, True):
            return phrase("Slot {slot} is {color}.", slot=slot + 1)
        case InSlot(slot):
            return phrase("Slot {slot} is not {color}.", slot=slot + 1)
        case Count(_, least, None):
            return phrase("The code has at least {count} {color}.", count=least)
        case Count(_, 0, most):
            return phrase("The code has at most {count} {color}.", count=most)
    return phrase("The code has exactly {count} {color}.", count=fact.most)
