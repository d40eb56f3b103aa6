"""Looks up the next guess in the strategy book that ships for each board."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from ..board import Board
from ..code import Clue, Code, Feedback
from ..data import data_folder
from .book_format import OBVIOUS, Book, DamagedBook, decode
from .codes import Codes, answer_number, feedback_of, remaining

log = logging.getLogger(__name__)


class Shelf:
    """The books in one folder, each read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._books: dict[Board, Book | None] = {}
        self._reading = threading.Lock()

    def path(self, board: Board) -> Path:
        return self.folder / f"{str(board).replace(' ', '-')}.book"

    def read(self, board: Board) -> Book:
        """The book as it is on disk now. Raises OSError or DamagedBook."""
        return decode(board, self.path(board).read_bytes())

    def get(self, board: Board) -> Book | None:
        """The book, or None, with one warning, if it is missing or damaged."""
        if board not in self._books:
            with self._reading:
                if board not in self._books:
                    self._books[board] = self._read_or_warn(board)
        return self._books[board]

    def _read_or_warn(self, board: Board) -> Book | None:
        try:
            return self.read(board)
        except (OSError, DamagedBook) as error:
            log.warning("No usable book for %s, so the live search plays it: %s", board, error)
            return None

    def guess(self, board: Board, clues: Sequence[Clue]) -> Code | None:
        """The book's next guess. None if there is no book, or the game is won or has left it."""
        book = self.get(board)
        if book is None:
            return None
        node, followed = _follow(book, clues)
        if followed == len(clues):
            return book.guess(node)
        if clues[followed].guess != book.guess(node):
            return None
        return _obvious_guess(board, clues, followed + 1)

    def promises(self, board: Board, clues: Sequence[Clue], secrets: Codes, tries: int) -> bool:
        """Whether the game is at a node of the book, which wins every secret within the tries."""
        book = self.get(board)
        if book is None:
            return False
        node, followed = _follow(book, clues)
        return followed == len(clues) and _finishes(book, node, secrets, tries)


def _follow(book: Book, clues: Sequence[Clue]) -> tuple[int, int]:
    """The last node that the game reached, and how many clues led there."""
    node = 0
    for followed, clue in enumerate(clues):
        child = book.child(node, answer_number(clue.feedback))
        if child is None or clue.guess != book.guess(node):
            return node, followed
        node = child
    return node, len(clues)


def _finishes(book: Book, node: int | None, secrets: Codes, tries: int) -> bool:
    if node is None:
        return len(secrets) <= tries
    # After a leaf, one or two more guesses finish. So only one spare try needs a closer look.
    spare = tries - book.levels(node)
    if spare != 1:
        return spare > 1
    guess, won = book.guess(node), Feedback(book.board.pegs, 0)
    return all(
        _finishes(book, book.child(node, number), secrets.fitting(Clue(guess, answer)), tries - 1)
        for number, size in enumerate(secrets.parts(guess))
        if size and (answer := feedback_of(number)) != won
    )


def _obvious_guess(board: Board, clues: Sequence[Clue], in_book: int) -> Code | None:
    """Past its last node, a book plays the one or two codes left, lowest first."""
    if clues[-1].feedback.black == board.pegs:
        return None
    secrets = remaining(board, clues[:in_book])
    if len(secrets) > OBVIOUS:
        return None
    for clue in clues[in_book:]:
        if not secrets or clue.guess != secrets.code(0):
            return None
        secrets = secrets.fitting(clue)
    return secrets.code(0) if secrets else None


SHIPPED = Shelf(data_folder() / "books")


def book_guess(board: Board, clues: Sequence[Clue]) -> Code | None:
    """The book's next guess. None if the game is won or has left the book, or there is no book."""
    return SHIPPED.guess(board, clues)
