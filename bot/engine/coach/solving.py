"""Strings techniques together: to a puzzle's answer, or as far as a game's rows allow."""

import itertools
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..board import Board
from ..code import Clue
from ..text.phrases import phrase
from . import techniques
from .known import Count, Fact, InSlot, Known, opposite, statements
from .techniques import Step, Technique

SUPPOSED_FOR = 3  # steps that follow a supposition, before the one at which it fails
WORK = 15_000  # rows that are read for one explanation: about half a second


class Link(NamedTuple):
    """One step of reasoning, with the pencil marks before and after it."""

    before: Known
    step: Step
    after: Known
    supposing: Fact | None = None  # what `before` takes for granted
    sure: Known | None = None  # if it ends a supposition: the marks from before that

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
        was = self.sure or self.before
        slots = (
            InSlot(n, min(colors)) for n, colors in enumerate(self.after.slots) if len(colors) == 1
        )
        return [one for one in slots if was.is_news(one) and one not in self.step.facts]


# What takes the marks further: one simple step, or a supposition from its start to its failure.
_Move: TypeAlias = list[Link]


class Progress(NamedTuple):
    """All that the techniques find in a game, row by row."""

    links: tuple[Link, ...]
    newest: int  # the index of the first link that the last row brought
    known: Known


@lru_cache(maxsize=64)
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
def solve(
    board: Board,
    clues: tuple[Clue, ...],
    known: Known | None = None,
    suppositions: float = math.inf,
) -> tuple[Link, ...]:
    """The steps to the one code that fits or, if it is not reached, as far as they go.

    They start from nothing, or from the marks at which `follow` stops.
    """
    rows, moves = _Rows(board, clues, compare=known is None), list[_Move]()
    start = known = known or Known.nothing(board)
    while True:
        moves += [[link] for link in rows.as_far_as_they_go(known)]
        known = moves[-1][-1].after if moves else start
        if known.code:
            return tuple(itertools.chain(*rows.shortened(start, moves)))
        suppositions -= 1
        if suppositions < 0 or not (best := max(rows.refuted(known), key=rows.worth, default=None)):
            return tuple(itertools.chain(*moves))
        moves.append(best)
        known = best[-1].after


def settling_supposition(board: Board, clues: tuple[Clue, ...], known: Known) -> list[Link]:
    """The shortest supposition whose failure settles a slot, or that a color is in or out."""

    def settles(move: _Move) -> bool:
        after = move[-1].after
        counts = zip((*known.least, *known.most), (*after.least, *after.most), strict=True)
        return bool(move[-1].settles) or any(bool(old) != bool(new) for old, new in counts)

    refuted = _Rows(board, clues, compare=False).refuted(known)
    return min(filter(settles, refuted), key=len, default=[])


class _Rows:
    """A game's rows, and what they prove. Once its work is spent, it supposes nothing more."""

    def __init__(self, board: Board, clues: Iterable[Clue], *, compare: bool = True) -> None:
        self._colors, self._work = board.colors, WORK
        self._clues = list(enumerate(clues, 1))
        pairs = itertools.combinations(self._clues, 2) if compare else ()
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

    def as_far_as_they_go(self, known: Known) -> list[Link]:
        links = []
        while not known.code:
            # What two rows prove does not depend on the marks, so it is news at most once.
            self._compared = [step for step in self._compared if step.beyond(known)]
            best = min(self._options(known), key=lambda link: link.after.doubt, default=None)
            if best is None:
                break
            links.append(best)
            known = best.after
        return links

    def refuted(self, known: Known) -> Iterator[_Move]:
        """Each supposition that fails soon enough."""
        doubts: list[Fact] = [
            InSlot(slot, color)
            for slot, colors in enumerate(known.slots)
            for color in sorted(colors)
        ]
        for color, (least, most) in enumerate(zip(known.least, known.most, strict=True)):
            doubts += [Count(color, least + 1)] * (least < min(most, 2))
            doubts += [Count(color, 0, 0)] * (not least)
        return filter(None, (self._refute(known, fact) for fact in doubts))

    def worth(self, move: _Move) -> float:
        """How much it clears up for each step, counting the simple ones that it opens."""
        onward = self.as_far_as_they_go(move[-1].after) if self._work > 0 else []
        return (move[0].before.doubt - [*move, *onward][-1].after.doubt) / len(move)

    def shortened(self, start: Known, moves: list[_Move]) -> list[_Move]:
        """The same solution without the moves that it does not need."""
        for index in reversed(range(len(moves) - 1)):
            known = moves[index - 1][-1].after if index else start
            later = self._replayed(known, moves[index + 1 :])
            if later and sum(map(len, later)) < sum(map(len, moves[index:])):
                moves = [*moves[:index], *later]
        return moves

    def _options(self, known: Known) -> Iterator[Link]:
        self._work -= len(self._clues)
        by_row = (step for row in self._clues for step in techniques.from_row(known, *row))
        compared = filter(None, (step.beyond(known) for step in self._compared))
        for step in itertools.chain(techniques.from_marks(known), by_row, compared):
            yield Link(known, step, known.after(step.facts))

    def _refute(self, sure: Known, fact: Fact) -> _Move | None:
        """Follow the supposition by the steps that narrow most, until a row breaks."""
        if self._work <= 0 or not (sure.is_news(fact) and sure.is_news(opposite(fact))):
            return None
        (supposed,) = statements([fact], no_repeats=sure.has_no_repeats)
        because = phrase("What if this were so? {fact} Let's see what follows.", fact=supposed)
        path = list[Link]()
        ways = [Link(sure, Step(Technique.SUPPOSE, because, (fact,)), sure.after([fact]))]
        while ways := [link for link in ways if link.after.is_possible]:
            for link in ways:
                if failure := self._failure(sure, fact, link.after):
                    return [*path, link, failure]
            path.append(min(ways, key=lambda link: link.after.doubt))
            if len(path) > SUPPOSED_FOR:
                break
            ways = [link._replace(supposing=fact) for link in self._options(path[-1].after)]
        return None

    def _failure(self, sure: Known, supposed: Fact, known: Known) -> Link | None:
        self._work -= len(self._clues) // 3
        for row, clue in self._clues:
            if why := techniques.clash(known, row, clue):
                because = phrase("{clash} So what we supposed is false.", clash=why)
                step = Step(Technique.SUPPOSE, because, (opposite(supposed),), (row,))
                return Link(known, step, sure.after(step.facts), supposed, sure)
        return None

    def _replayed(self, known: Known, moves: Iterable[_Move]) -> list[_Move] | None:
        """The same moves from other marks, if they still reach the code."""
        replayed = []
        for first, *_ in moves:
            old = first.step
            move = self._refute(known, old.facts[0]) if first.supposes else self._again(known, old)
            if move:
                replayed.append(move)
                known = move[-1].after
            if known.code:
                return replayed
        return None

    def _again(self, known: Known, old: Step) -> _Move | None:
        if len(old.rows) == 1:
            steps = techniques.from_row(known, *self._clues[old.rows[0] - 1])
        else:
            steps = filter(None, [old.beyond(known)]) if old.rows else techniques.from_marks(known)
        step = next((step for step in steps if step.technique is old.technique), None)
        return step and [Link(known, step, known.after(step.facts))]
