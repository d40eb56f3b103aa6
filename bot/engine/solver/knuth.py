"""Knuth's minimax: the guess whose largest part is smallest."""

from ..board import Board
from ..code import Code
from .codes import Codes, all_codes
from .search import BUDGET, CHUNK, SAMPLE, split, spread


def minimax_guess(board: Board, secrets: Codes) -> Code:
    """Ties go to a code still possible, then the lowest. Large boards are sampled."""
    if len(secrets) <= 2:
        return secrets.code(0)
    sample = spread(secrets, SAMPLE)
    each = min(BUDGET // len(sample), CHUNK) // 2
    guesses = spread(secrets, each) + spread(all_codes(board), each)
    return guesses.code(int(split(guesses, sample).max(axis=1).argmin()))
