"""Pencil marks: the colors possible in each slot, and the least and most of each color."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ..board import Board
from ..code import Code
from ..text.phrases import Listed, Pegs, Phrase, phrase


class InSlot(NamedTuple):
    """The fact that a slot holds a color or, if `holds` is false, that it does not."""

    slot: int
    color: int
    holds: bool = True


class Count(NamedTuple):
    color: int
    least: int = 0
    most: int | None = None


Fact: TypeAlias = InSlot | Count

_NONE, _HAS = phrase("The code has no {colors}."), phrase("The code has {colors}.")
# Translators: in these three, {colors} is a list of pegs, each with its count.
_EXACTLY = phrase("The code has exactly {colors}.")
_AT_LEAST = phrase("The code has at least {colors}.")
_AT_MOST = phrase("The code has at most {colors}.")


class Known(NamedTuple):
    """What has been deduced about the code so far: a player's pencil marks."""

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
        """The code, once each slot has one color left, and None until then."""
        settled = all(len(colors) == 1 for colors in self.slots)
        return tuple(min(colors) for colors in self.slots) if settled else None

    @property
    def pegs(self) -> Code:
        """The pegs that the code is sure to have, in color order."""
        return tuple(color for color, least in enumerate(self.least) for _ in range(least))

    @property
    def has_no_repeats(self) -> bool:
        return max(self.most) == 1

    @property
    def is_possible(self) -> bool:
        fits = sum(self.least) <= len(self.slots) <= sum(self.most)
        return fits and all(self.slots) and all(map(int.__le__, self.least, self.most))

    @property
    def doubt(self) -> float:
        """A rough measure of how much is still unknown, used to rank steps."""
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
        """The marks with these facts added, and each color's counts made to fit the slots."""
        slots, least, most = list(self.slots), list(self.least), list(self.most)
        for fact in facts:
            if isinstance(fact, InSlot):
                one, colors = frozenset([fact.color]), slots[fact.slot]
                if fact.holds and self.has_no_repeats:  # this needs no step of its own
                    slots = [others - one for others in slots]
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
    """A color to show as a peg, without its name: names are long, and "blank" misleads."""
    return Pegs((color,))


def is_true_of(fact: Fact, code: Code) -> bool:
    if isinstance(fact, InSlot):
        return (code[fact.slot] == fact.color) == fact.holds
    return fact.least <= code.count(fact.color) <= (len(code) if fact.most is None else fact.most)


def opposite(fact: Fact) -> Fact:
    """Of a color in a slot, of at least so many pegs of a color, or of none."""
    if isinstance(fact, InSlot):
        return fact._replace(holds=False)
    return Count(fact.color, 0, fact.least - 1) if fact.least else Count(fact.color, 1)


def placed(pegs: Iterable[InSlot]) -> Listed:
    """The pegs as a list to put in a sentence: "red in slot 1 and blue in slot 3"."""
    named = (phrase("{color} in slot {slot}", color=peg(c), slot=n + 1) for n, c, _ in pegs)
    return Listed(tuple(named))


def statements(facts: Iterable[Fact], *, no_repeats: bool = False) -> list[Phrase]:
    """The facts in words: a sentence for each kind of count, then one for each slot fact."""
    said, counts = [], dict[Phrase, list[object]]()
    for fact in facts:
        if isinstance(fact, InSlot):
            text = (
                phrase("Slot {slot} is {color}.")
                if fact.holds
                else phrase("Slot {slot} is not {color}.")
            )
            said.append(text.given(slot=fact.slot + 1, color=peg(fact.color)))
        elif fact.most == 0:
            counts.setdefault(_NONE, []).append(peg(fact.color))
        elif no_repeats and fact.least:
            counts.setdefault(_HAS, []).append(peg(fact.color))
        else:
            text = _AT_LEAST if fact.most is None else _EXACTLY if fact.least else _AT_MOST
            counts.setdefault(text, []).append(so_many(fact.most or fact.least, fact.color))
    listed = (
        text.given(colors=Listed(tuple(of), either=text is _NONE)) for text, of in counts.items()
    )
    return [*listed, *said]


def so_many(count: int, color: int) -> Phrase:
    # Translators: a number of pegs of one kind. The sign keeps the count apart from a digit.
    return phrase("{count}×{color}", count=count, color=peg(color))
