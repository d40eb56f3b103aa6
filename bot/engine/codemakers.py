"""Who gives the pegs for a guess."""

from collections.abc import Sequence

from .board import Board
from .code import Code
from .scoring import Clue


class Codemaker:
    """The ordinary one: it keeps the secret that it began with."""

    # One that is not committed has no par, and finds each answer by a search.
    committed = True

    def secret_for(self, board: Board, clues: Sequence[Clue], guess: Code, secret: Code) -> Code:
        """The code to score this guess against. It must fit the clues, as `secret` does."""
        return secret
