"""A strategy tree in memory and in a file. docs/solver.md describes the format."""

import lzma
import struct
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..code import Code
from .codes import ANSWERS

MAGIC = b"MMBOOK"
VERSION = 1
HEADER = struct.Struct("<6sBBB?I")  # magic, version, pegs, colors, duplicates, nodes
# With this few codes left the lowest is a best guess, so a book holds no node for them.
OBVIOUS = 2


class DamagedBook(Exception):
    """The bytes are not a book for this board."""


@dataclass(frozen=True, slots=True, eq=False)
class Book:
    """A board's strategy tree: the guess to play after each sequence of answers.

    Nodes are numbered level by level from the opening, 0. Siblings go by rising answer number.
    """

    board: Board
    answers: bytes  # the answer number that leads to each node
    branches: bytes  # how many children each node has
    guesses: bytes  # each node's guess, a byte a peg
    firsts: NDArray[np.uint32]  # each node's first child

    @classmethod
    def of(cls, board: Board, answers: bytes, branches: bytes, guesses: bytes) -> "Book":
        counts = np.frombuffer(branches, dtype=np.uint8)
        firsts = counts.cumsum(dtype=np.uint32) - counts + np.uint32(1)
        return cls(board, answers, branches, guesses, firsts)

    def __len__(self) -> int:
        return len(self.answers)

    def guess(self, node: int) -> Code:
        pegs = self.board.pegs
        return tuple(self.guesses[node * pegs : (node + 1) * pegs])

    def child(self, node: int, answer: int) -> int | None:
        first = int(self.firsts[node])
        found = self.answers.find(answer, first, first + self.branches[node])
        return found if found >= 0 else None

    def levels(self, node: int) -> int:
        """How many nodes lie on the longest path down from this one, itself included."""
        first, last, levels = node, node, 0
        while first <= last:
            first, last = int(self.firsts[first]), int(self.firsts[last]) + self.branches[last] - 1
            levels += 1
        return levels

    def rows(self) -> NDArray[np.uint8]:
        """The guesses, a row for each node."""
        return np.frombuffer(self.guesses, dtype=np.uint8).reshape(-1, self.board.pegs)

    def edges(self) -> NDArray[np.intp]:
        """For each node from 1 on, its parent * ANSWERS + its answer. These only ever rise."""
        parents = np.arange(len(self)).repeat(np.frombuffer(self.branches, dtype=np.uint8))
        return parents * ANSWERS + np.frombuffer(self.answers, dtype=np.uint8)[1:]


def encode(book: Book) -> bytes:
    board = book.board
    header = HEADER.pack(MAGIC, VERSION, board.pegs, board.colors, board.duplicates, len(book))
    body = header + book.answers + book.branches + book.guesses
    # A reader allocates the whole dictionary, and the default one is larger than any book.
    settings = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 20, "pb": 0}
    return lzma.compress(body, check=lzma.CHECK_CRC64, filters=[settings])


def decode(board: Board, packed: bytes) -> Book:
    """The inverse of `encode`. Raises DamagedBook unless it is a tree of legal guesses."""
    node_bytes = 2 + board.pegs
    stream = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=1 << 27)
    try:
        # A tree has fewer nodes than the board has codes, which bounds what is unpacked.
        body = stream.decompress(packed, HEADER.size + board.size * node_bytes)
        magic, version, *shape, nodes = HEADER.unpack_from(body)
    except (lzma.LZMAError, struct.error) as error:
        raise DamagedBook(f"it cannot be unpacked ({error})") from error
    if not stream.eof or stream.unused_data:
        raise DamagedBook("it does not end where it should")
    if (magic, version) != (MAGIC, VERSION):
        raise DamagedBook(f"it is not in version {VERSION} of the book format")
    if shape != [board.pegs, board.colors, board.duplicates]:
        raise DamagedBook("it is for another board")
    body = body[HEADER.size :]
    if not nodes or len(body) != nodes * node_bytes:
        raise DamagedBook("its length does not match its header")
    book = Book.of(board, body[:nodes], body[nodes : 2 * nodes], body[2 * nodes :])
    if not _is_tree(book):
        raise DamagedBook("its nodes do not form a tree")
    if not _is_legal(book):
        raise DamagedBook("it holds a guess that cannot be played")
    return book


def _is_tree(book: Book) -> bool:
    return bool(
        sum(book.branches) == len(book) - 1
        and max(book.answers) < ANSWERS
        and (book.firsts > np.arange(len(book))).all()
        and (np.diff(book.edges()) > 0).all()
    )


def _is_legal(book: Book) -> bool:
    rows = book.rows()
    if rows.max() >= book.board.colors:
        return False
    return book.board.duplicates or bool(np.diff(np.sort(rows)).all())
