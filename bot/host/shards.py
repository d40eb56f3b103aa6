"""Keeps two processes on one database from serving the same shard.

A claim is a lock on a file, which the system frees when its process ends, however it ends.
"""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ..config import CannotStart
from ..store import wal
from ..store.files import make_side_folder, unwritable


class Claimed(CannotStart):
    """Another process has the shards."""


@contextmanager
def claiming(
    database: Path, shard_count: int | None = None, shard_ids: Sequence[int] | None = None
) -> Iterator[None]:
    """Lock those shards, or all, while the context is open. Raises Claimed if any is taken."""
    if shard_count and shard_ids and wal.has_wal_bug():
        try:
            with claiming(database):  # all of them, so that no second process can start
                yield
        except Claimed as claimed:
            raise wal.one_writer_only("another `mastermind run` is using it") from claimed
        return
    # A claim on all shards is recorded as shard 0 of 1, which covers every server.
    count, shards = (shard_count, shard_ids) if shard_count and shard_ids else (1, [0])
    with ExitStack() as claims:
        try:
            folder = make_side_folder(database)
            with FileLock(folder / "claiming"):  # so that looking and claiming are one step
                if any(_held(claim) for claim in _overlapping(folder, count, shards)):
                    raise Claimed(
                        f"Another `mastermind run` is already serving these shards from {database}."
                        " Stop it first, or give each its own --shard-ids of one --shard-count."
                    )
                for shard in shards:
                    claims.enter_context(FileLock(folder / f"shard-{shard}-of-{count}"))
        except OSError as error:
            raise unwritable(database, error) from error
        yield


def _overlapping(folder: Path, count: int, shards: Sequence[int]) -> Iterator[Path]:
    for claim in folder.iterdir():
        if other := re.fullmatch(r"shard-(\d+)-of-(\d+)", claim.name):
            # A server's shard is a remainder, so shards of different counts can share servers.
            common = math.gcd(count, int(other[2]))
            if any((shard - int(other[1])) % common == 0 for shard in shards):
                yield claim


def _held(claim: Path) -> bool:
    try:
        with FileLock(claim, blocking=False):
            return False
    except Timeout:
        return True
