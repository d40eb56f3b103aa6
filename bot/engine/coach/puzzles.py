"""Puzzles: given rows that leave exactly one code, with no row to spare."""

import random
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..board import Board
from ..code import Clue, Code, score
from ..solver.codes import all_codes, remaining
from .solving import solve

ROWS = range(3, 7)  # enough to reason about, and few enough for a phone


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Grade(NamedTuple):
    board: Board
    steps: range
    supposes: bool = False  # solving it takes one supposition ("suppose slot 2 is red")


GRADES = {
    Difficulty.EASY: Grade(Board(3, 5), range(3, 6)),
    Difficulty.MEDIUM: Grade(Board(4, 6), range(6, 9)),
    Difficulty.HARD: Grade(Board(5, 5), range(7, 13), supposes=True),
}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Clues that leave one code. `solve` explains it, and `first_broken` checks an answer."""

    board: Board
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def make_puzzle(difficulty: Difficulty, source: random.Random) -> Puzzle:
    """Draw random puzzles until the solution of one fits the difficulty's grade."""
    board, steps, supposes = GRADES[difficulty]
    while True:
        puzzle = _draw(board, source)
        links = solve(board, puzzle.clues, None, supposes) if len(puzzle.clues) in ROWS else ()
        solved = len(links) in steps and links[-1].after.code
        if solved and any(link.supposing for link in links) == supposes:
            return puzzle


def difficulty_of(board: Board) -> Difficulty:
    return min(GRADES, key=lambda difficulty: abs(GRADES[difficulty].board.pegs - board.pegs))


def _draw(board: Board, source: random.Random) -> Puzzle:
    secret, codes, clues = board.random_code(source), all_codes(board), []
    while len(codes) > 1:
        guess = board.random_code(source)
        clue = Clue(guess, score(secret, guess))
        if guess != secret and len(fitting := codes.fitting(clue)) < len(codes):
            clues.append(clue)
            codes = fitting
    for clue in clues[:-1]:
        others = [other for other in clues if other != clue]
        if len(remaining(board, others)) == 1:
            clues = others
    return Puzzle(board, tuple(clues), secret)
