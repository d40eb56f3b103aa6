"""Many codes at once, packed so that scoring is two popcounts."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import COLORS, PEGS, Board
from ..code import Clue, Code, Feedback

Words: TypeAlias = NDArray[np.uint64]

PLACE_BITS = COLORS[-1]
COUNT_BITS = PEGS[-1]
# In bulk an answer is one small number: black * STRIDE + (black + white).
STRIDE = PEGS[-1] + 1
ANSWERS = STRIDE * STRIDE
CHUNK = 65_536  # pairs scored at a time, to stay in the processor's cache


def answer_number(feedback: Feedback) -> int:
    return feedback.black * STRIDE + feedback.black + feedback.white


def feedback_of(number: int) -> Feedback:
    black, matches = divmod(number, STRIDE)
    return Feedback(black, matches - black)


def pack(code: Code) -> tuple[int, int]:
    """A code as two words: a bit for each slot's color, and each color's count in unary."""
    places = sum(1 << (slot * PLACE_BITS + color) for slot, color in enumerate(code))
    counts = sum(((1 << code.count(color)) - 1) << (color * COUNT_BITS) for color in set(code))
    return places, counts


@dataclass(frozen=True, slots=True, eq=False)
class Codes:
    """A sequence of codes, held as two arrays of the words that `pack` makes."""

    places: Words
    counts: Words

    @classmethod
    def of(cls, codes: Iterable[Code]) -> "Codes":
        words = np.array([pack(code) for code in codes], dtype=np.uint64).reshape(-1, 2)
        return cls(words[:, 0], words[:, 1])

    @classmethod
    def of_colors(cls, colors: NDArray[np.intp]) -> "Codes":
        """Pack an array that has a row of colors for each code."""
        slots, palette = np.arange(colors.shape[1]), np.arange(PLACE_BITS)
        places = (1 << (slots * PLACE_BITS + colors)).sum(axis=1)
        tally = (colors[:, :, None] == palette).sum(axis=1)
        counts = (((1 << tally) - 1) << (palette * COUNT_BITS)).sum(axis=1)
        return cls(places.astype(np.uint64), counts.astype(np.uint64))

    def __add__(self, others: "Codes") -> "Codes":
        return Codes(
            np.concatenate([self.places, others.places]),
            np.concatenate([self.counts, others.counts]),
        )

    def __len__(self) -> int:
        return len(self.places)

    def __contains__(self, code: Code) -> bool:
        return bool((self.places == np.uint64(pack(code)[0])).any())

    def code(self, index: int) -> Code:
        places = int(self.places[index])
        return tuple(bit % PLACE_BITS for bit in range(places.bit_length()) if places >> bit & 1)

    def colors(self, pegs: int) -> NDArray[np.intp]:
        """A row of colors for each code."""
        fields = self.places[:, None] >> np.arange(pegs, dtype=np.uint64) * np.uint64(PLACE_BITS)
        below = (fields & np.uint64((1 << PLACE_BITS) - 1)) - np.uint64(1)
        return np.bitwise_count(below).astype(np.intp)

    def find(self, codes: "Codes") -> NDArray[np.intp]:
        """Where those codes are among these, in rising order."""
        return np.flatnonzero(np.isin(self.places, codes.places))

    def take(self, which: NDArray[np.intp] | slice) -> "Codes":
        return Codes(self.places[which], self.counts[which])

    def answers(self, guess: Code) -> NDArray[np.uint8]:
        """The answer number that each code, as the secret, gives to the guess."""
        places, counts = map(np.uint64, pack(guess))
        answers = np.empty(len(self), dtype=np.uint8)
        for start in range(0, len(self), CHUNK):
            some = slice(start, start + CHUNK)
            blacks = np.bitwise_count(self.places[some] & places)
            answers[some] = blacks * STRIDE + np.bitwise_count(self.counts[some] & counts)
        return answers

    def parts(self, guess: Code) -> NDArray[np.intp]:
        """How many of the codes give each answer number to the guess."""
        return np.bincount(self.answers(guess), minlength=ANSWERS)

    def fitting(self, clue: Clue) -> "Codes":
        return self.take(np.flatnonzero(self.answers(clue.guess) == answer_number(clue.feedback)))


@lru_cache(maxsize=12)
def all_codes(board: Board) -> Codes:
    """Every code of the board, lowest first. The largest takes 16 MB, hence the cache's bound."""
    colors = np.arange(board.colors, dtype=np.uint64)
    lowest = np.uint64(1) << (colors * np.uint64(COUNT_BITS))
    field = lowest * np.uint64((1 << COUNT_BITS) - 1)
    places = counts = np.zeros(1, dtype=np.uint64)
    for slot in range(board.pegs):
        grown = counts[:, None] & field
        legal = slice(None) if board.duplicates else grown.ravel() == 0
        # Adding one to a unary count carries into its next free bit.
        grown += lowest
        grown |= counts[:, None]
        counts = grown.ravel()[legal]
        bits = np.uint64(1) << (colors + np.uint64(slot * PLACE_BITS))
        places = (places[:, None] | bits).ravel()[legal]
    return Codes(places, counts)


def remaining(board: Board, clues: Iterable[Clue]) -> Codes:
    """The codes that could still be the secret, lowest first."""
    codes = all_codes(board)
    for clue in clues:
        codes = codes.fitting(clue)
    return codes


def draw_secret(board: Board, clues: Iterable[Clue]) -> Code:
    """Any one of the codes that fit, each as likely as the next."""
    codes = remaining(board, clues)
    return codes.code(secrets.randbelow(len(codes)))
