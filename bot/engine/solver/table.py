"""Every answer between some secrets and some guesses, for searches that look far ahead."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from .codes import ANSWERS, CHUNK, Codes, all_codes, feedback_of
from .search import answers_between

Group: TypeAlias = NDArray[np.intp]  # some of a table's secrets, by rising number

WIDEST = 1_296  # secrets or guesses in a table, which then takes 5 to 8 MB


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    """The answer for each secret and guess, renumbered so that a set of answers fits a word."""

    answers: NDArray[np.uint8]  # by secret, then guess
    bits: NDArray[np.unsignedinteger]  # 1 << answer
    win: int  # the highest answer

    @classmethod
    def of(cls, board: Board, secrets: Codes, guesses: Codes) -> "Table":
        pegs = map(feedback_of, range(ANSWERS))
        real = [white >= 0 and black + white <= board.pegs for black, white in pegs]
        renumbered = (np.cumsum(real) - 1).astype(np.uint8)
        answers = np.empty((len(secrets), len(guesses)), dtype=np.uint8)
        step = CHUNK // len(guesses)
        for start in range(0, len(secrets), step):
            some = slice(start, start + step)
            answers[some] = renumbered.take(answers_between(secrets.take(some), guesses))
        win = sum(real) - 1
        return cls(answers, np.left_shift(1, answers, dtype=np.min_scalar_type(1 << win)), win)

    def seen(self, group: Group) -> NDArray[np.unsignedinteger]:
        """For each guess, a bit for each answer that it can get."""
        seen: NDArray[np.unsignedinteger] = np.bitwise_or.reduce(self.bits[group])
        return seen

    def sizes(self, group: Group) -> NDArray[np.intp]:
        """For each guess, how many secrets give each answer. The win is the last."""
        width, guesses = self.win + 1, self.answers.shape[1]
        starts = np.arange(guesses) * width
        sizes = np.zeros(guesses * width, dtype=np.intp)
        step = CHUNK // guesses
        for start in range(0, len(group), step):
            bins = self.answers[group[start : start + step]] + starts
            sizes += np.bincount(bins.ravel(), minlength=len(sizes))
        return sizes.reshape(guesses, width)

    def parts(self, group: Group, guess: int) -> list[Group]:
        """What each answer to the guess would leave, largest first. A win leaves nothing."""
        answers = self.answers[group, guess]
        parts = (group[answers == answer] for answer in set(answers.tolist()) - {self.win})
        return sorted(parts, key=len, reverse=True)


@lru_cache(maxsize=2)
def whole_table(board: Board) -> Table:
    """The table of every code against every code, for a board of at most WIDEST codes."""
    return Table.of(board, all_codes(board), all_codes(board))
