"""The bot's next guess, at each level of play."""

import random
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..board import Board
from ..code import Clue, Code, score
from .book import book_guess
from .chance import Chances, at_risk
from .codes import CHUNK, Codes, all_codes, remaining
from .search import BUDGET, SAMPLE, best_guess, split, spread


class Level(StrEnum):
    """How the bot guesses: its best play, Knuth's minimax, or any code that fits at random."""

    PERFECT = "perfect"
    KNUTH = "knuth"
    CASUAL = "casual"


class Pick(NamedTuple):
    """The bot's choice of guess."""

    code: Code
    left: int  # codes still possible before it is answered
    probe: bool  # it cannot be the secret, and is played to learn more


def next_guess(
    board: Board,
    clues: Sequence[Clue],
    level: Level = Level.PERFECT,
    tries_left: int | None = None,
) -> Pick | None:
    """The bot's guess after these clues, or None if no code fits them.

    `tries_left` includes this guess. On the last try, the guess is always a possible secret.
    """
    secrets = remaining(board, clues)
    if not secrets:
        return None
    match level:
        case Level.PERFECT:
            code = _perfect(board, clues, secrets, tries_left)
        case Level.KNUTH:
            code = secrets.code(0) if tries_left == 1 else minimax_guess(board, secrets)
        case Level.CASUAL:
            code = secrets.code(random.randrange(len(secrets)))
    probe = any(score(code, guess) != feedback for guess, feedback in clues)
    return Pick(code, len(secrets), probe)


def perfect_guess(board: Board, clues: Sequence[Clue], tries_left: int | None = None) -> Code:
    """The perfect level's guess, from the book or by search. Some code must fit the clues."""
    if tries_left is None and (guess := book_guess(board, clues)):
        return guess
    return _perfect(board, clues, remaining(board, clues), tries_left)


def _perfect(board: Board, clues: Sequence[Clue], secrets: Codes, tries_left: int | None) -> Code:
    usual = book_guess(board, clues) or best_guess(board, secrets)
    if tries_left and at_risk(board, clues, secrets, tries_left):
        return Chances(board, secrets, tries_left).best(usual)
    return usual


def par(board: Board, secret: Code) -> int:
    """The guesses that the perfect level needs for this secret."""
    clues: list[Clue] = []
    while (guess := perfect_guess(board, clues)) != secret:
        clues.append(Clue(guess, score(secret, guess)))
    return len(clues) + 1


def minimax_guess(board: Board, secrets: Codes) -> Code:
    """Knuth's guess, whose largest part is smallest. Large boards are sampled.

    Ties go to a code that is still possible, and then to the lowest.
    """
    if len(secrets) <= 2:
        return secrets.code(0)
    sample = spread(secrets, SAMPLE)
    each = min(BUDGET // len(sample), CHUNK) // 2
    guesses = spread(secrets, each) + spread(all_codes(board), each)
    return guesses.code(int(split(guesses, sample).max(axis=1).argmin()))
