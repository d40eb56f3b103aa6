"""Strings techniques together: to a puzzle's answer, or as far as a game's rows allow."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..board import Board
from ..code import Clue
from ..text.phrases import phrase
from . import techniques
from .known import InSlot, Known, peg
from .techniques import Step, Technique

SUPPOSED_FOR = 2  # a supposition is followed for at most this many steps, to a contradiction


class Link(NamedTuple):
    """One step of reasoning, with the pencil marks before and after it."""

    before: Known
    step: Step
    after: Known
    supposing: InSlot | None = None  # what `before` takes for granted

    @property
    def gain(self) -> float:
        return self.before.doubt - self.after.doubt

    @property
    def supposes(self) -> bool:
        """Whether it begins a supposition, and so proves nothing yet."""
        return self.step.technique is Technique.SUPPOSE and self.supposing is None

    @property
    def settles(self) -> list[InSlot]:
        """The slots that the step narrows to one color, though its facts do not name that."""
        slots = (
            InSlot(n, min(colors)) for n, colors in enumerate(self.after.slots) if len(colors) == 1
        )
        if self.step.technique is Technique.SUPPOSE:  # nothing but its own slot has changed
            return [one for one in slots if self.supposing and one.slot == self.supposing.slot]
        return [one for one in slots if self.before.is_news(one) and one not in self.step.facts]


class Progress(NamedTuple):
    """All that the techniques find in a game, row by row."""

    links: tuple[Link, ...]
    newest: int  # the index of the first link that the last row brought
    known: Known


@lru_cache(maxsize=256)  # a guided board is drawn again with each peg entered
def follow(board: Board, clues: tuple[Clue, ...]) -> Progress:
    """Apply the techniques after each row in turn, as far as they go without supposing."""
    known, links, newest, rows = Known.nothing(board), list[Link](), 0, _Rows(board, ())
    for clue in clues:
        newest = len(links)
        if known.code:
            continue
        if any(step.beyond(known) for step in rows.add(clue, known)):
            links += rows.as_far_as_they_go(known)
            known = links[-1].after
    return Progress(tuple(links), newest, known)


@lru_cache(maxsize=64)
def solve(board: Board, clues: tuple[Clue, ...]) -> tuple[Link, ...]:
    """The steps to the one code that fits or, if it is not reached, as far as they go."""
    rows, nothing = _Rows(board, clues), Known.nothing(board)
    links = rows.as_far_as_they_go(nothing)
    stuck = links[-1].after if links else nothing
    if stuck.code:
        return rows.shortened(nothing, links)
    for detour in rows.suppositions(stuck):
        onward = rows.as_far_as_they_go(detour[-1].after)
        if (onward or detour)[-1].after.code:
            return (*links, *detour, *rows.shortened(detour[-1].after, onward))
    return tuple(links)


class _Rows:
    def __init__(self, board: Board, clues: Iterable[Clue]) -> None:
        self._colors = board.colors
        self._clues = list(enumerate(clues, 1))
        pairs = itertools.combinations(self._clues, 2)
        self._compared = [
            step for pair in pairs for step in techniques.from_pair(board.colors, *pair)
        ]

    def add(self, clue: Clue, known: Known) -> list[Step]:
        """Add a row, and return the steps that use it."""
        new = (len(self._clues) + 1, clue)
        compared = [
            step for old in self._clues for step in techniques.from_pair(self._colors, old, new)
        ]
        self._clues.append(new)
        self._compared += compared
        return [*techniques.from_row(known, *new), *compared]

    def options(self, known: Known) -> Iterator[Link]:
        by_row = (step for row in self._clues for step in techniques.from_row(known, *row))
        compared = filter(None, (step.beyond(known) for step in self._compared))
        for step in itertools.chain(techniques.from_marks(known), by_row, compared):
            yield Link(known, step, known.after(step.facts))

    def as_far_as_they_go(self, known: Known) -> list[Link]:
        links = []
        while not known.code and (
            best := min(self.options(known), key=lambda link: link.after.doubt, default=None)
        ):
            links.append(best)
            known = best.after
        return links

    def shortened(self, start: Known, links: Sequence[Link]) -> tuple[Link, ...]:
        """The same solution without the steps that it does not need."""
        for index in reversed(range(len(links) - 1)):
            known = links[index - 1].after if index else start
            if (later := self._replayed(known, links[index + 1 :])) is not None:
                links = [*links[:index], *later]
        return tuple(links)

    def suppositions(self, known: Known) -> Iterator[list[Link]]:
        """Ways to rule out one of a slot's last two colors, the shortest first."""
        doubtful = [
            InSlot(n, c) for n, two in enumerate(known.slots) if len(two) == 2 for c in sorted(two)
        ]
        paths = [(fact, [_suppose(known, fact)]) for fact in doubtful]
        for further in range(SUPPOSED_FOR + 1):
            standing = []
            for fact, path in paths:
                if failure := self._failure(known, fact, path[-1].after):
                    yield [*path, failure]
                elif further < SUPPOSED_FOR:
                    standing.append((fact, path))
            paths = [
                (fact, [*path, link._replace(supposing=fact)])
                for fact, path in standing
                for link in self.options(path[-1].after)
                if link.after.is_possible
            ]

    def _failure(self, sure: Known, supposed: InSlot, known: Known) -> Link | None:
        for row, clue in self._clues:
            if why := techniques.clash(known, row, clue):
                because = phrase("{clash} So what we supposed is false.", clash=why)
                step = Step(Technique.SUPPOSE, because, (supposed._replace(holds=False),), (row,))
                return Link(known, step, sure.after(step.facts), supposed)
        return None

    def _replayed(self, known: Known, links: Iterable[Link]) -> list[Link] | None:
        """The same steps from other marks, if they still reach the code."""
        replayed = []
        for _, old, *_ in links:
            if len(old.rows) == 1:
                steps = techniques.from_row(known, *self._clues[old.rows[0] - 1])
            else:
                steps = (
                    filter(None, [old.beyond(known)]) if old.rows else techniques.from_marks(known)
                )
            if step := next((step for step in steps if step.technique is old.technique), None):
                replayed.append(Link(known, step, known := known.after(step.facts)))
            if known.code:
                return replayed
        return None


def _suppose(known: Known, fact: InSlot) -> Link:
    because = phrase(
        "No row gets us further by itself. Slot {slot} has two colors left, so suppose that it is "
        "{color}, and see what follows.",
        slot=fact.slot + 1,
        color=peg(fact.color),
    )
    return Link(known, Step(Technique.SUPPOSE, because, (fact,)), known.after([fact]))
