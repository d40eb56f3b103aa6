"""Checked copies of a database, and whether one copy holds all that another does."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from . import wal
from .files import (
    Damaged,
    UnusableDatabase,
    check_for_damage,
    connect,
    reading,
    recognize,
    sqlite3,
)

# The key to the daily is drawn when a database is created, so it tells databases apart.
_FACTS = """SELECT
    (SELECT value FROM kept WHERE name = 'daily'),
    (SELECT seq FROM sqlite_sequence WHERE name = 'games'),
    (SELECT max(id) FROM actions)
"""
_STARTS = "SELECT at, commits FROM starts ORDER BY rowid"


class History(NamedTuple):
    """Which database a file is, and how far it has come."""

    identity: str
    commits: int
    starts: dict[float, int]  # by the time of each start, the commits that came before it
    last_ids: tuple[int, int]  # the newest game and action, since 1.1.0 counts no commits

    @classmethod
    def of(cls, path: Path) -> "History":
        with reading(path) as db:
            recognize(db, path)
            key, game, action = db.execute(_FACTS).fetchone()
            starts = db.execute(_STARTS).fetchall() if db["starts"].exists() else []
            identity = hashlib.sha256(key or b"").hexdigest()[:8]
            return cls(identity, wal.commits(db), dict(starts), (game or 0, action or 0))

    def is_ahead_of(self, source: "History") -> bool:
        """Whether this copy holds play that the source has lost, as it does in a restore."""
        if self.last_ids[0] > source.last_ids[0] or not self.starts.keys() <= source.starts.keys():
            return True
        # The two had one past up to the source's first start that the copy has not seen.
        later = (commits for at, commits in source.starts.items() if at not in self.starts)
        shared = next(later, source.commits)
        return 0 < (self.commits - shared) % wal.COMMITS_WRAP_AT < wal.COMMITS_WRAP_AT // 2


def copy_and_check(source: Path, target: Path) -> None:
    """Safe beside a running bot. Raises Damaged if the source is, and else OSError."""
    try:
        with connect(source, "ro") as original, closing(sqlite3.connect(target)) as copy:
            original.conn.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it
        check_for_damage(target)
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from error
    except (Damaged, sqlite3.DatabaseError) as error:
        check_for_damage(source)
        raise OSError("the copy came out damaged, so check that disk") from error


@contextmanager
def scratch_file(folder: Path, purpose: str) -> Iterator[Path]:
    """Also removes what a killed process left behind, for the same purpose."""
    prefix = f".unfinished-{purpose}-"
    for left in folder.iterdir():
        if left.name.startswith(prefix):
            shutil.rmtree(left, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=prefix, dir=folder) as scratch:
        (file := Path(scratch) / "copy").touch(0o600)
        yield file


def publish(partial: Path, target: Path, like: Path | None) -> None:
    """Give a finished file its name in one step, with the permissions of `like`."""
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    if like:
        with suppress(PermissionError):  # some file systems have no permissions
            shutil.copymode(like, partial)
    partial.replace(target)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def refuse_to_replace(target: Path, source: History) -> None:
    """Only an earlier copy of the same database may be overwritten."""
    if not target.exists() or (target.is_file() and not target.stat().st_size):
        return
    try:
        old = History.of(target) if target.is_file() and not wal.is_live(target) else None
    except UnusableDatabase:
        old = None
    if old is None:
        why = "is not an earlier backup"
    elif old.identity != source.identity:
        why = "is a backup of a different database"
    elif old.is_ahead_of(source):
        why = "holds play that the database lacks"
    else:
        return
    raise UnusableDatabase(f"{target} {why}, so it was kept. Name another file, or a folder.")
