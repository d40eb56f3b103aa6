"""Positions of the classic board that are too slow to solve while a player waits.

docs/solver.md describes the file.
"""

import logging
import lzma
import struct
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..board import Board
from ..code import Code
from .book import SHIPPED

log = logging.getLogger(__name__)

CLASSIC = Board(4, 6)
FILE = "4x6.tablebase"
RECORD = struct.Struct("<8sH4s")  # a shape's key, its total, a best guess in standard form


class Solved(NamedTuple):
    total: int  # guesses under best play, summed over the secrets
    guess: Code


def encode(positions: Mapping[bytes, Solved]) -> bytes:
    records = (RECORD.pack(key, at.total, bytes(at.guess)) for key, at in sorted(positions.items()))
    return lzma.compress(b"".join(records), preset=1)


def read(path: Path) -> dict[bytes, Solved]:
    """Empty, with a warning, if the file is missing or damaged."""
    try:
        records = RECORD.iter_unpack(lzma.decompress(path.read_bytes()))
    except (OSError, lzma.LZMAError, struct.error) as error:
        log.warning("No usable tablebase, so reviews estimate the first rows: %s", error)
        return {}
    return {key: Solved(total, tuple(guess)) for key, total, guess in records}


@cache
def tablebase(board: Board) -> Mapping[bytes, Solved]:
    return read(SHIPPED.folder / FILE) if board == CLASSIC else {}
