"""Looks up the next guess in the strategy book that ships for each board."""

import logging
import threading
from collections.abc import Sequence
from pathlib import Path

from ..board import Board
from ..code import Code
from ..data import data_folder
from ..scoring import Clue
from .book_format import OBVIOUS, Book, DamagedBook, decode
from .codes import answer_number, remaining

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
        book = self.get(board)
        if book is None:
            return None
        node = 0
        for played, clue in enumerate(clues, start=1):
            if clue.guess != book.guess(node):
                return None
            child = book.child(node, answer_number(clue.feedback))
            if child is None:
                return _obvious_guess(board, clues, played)
            node = child
        return book.guess(node)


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
