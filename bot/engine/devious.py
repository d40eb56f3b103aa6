"""A codemaker that commits to nothing, and never lies."""

import random
from collections.abc import Sequence

import numpy as np

from .board import Board
from .code import Code
from .codemakers import Codemaker
from .scoring import Clue, Feedback
from .solver.codes import answer_number, feedback_of, remaining


class Devious(Codemaker):
    """The game's secret is only a witness: any one code that fits every row so far."""

    committed = False

    def secret_for(self, board: Board, clues: Sequence[Clue], guess: Code, secret: Code) -> Code:
        possible = remaining(board, clues)
        if len(possible) == 1:
            return secret
        parts = possible.parts(guess)
        parts[answer_number(Feedback(board.pegs, 0))] = 0  # even a tie is no reason to concede
        largest = random.choice(np.flatnonzero(parts == parts.max()).tolist())
        kept = possible.fitting(Clue(guess, feedback_of(largest)))
        return kept.code(random.randrange(len(kept)))
