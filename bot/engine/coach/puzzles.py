"""Puzzles: given rows that leave exactly one code, with no row to spare."""

import itertools
import random
from dataclasses import dataclass, field
from enum import StrEnum

from ..board import Board
from ..code import Clue, Code, score
from ..solver.codes import all_codes, remaining
from .reasons import Walk

ATTEMPTS = 50
VAGUE_DRAWS = 200  # after these, any row will do
ROWS = range(3, 7)  # enough to reason about, and few enough for a phone


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# The board, and how many rows the hardest step combines.
GRADES = {
    Difficulty.EASY: (Board(3, 5), 1),
    Difficulty.MEDIUM: (Board(4, 6), 2),
    Difficulty.HARD: (Board(5, 6), 3),
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`reasons(board, clues)` solves it, and `first_broken(clues, code)` checks an answer."""

    board: Board
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def make_puzzle(difficulty: Difficulty, source: random.Random) -> Puzzle:
    """A puzzle of that difficulty or, in the rare case that none is found, the nearest."""
    board, combined = GRADES[difficulty]
    misses = []
    for _ in range(ATTEMPTS):
        puzzle = _draw(board, source, vague=difficulty is Difficulty.HARD)
        hardest = max(len(finding.rows) for finding in Walk(board, puzzle.clues))
        miss = len(puzzle.clues) not in ROWS, abs(hardest - combined)
        if not any(miss):
            return puzzle
        misses.append((miss, puzzle))
    return min(misses, key=lambda missed: missed[0])[1]


def difficulty_of(board: Board) -> Difficulty:
    return min(GRADES, key=lambda difficulty: abs(GRADES[difficulty][0].pegs - board.pegs))


def _draw(board: Board, source: random.Random, *, vague: bool) -> Puzzle:
    """`vague` asks for rows with a black and two or three pegs in all, which settle little."""
    secret, codes = board.random_code(source), all_codes(board)
    clues, draws = [], itertools.count()
    while len(codes) > 1:
        guess = board.random_code(source)
        clue = Clue(guess, score(secret, guess))
        plain = not clue.feedback.black or sum(clue.feedback) not in (2, 3)
        if guess == secret or (vague and plain and next(draws) < VAGUE_DRAWS):
            continue
        if len(fitting := codes.fitting(clue)) < len(codes):
            clues.append(clue)
            codes = fitting
    for clue in clues[:-1]:
        others = [other for other in clues if other != clue]
        if len(remaining(board, others)) == 1:
            clues = others
    return Puzzle(board, tuple(clues), secret)
