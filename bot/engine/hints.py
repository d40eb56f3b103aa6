"""Hints. They are worked out from the clues alone, so they cannot give the secret away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .board import Board
from .code import Code
from .deductions import About as About
from .deductions import Deduction as Deduction
from .deductions import Marks
from .reasons import Reason, Walk
from .scoring import Clue
from .solver.codes import Codes, all_codes, remaining
from .solver.levels import perfect_guess
from .solver.search import SAMPLE, spread

STEPS = 3
LONGEST_CHAIN = 3
CHAINS_TRIED = 3


@dataclass(frozen=True, slots=True)
class Hint:
    step: int
    left: int
    deduction: Deduction | None  # from the second step, if there is one
    guess: Code | None  # at the third
    reasons: tuple[Reason, ...] = ()  # the steps to the deduction, which the last one states
    probe: bool = False  # the guess cannot be the secret, and is played to learn more


def hint(board: Board, clues: Sequence[Clue], step: int, tries_left: int | None = None) -> Hint:
    secrets = remaining(board, clues)
    chain = _chain(board, clues) if step >= 2 and clues else []
    guess = perfect_guess(board, clues, tries_left) if step >= STEPS else None
    deduction = chain[-1].deductions[0] if chain else None
    probe = guess is not None and guess not in secrets
    return Hint(step, len(secrets), deduction, guess, tuple(chain), probe)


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
    """The easiest way to something that the last row proved, so that hints do not repeat."""
    walk, before = Walk(board, clues), remaining(board, clues[:-1])
    tried = 0
    for index, finding in enumerate(walk):
        if not finding.deduction.holds(before).all():
            if len(needed := walk.needed(index)) <= LONGEST_CHAIN:
                return walk.steps(needed)
            tried += 1
        if walk.tired or tried == CHAINS_TRIED:
            break
    deduction = _most_telling(board, clues, walk.secrets, before)
    return [walk.directly(deduction)] if deduction else []


def _most_telling(
    board: Board, clues: Sequence[Clue], secrets: Codes, before: Codes
) -> Deduction | None:
    """One that the last row proved, if any; then the one that rules out the most codes."""
    anything, before = spread(all_codes(board), SAMPLE), spread(before, SAMPLE)
    return min(
        (found for found in deductions(board, clues, secrets) if found.share(anything) < 1),
        key=lambda found: (found.share(before) == 1, found.share(anything)),
        default=None,
    )
