"""Hints. They are worked out from the clues alone, so they cannot give the secret away."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..board import Board
from ..code import Clue, Code
from ..solver.codes import Codes, all_codes, remaining
from ..solver.levels import perfect_guess
from ..solver.search import SAMPLE, spread
from .deductions import About, Deduction, Marks
from .reasons import Reason, Walk

STEPS = 3
LONGEST_CHAIN = 3
CANDIDATES = 4  # steps of the walk, and statements straight from the rows, to choose among


@dataclass(frozen=True, slots=True)
class Hint:
    step: int
    left: int
    guess: Code | None  # at the third step
    reasons: tuple[Reason, ...] = ()  # from the second step: how to reach something that is certain
    probe: bool = False  # the guess cannot be the secret, and is played to learn more


def hint(board: Board, clues: Sequence[Clue], step: int, tries_left: int | None = None) -> Hint:
    secrets = remaining(board, clues)
    chain = _chain(board, clues) if step >= 2 and clues else []
    guess = perfect_guess(board, clues, tries_left) if step >= STEPS else None
    probe = guess is not None and guess not in secrets
    return Hint(step, len(secrets), guess, tuple(chain), probe)


def deductions(board: Board, clues: Sequence[Clue], secrets: Codes) -> Iterator[Deduction]:
    """Statements true of every one of the secrets. Some may be true of any code."""
    marks = Marks.of(secrets)
    for slot in range(board.pegs):
        yield Deduction(About.SLOT, marks.colors(slot), slot=slot)
    for color in range(board.colors):
        yield Deduction(About.COLOR, (color,), *marks.bounds(color))
    for group in dict.fromkeys(tuple(sorted(set(clue.guess))) for clue in clues[-3:]):
        if len(group) > 1:
            measured = Deduction(About.GROUP, group).measure(secrets)
            yield Deduction(About.GROUP, group, int(measured.min()), int(measured.max()))


def _chain(board: Board, clues: Sequence[Clue]) -> list[Reason]:
    """What rules out the most codes for the least effort.

    It is something that the last row proved, if there is any, so that hints do not repeat.
    """
    walk, before = Walk(board, clues), remaining(board, clues[:-1])
    anything = spread(all_codes(board), SAMPLE)

    def is_news(deduction: Deduction) -> bool:
        return not deduction.holds(before).all()

    def worth(chain: list[Reason]) -> tuple[bool, float]:
        stated = chain[-1].deductions
        kept = np.logical_and.reduce([deduction.holds(anything) for deduction in stated]).sum()
        effort = sum(max(len(reason.rows), 1) for reason in chain)
        return is_news(stated[0]), math.log((len(anything) + 1) / (kept + 1)) / effort

    chains = list(_short_chains(walk, is_news))
    telling = [d for d in deductions(board, clues, walk.secrets) if d.share(anything) < 1]
    telling.sort(key=lambda deduction: (not is_news(deduction), deduction.share(anything)))
    chains += [[walk.directly(deduction)] for deduction in telling[:CANDIDATES]]
    return max(chains, key=worth, default=[])


def _short_chains(walk: Walk, wanted: Callable[[Deduction], bool]) -> Iterator[list[Reason]]:
    """The ways to the walk's first few steps that state something wanted."""
    tried = 0
    for _, look in itertools.groupby(enumerate(walk), lambda numbered: numbered[1].known):
        if found := [index for index, finding in look if wanted(finding.deduction)]:
            chain = walk.steps(set().union(*map(walk.needed, found)))
            if len(chain) <= LONGEST_CHAIN:
                yield chain
            tried += 1
        if walk.tired or tried == CANDIDATES:
            return
