"""A consistent copy of the database, taken while the bot runs."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from .opening import UnusableDatabase, applied_steps, connect, is_new

# Bytes 18 and 19 of a SQLite file. A bot's own database is in WAL mode, and a backup never is.
_JOURNAL_MODE, _NOT_WAL = slice(18, 20), b"\1\1"


def back_up(source: Path, target: Path) -> None:
    """The target is replaced only by a complete copy that passed its check."""
    if is_new(source):
        raise UnusableDatabase(f"There is no database at {source}. Check MASTERMIND_DB.")
    if str(target.resolve()) in (f"{source.resolve()}{part}" for part in ("", "-wal", "-shm")):
        raise UnusableDatabase(f"{target} is the live database. Name another file.")
    try:
        if _holds_something_else(target):
            raise UnusableDatabase(f"{target} is not an earlier backup. Name another file.")
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder) / "partial.db"
            partial.touch(0o600)
            with connect(source, "ro") as live, closing(sqlite3.connect(partial)) as copy:
                if not applied_steps(live):
                    raise sqlite3.DatabaseError("it is another program's database")
                live.conn.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal beside it
                if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError("the database is damaged")
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(f"Cannot back up {source} to {target}: {cause}.") from error


def _holds_something_else(target: Path) -> bool:
    if not target.exists():
        return False
    if not target.is_file():
        return True  # a device, such as /dev/null
    with target.open("rb") as file:
        header = file.read(_JOURNAL_MODE.stop)
    if header[_JOURNAL_MODE] != _NOT_WAL:
        return bool(header)
    try:
        with connect(target, "ro") as earlier:
            return not applied_steps(earlier)
    except sqlite3.DatabaseError:
        return True
