"""Connects to a database file, or says in one line why it cannot be used."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import sqlite_utils

from .migrations import migrations

if TYPE_CHECKING:
    import sqlite3
else:
    # pysqlite3, where it is installed. A second SQLite in the process would undo its file locks.
    from sqlite_utils.utils import sqlite3

__all__ = ["sqlite3"]


class UnusableDatabase(Exception):
    """The database cannot be used. The message tells the host why, in one line."""


class Locked(UnusableDatabase):
    """Another program is writing, so a later try may work."""


class Damaged(UnusableDatabase):
    def __init__(self, path: Path, error: Exception) -> None:
        super().__init__(
            f"The database {path} is damaged ({error}). If it was copied here, copy it again with "
            "the bot stopped. Otherwise run `mastermind restore`."
        )
        self.cause = error


def restore_command(copy: Path) -> str:
    """The command that restores this copy, quoted for a message and ready to paste."""
    return f"`mastermind restore {shlex.quote(str(copy))}`"


def connect(path: Path, mode: str) -> sqlite_utils.Database:
    """Open the file. `mode` is "ro" or "rw", and may end in more of SQLite's URI parameters."""
    connection = sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}",
        uri=True,
        timeout=30,
        isolation_level=None,
        check_same_thread=False,  # opened here, then handed to the one thread that uses it
        # Once pysqlite3's cache is full, no new statement stays in it. Migrating fills the default.
        cached_statements=2048,
    )
    connection.row_factory = sqlite3.Row
    return sqlite_utils.Database(connection, execute_plugins=False)


@contextmanager
def reading(path: Path, *, without_wal: bool = False) -> Iterator[sqlite_utils.Database]:
    """One read-only snapshot, whatever other processes write meanwhile.

    `without_wal` reads the file alone and takes no lock, so nothing may be writing to it.
    """
    try:
        with connect(path, "ro&immutable=1" if without_wal else "ro") as db:
            db.begin()
            yield db
    except sqlite3.OperationalError as error:
        fix = obstacle(path) or "Check the path, and who may read the file."
        raise UnusableDatabase(f"Cannot read the database {path}: {error}. {fix}") from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from error


def check_for_damage(path: Path, *, without_wal: bool = False) -> None:
    """Open the file read-only and check all of it. Raises Damaged."""
    with reading(path, without_wal=without_wal) as db:
        check_integrity(db)


def check_integrity(db: sqlite_utils.Database) -> None:
    """Read every page, and compare each index with its table. Raises sqlite3.DatabaseError."""
    verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))


def lock_out_others(db: sqlite_utils.Database) -> bool:
    """Lock out all other connections until this one closes. False if one is open."""
    db.execute("PRAGMA busy_timeout = 500")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        db.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if is_locked(error):
            return False
        raise
    db.commit()
    return True


def is_new(path: Path) -> bool:
    """Whether the file is empty, missing or out of reach."""
    try:
        return path.stat().st_size == 0
    except OSError:
        return True  # opening it will say what is wrong


def start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def side_folder(path: Path) -> Path:
    """Where the processes that share a database keep their locks and notes."""
    return Path(f"{os.path.realpath(path)}-run")


def make_side_folder(path: Path) -> Path:
    if path.is_dir():  # else the locks would go beside it
        raise IsADirectoryError(0, "It is a folder")
    folder = side_folder(path)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def checked_note(path: Path) -> Path:
    """The note that holds the inode of the file last checked, so a start can skip the check."""
    return side_folder(path) / "checked"


def stored_bytes(db: sqlite_utils.Database) -> int:
    """The database's size, including what is still in its -wal and not yet in the file."""
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(sql).fetchone()[0])


def check_is_ours(db: sqlite_utils.Database, path: Path) -> None:
    """Raise UnusableDatabase for another program's database, or a newer release's."""
    applied = {step.name for step in migrations.applied(db)}
    if not applied and db.table_names():
        raise UnusableDatabase(f"{path} is another program's database. Name another file.")
    with sqlite_utils.Database(memory=True) as blank:
        known = {step.name for step in migrations.pending(blank)}
    if applied - known:
        raise UnusableDatabase(
            f"The database {path} is from a newer release. It was left untouched: "
            "upgrade the bot to play on."
        )


def cause_of(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error).rstrip(".")


def unwritable(path: Path, error: Exception) -> UnusableDatabase:
    """The exception to raise for a failed write, with its likely fix."""
    problem = f"Cannot write the database {path}: {cause_of(error)}."
    if is_locked(error):
        return Locked(f"{problem} Close the program that is using it.")
    fix = obstacle(path) or "Make sure that its disk has room and can be written to."
    return UnusableDatabase(f"{problem} {fix}")


def is_locked(error: Exception) -> bool:
    return "locked" in str(error)


def obstacle(path: Path) -> str | None:
    """A sentence on what to fix in the file's path or permissions, or None if they are fine."""
    real = Path(os.path.realpath(path))
    if os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises where a folder is closed to us)
        # Any other name would start an empty database beside the real one.
        there = " or ".join(sorted(file.name for file in real.glob("*.db"))[:3])
        return f"Add the name of a file to MASTERMIND_DB{there and f': {there}'}."
    folder = next(folder for folder in real.parents if os.access(folder, os.F_OK))
    if not folder.is_dir():
        return f"{folder} is a file, not a folder."
    if not os.access(folder, os.W_OK | os.X_OK):
        return f"Let this user write to the folder {folder}: SQLite keeps more files there."
    for file in (real, side_folder(path), Path(f"{real}-wal"), Path(f"{real}-shm")):
        if file.exists() and not os.access(file, os.W_OK):
            return f"Let this user read and write {file}."
    return None
