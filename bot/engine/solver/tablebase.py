"""Positions of the classic board that are too slow to solve while a player waits.

A position is known by its shape: the same but for the order of slots and the names of colors.
docs/solver.md describes the file.
"""

import hashlib
import itertools
import logging
import lzma
import struct
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..board import CLASSIC, Board
from ..code import Code
from .book import SHIPPED


class Shape(NamedTuple):
    """A position's standard form, with the mapping of slots and colors to the real one."""

    key: bytes  # a 64-bit hash of the codes in that form
    slots: list[int]  # for each standard slot, the real one
    colors: list[int]  # for each standard color, the real one

    def standard(self, code: Code) -> Code:
        return tuple(self.colors.index(code[slot]) for slot in self.slots)

    def real(self, code: Code) -> Code:
        return tuple(self.colors[code[self.slots.index(slot)]] for slot in range(len(code)))


def shape_of(board: Board, codes: NDArray[np.intp]) -> Shape:
    """The standard form of the position in `codes`, which has a row of colors for each code.

    Colors are ordered by how often each slot holds them. Where that ties, equivalent positions
    may get different keys, which costs a search and never a wrong result.
    """
    orders = _slot_orders(board.pegs)
    tally = (codes[:, :, None] == np.arange(board.colors)).sum(axis=0)
    weights = np.arange(board.pegs, dtype=np.int64) * 10
    usage = (tally[orders] << weights[:, None]).sum(axis=1)
    ranked = np.sort(usage)
    first = ranked[np.lexsort(ranked.T)[0]]
    tied = np.flatnonzero((ranked == first).all(axis=1))
    colors = usage[tied].argsort(kind="stable")
    renamed = colors.argsort()[np.arange(len(tied))[:, None], codes[:, orders[tied]]]
    numbers = np.sort((renamed @ board.colors ** np.arange(board.pegs)).T).astype("<u4")
    form, best = min((row.tobytes(), index) for index, row in enumerate(numbers))
    key = hashlib.blake2b(form, digest_size=8).digest()
    return Shape(key, orders[tied[best]].tolist(), colors[best].tolist())


@cache
def _slot_orders(pegs: int) -> NDArray[np.intp]:
    return np.array(list(itertools.permutations(range(pegs))))


log = logging.getLogger(__name__)

FILE = "4x6.tablebase"
RECORD = struct.Struct("<8sH4s")  # a shape's key, its total, a best guess in standard form


class Solved(NamedTuple):
    total: int  # guesses under best play, summed over the secrets
    guess: Code


def encode(positions: Mapping[bytes, Solved]) -> bytes:
    records = (RECORD.pack(key, at.total, bytes(at.guess)) for key, at in sorted(positions.items()))
    return lzma.compress(b"".join(records), preset=1)


def read(path: Path) -> dict[bytes, Solved]:
    """The solved positions by shape key. Empty, with a warning, if the file is unusable."""
    try:
        records = RECORD.iter_unpack(lzma.decompress(path.read_bytes()))
    except (OSError, lzma.LZMAError, struct.error) as error:
        log.warning("No usable tablebase, so reviews estimate the first rows: %s", error)
        return {}
    return {key: Solved(total, tuple(guess)) for key, total, guess in records}


@cache
def tablebase(board: Board) -> Mapping[bytes, Solved]:
    return read(SHIPPED.folder / FILE) if board == CLASSIC else {}
