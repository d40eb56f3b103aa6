"""Writes a copy of a database, so that it has its name only once it is whole and checked."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlite_utils import Database

from . import wal
from .files import Damaged, UnusableDatabase, check_for_damage, check_integrity, sqlite3
from .history import History


def copy_and_check(source: Database, target: Path) -> None:
    """Copy a database, even a live one, and check the copy.

    Raises sqlite3.DatabaseError if the source is damaged, and OSError if the copy fails.
    """
    try:
        with closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA synchronous = OFF")  # `publish` flushes it
            source.conn.backup(copy)
            source.commit()  # end the read, which blocks the bot's checkpoints
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it
        check_for_damage(target)
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from error
    except (Damaged, sqlite3.DatabaseError) as error:
        check_integrity(source)
        raise OSError("the copy came out damaged, so check that disk") from error


@contextmanager
def scratch_file(folder: Path, purpose: str) -> Iterator[Path]:
    """Yield a temporary file in the folder, first removing any that a killed process left."""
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
    """Raise UnusableDatabase if `target` holds anything but an earlier copy of `source`."""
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
    elif not source.holds(old):
        why = "holds play that the database lacks"
    else:
        return
    raise UnusableDatabase(f"{target} {why}, so it was kept. Name another file, or a folder.")
