"""What a person could work out from the clues, a step at a time, and from which rows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import LETTERS, Clue
from ..solver.codes import Codes, all_codes, answer_number
from ..text.phrases import Color, Listed, Pegs, Phrase, phrase, plural
from .deductions import About, Deduction, Marks, news

Test: TypeAlias = Callable[[Codes], NDArray[np.bool_]]

MOST_COMBINED = 3  # every set of up to so many rows is tried; a larger one is found greedily
LATEST = 10  # the rows that those sets are drawn from
WORK = 60_000_000  # codes looked at in trying them, for one walk
CALL_WORK = 8_000  # the overhead of each look
SAMPLE = 2_000  # codes enough to tell which test rules out most


@dataclass(frozen=True, slots=True)
class Reason:
    """One step. Its deductions are true of every code that fits its rows and the steps named."""

    deductions: tuple[Deduction, ...]
    rows: tuple[int, ...]  # numbered from 1; none if it follows from earlier steps alone
    leans_on: tuple[int, ...] = ()  # earlier steps of the same list, numbered from 1


class Finding(NamedTuple):
    deduction: Deduction
    rows: tuple[int, ...]
    known: int  # how many findings it may lean on


def reasons(board: Board, clues: Sequence[Clue]) -> list[Reason]:
    """The steps to all that the clues settle, easiest first. With one code left, the solution."""
    walk = Walk(board, clues)
    found = list(walk)
    if len(walk.secrets) != 1:
        return walk.steps(set(range(len(found))))
    filling = (index for index, finding in enumerate(found) if _fills_slot(finding.deduction))
    return walk.steps(set().union(*map(walk.needed, filling)))


class Walk:
    """Narrows the pencil marks by the fewest rows that will, again and again. Iterate it once."""

    def __init__(self, board: Board, clues: Sequence[Clue]) -> None:
        self._board, self._clues = board, dict(enumerate(clues, 1))
        self._found: list[Finding] = []
        self._leans: dict[int, list[int]] = {}
        self._work = WORK
        self._telling: list[int] = []  # the rows that ruled out something when they were played
        self.secrets = all_codes(board)
        for number, clue in self._clues.items():
            before, self.secrets = self.secrets, self.secrets.fitting(clue)
            if len(self.secrets) < len(before):
                self._telling.append(number)
        # Later rows first: of two steps that are as easy, the newer is the one to tell.
        self._latest = (list(self._clues) if len(clues) <= LATEST else self._telling)[::-1][:LATEST]

    @property
    def tired(self) -> bool:
        """Whether its budget is spent. Later steps may then name more rows than they need."""
        return self._work < 0

    def __iter__(self) -> Iterator[Finding]:
        if not self.secrets:
            return
        codes, goal = all_codes(self._board), Marks.of(self.secrets)
        unfilled = set(range(self._board.pegs))
        while step := self._next(codes, goal, unfilled):
            rows, deductions = step
            known = len(self._found)
            for deduction in deductions:
                self._found.append(Finding(deduction, rows, known))
                yield self._found[-1]
                codes = _passing(codes, deduction.holds)
                if _fills_slot(deduction):
                    unfilled.remove(deduction.slot)

    def needed(self, index: int) -> set[int]:
        """A finding and all that it rests on, by their places in the walk."""
        needed = {index}
        for later in range(index, -1, -1):
            if later in needed:
                needed.update(self._leans_of(later))
        return needed

    def steps(self, wanted: set[int]) -> list[Reason]:
        """Those findings, with the ones made in one look at the same rows as one step."""
        looks: dict[int, list[int]] = {}
        for index in sorted(wanted):
            looks.setdefault(self._found[index].known, []).append(index)
        numbers = {index: n for n, look in enumerate(looks.values(), 1) for index in look}
        return [
            Reason(
                tuple(self._found[index].deduction for index in look),
                self._found[look[0]].rows,
                tuple(sorted({numbers[lean] for index in look for lean in self._leans_of(index)})),
            )
            for look in looks.values()
        ]

    def directly(self, deduction: Deduction) -> Reason:
        """A deduction that is true of every secret, from rows alone."""
        return Reason((deduction,), self._rows_for(deduction, all_codes(self._board)))

    def _next(
        self, codes: Codes, goal: Marks, unfilled: set[int]
    ) -> tuple[tuple[int, ...], list[Deduction]] | None:
        marks = Marks.of(codes)
        if forced := [slot for slot in sorted(unfilled) if len(marks.colors(slot)) == 1]:
            return (), [Deduction(About.SLOT, marks.colors(slot), slot=slot) for slot in forced]
        if not (unsaid := news(self._board, marks, goal)[1]):
            return None
        for size in range(1, MOST_COMBINED + 1):
            options = [
                (*news(self._board, marks, narrower), rows)
                for rows, fitting in self._combinations(codes, self._latest, size)
                if (narrower := Marks.of(fitting)) != marks
            ]
            if options := [option for option in options if option[1]]:
                _, deductions, rows = min(options, key=lambda option: option[0])
                return rows, deductions
        ways = ((self._rows_for(deduction, codes), [deduction]) for deduction in unsaid)
        return next(ways) if self.tired else min(ways, key=lambda way: len(way[0]))

    def _combinations(
        self, codes: Codes, rows: list[int], size: int
    ) -> Iterator[tuple[tuple[int, ...], Codes]]:
        if not size:
            yield (), codes
            return
        for index in range(len(rows) - size + 1):
            if self.tired:
                return
            self._work -= len(codes) + CALL_WORK
            fitting = codes.fitting(self._clues[rows[index]])
            if len(fitting) < len(codes):
                for others, both in self._combinations(fitting, rows[index + 1 :], size - 1):
                    yield (*others, rows[index]), both

    def _rows_for(self, deduction: Deduction, codes: Codes) -> tuple[int, ...]:
        tests = [_fits(self._clues[row]) for row in self._telling]
        return tuple(self._telling[index] for index in _enough(_failing(codes, deduction), tests))

    def _leans_of(self, index: int) -> list[int]:
        if index not in self._leans:
            deduction, rows, known = self._found[index]
            codes = all_codes(self._board)
            for row in rows:
                codes = codes.fitting(self._clues[row])
            tests: list[Test] = [earlier.deduction.holds for earlier in self._found[:known]]
            self._leans[index] = _enough(_failing(codes, deduction), tests)
        return self._leans[index]


def _fills_slot(deduction: Deduction) -> bool:
    return deduction.about is About.SLOT and len(deduction.colors) == 1


def _fits(clue: Clue) -> Test:
    return lambda codes: codes.answers(clue.guess) == answer_number(clue.feedback)


def _passing(codes: Codes, test: Test) -> Codes:
    return codes.take(np.flatnonzero(test(codes)))


def _failing(codes: Codes, deduction: Deduction) -> Codes:
    return codes.take(np.flatnonzero(~deduction.holds(codes)))


def _enough(codes: Codes, tests: Sequence[Test]) -> list[int]:
    """A minimal subset of the tests that still rules out every one of the codes."""
    chosen: list[int] = []
    left = codes
    while left:
        sample = left.take(slice(None, None, len(left) // SAMPLE + 1))
        chosen.append(int(np.argmin([np.count_nonzero(test(sample)) for test in tests])))
        left = _passing(left, tests[chosen[-1]])
    passed = {index: tests[index](codes) for index in chosen}
    for index in chosen[:-1]:
        others = [passes for other, passes in passed.items() if other != index]
        if not np.logical_and.reduce(others).any():
            del passed[index]
    return sorted(passed)


BLANK = LETTERS.index("N")


def explain(board: Board, reason: Reason) -> list[Phrase]:
    """Where to look, which steps to keep in mind, and then each thing that follows."""
    rows, steps = reason.rows, reason.leans_on
    said = []
    # Not plurals: in some languages the form for one also serves 21.
    if len(rows) == 1:
        said.append(phrase("Look at row {row}.", row=rows[0]))
    elif rows:
        said.append(phrase("Look at rows {rows} together.", rows=Listed(rows)))
    if len(steps) == 1:
        said.append(phrase("Keep step {step} in mind.", step=steps[0]))
    elif steps:
        said.append(phrase("Keep steps {steps} in mind.", steps=Listed(steps)))
    return said + [statement(board, deduction) for deduction in reason.deductions]


def statement(board: Board, deduction: Deduction) -> Phrase:
    colors, least, most = deduction.colors, deduction.least, deduction.most
    if deduction.about is About.SLOT:
        slot = deduction.slot + 1
        if len(colors) <= board.colors / 2:
            return phrase("Slot {slot} must hold {colors}.", slot=slot, colors=_any_of(colors))
        others = (color for color in range(board.colors) if color not in colors)
        return phrase("Slot {slot} cannot hold {colors}.", slot=slot, colors=_any_of(others))
    if most == 0:
        return phrase("The code does not contain {colors}.", colors=_any_of(colors))
    if deduction.about is About.COLOR:
        return _slots_holding(board, least, most).given(color=_named(colors[0]))
    listed = Listed(tuple(map(_named, colors)))
    return _colors_among(len(colors), least, most).given(colors=listed)


def _slots_holding(board: Board, least: int, most: int) -> Phrase:
    if least == most:
        return plural(
            "Exactly {count} slot holds {color}.", "Exactly {count} slots hold {color}.", most
        )
    if most == board.pegs:
        return plural(
            "At least {count} slot holds {color}.", "At least {count} slots hold {color}.", least
        )
    if least == 0:
        return plural(
            "At most {count} slot holds {color}.", "At most {count} slots hold {color}.", most
        )
    return phrase("The code has {color} {least} to {most} times.").given(least=least, most=most)


def _colors_among(size: int, least: int, most: int) -> Phrase:
    if least == size:
        return phrase("Each of these colors is in the code: {colors}.")
    if least == most:
        return plural(
            "Exactly {count} of these colors is in the code, in one slot or more: {colors}.",
            "Exactly {count} of these colors are in the code, each in one slot or more: {colors}.",
            most,
        )
    return phrase(
        "At least {least} and at most {most} of these colors are in the code, "
        "each in one slot or more: {colors}.",
        least=least,
        most=most,
    )


def _any_of(colors: Iterable[int]) -> Listed:
    return Listed(tuple(map(_named, colors)), either=True)


def _named(color: int) -> Color | Pegs:
    """The blank peg is shown without its name, which could be read as "no color"."""
    return Pegs((color,)) if color == BLANK else Color(color)
