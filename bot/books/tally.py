"""Plays every secret through a book, all of them at once."""

from typing import NamedTuple

import numpy as np

from ..engine.scoring import Feedback
from ..engine.solver.book_format import OBVIOUS, Book, DamagedBook
from ..engine.solver.codes import ANSWERS, STRIDE, Codes, all_codes, answer_number


class Tally(NamedTuple):
    total: int  # guesses summed over every secret, the winning guess included
    worst: int  # guesses in the longest game


def tally(book: Book) -> Tally:
    """Raises DamagedBook if the book gives out while more than the obvious codes are left."""
    guesses = Codes.of(map(book.guess, range(len(book))))
    # The last edge matches nothing, and keeps every search for one inside the array.
    edges = np.append(book.edges(), len(book) * ANSWERS)
    win = answer_number(Feedback(book.board.pegs, 0))
    secrets = all_codes(book.board)
    nodes = np.zeros(len(secrets), dtype=np.intp)
    total = worst = turn = 0
    while secrets:
        turn += 1
        total += len(secrets)
        answers = np.bitwise_count(secrets.places & guesses.places[nodes]) * STRIDE
        answers += np.bitwise_count(secrets.counts & guesses.counts[nodes])
        taken = nodes * ANSWERS + answers
        found = np.searchsorted(edges, taken)
        unsolved, in_book = answers != win, edges[found] == taken

        # Secrets that took the same edge out of the book are guessed one after the other.
        _, left = np.unique(taken[unsolved & ~in_book], return_counts=True)
        most = int(left.max(initial=0))
        if most > OBVIOUS:
            raise DamagedBook(f"it is incomplete: it ends with {most} codes left")
        total += int((left * (left + 1) // 2).sum())
        worst = max(worst, turn + most)

        playing = np.flatnonzero(unsolved & in_book)
        secrets, nodes = secrets.take(playing), found[playing] + 1
    return Tally(total, worst)
