"""Who gives the pegs for a guess."""

import random
from collections.abc import Callable, Hashable
from typing import Protocol

import numpy as np

from .board import Board
from .code import Clue, Code, Feedback
from .solver.codes import answer_number, feedback_of, remaining


class Searcher(Protocol):
    """Runs slow work for a board, perhaps on another thread."""

    def __call__(self, board: Board, work: Callable[..., Code], *arguments: Hashable) -> Code: ...


def at_once(board: Board, work: Callable[..., Code], *arguments: Hashable) -> Code:
    """The default Searcher, which runs the work on the calling thread."""
    return work(*arguments)


class Codemaker:
    """Chooses the code that a guess is scored against. This one never changes its secret."""

    def secret_for(
        self, board: Board, clues: tuple[Clue, ...], guess: Code, secret: Code, search: Searcher
    ) -> Code:
        """The code to score this guess against. It must fit the clues, as `secret` does."""
        return secret


class Devious(Codemaker):
    """A codemaker that changes its secret at each guess, to a code that fits every row so far."""

    def secret_for(
        self, board: Board, clues: tuple[Clue, ...], guess: Code, secret: Code, search: Searcher
    ) -> Code:
        return search(board, _dodge, board, clues, guess)


def _dodge(board: Board, clues: tuple[Clue, ...], guess: Code) -> Code:
    """A code that fits the clues, with the answer to the guess that leaves the most codes."""
    possible = remaining(board, clues)
    if len(possible) == 1:
        return possible.code(0)
    parts = possible.parts(guess)
    parts[answer_number(Feedback(board.pegs, 0))] = 0  # never grant a win while other codes fit
    largest = random.choice(np.flatnonzero(parts == parts.max()).tolist())
    kept = possible.fitting(Clue(guess, feedback_of(largest)))
    return kept.code(random.randrange(len(kept)))
