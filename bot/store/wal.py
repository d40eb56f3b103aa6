"""SQLite's write-ahead log, the -wal file, and the two ways in which it can corrupt a database.

An old SQLite can lose commits when a second connection writes. And any SQLite replays a -wal over
whatever file has the database's name, even one that was copied in since.
"""

import logging
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sqlite_utils import Database

from .files import UnusableDatabase, make_side_folder, side_folder, sqlite3, start_of
from .history import History, Stamp

log = logging.getLogger(__name__)

# Long enough for another process's commit, short enough to tell the player in time.
BUSY_MILLISECONDS = 2000
# Moves queue behind a checkpoint, so it waits long enough for another bot's job, not for a backup.
CHECKPOINT_BUSY_MILLISECONDS = 50

# The layout is that of https://sqlite.org/fileformat.html.
_HEADER, _WAL_HEADER, _FRAME_HEADER = 100, 32, 24


def beside(path: Path, end: str = "-wal") -> Path:
    """The path of the database's -wal, or of its companion with another ending."""
    return Path(f"{os.path.realpath(path)}{end}")


def checkpoint(db: Database) -> None:
    """Move the -wal into the file and empty it, as far as other connections allow."""
    db.execute(f"PRAGMA busy_timeout = {CHECKPOINT_BUSY_MILLISECONDS}")
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except sqlite3.OperationalError as error:
        log.warning("Could not empty the write-ahead log: %s", error)
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")


def has_wal_bug() -> bool:
    """Whether this SQLite has "The WAL-Reset Bug" of https://sqlite.org/wal.html."""
    version = sqlite3.sqlite_version_info
    return version < {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))


def one_writer_only(other: str) -> UnusableDatabase:
    return UnusableDatabase(
        f"SQLite {sqlite3.sqlite_version} can corrupt a database that has two writers, and {other}."
        " Stop that, or use a Python with SQLite 3.51.3 or newer."
    )


def refuse_litestream(db: Database) -> None:
    """Raise UnusableDatabase if Litestream shares a SQLite with the bug. Call before writing."""
    # Litestream makes this table before it writes anything else.
    if has_wal_bug() and db.table("_litestream_seq").exists():
        raise one_writer_only("Litestream is using it")


def is_live(path: Path) -> bool:
    """Whether the file is in WAL mode, as a bot's own database is and a backup never is."""
    return _is_in_wal_mode(start_of(path, _HEADER))


def is_foreign(path: Path) -> bool:
    """Whether the -wal beside the file continues some other file, or this one as it once was.

    Call it before this process connects to the file: closing a file drops the process's locks.
    """
    wal = beside(path)
    try:
        header, wal_header = start_of(path, _HEADER), start_of(wal, _WAL_HEADER)
        logged = list(_logged_headers(wal))
        if (header, wal_header) != (start_of(path, _HEADER), start_of(wal, _WAL_HEADER)):
            return False  # a running bot is writing both
    except OSError:
        return False  # there is no -wal, or connecting will say what is wrong
    if wal_header and not _is_in_wal_mode(header):
        return True
    if not logged or header in logged:
        return False
    return not Stamp.in_header(logged[0]).follows(Stamp.in_header(header))


def is_stale(path: Path, history: History) -> bool:
    """Whether the file, which has that history, holds every commit in the -wal beside it."""
    logged = list(_logged_headers(beside(path)))
    return bool(logged) and history.has_commit(Stamp.in_header(logged[-1]))


def refuse_if_open(path: Path) -> None:
    """Raise UnusableDatabase if the file is open. It avoids SQLite, which would replay the -wal."""
    if sys.platform == "win32":
        return  # an open file cannot be moved there
    # Each connection holds a lock on both for as long as it is open.
    for file in (path, beside(path, "-shm")):
        with suppress(FileNotFoundError), file.open("rb+") as opened:
            try:
                os.lockf(opened.fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError) as error:
                raise in_use(path) from error


def in_use(path: Path) -> UnusableDatabase:
    return UnusableDatabase(f"Another program has {path} open. Stop it first.")


def set_aside(path: Path) -> Path:
    """Move the -wal where SQLite will not find it. Returns where."""
    aside = make_side_folder(path) / f"wal-{time.time_ns()}"
    beside(path, "-shm").unlink(missing_ok=True)
    beside(path).replace(aside)
    return aside


def drop_set_aside(path: Path, before: float) -> None:
    """Delete the -wal files set aside before that time, as they may hold erased data."""
    for aside in side_folder(path).glob("wal-*"):
        if aside.stat().st_ctime <= before:
            aside.unlink()


def _logged_headers(wal: Path) -> Iterator[bytes]:
    """Each version of the database's header that is in the log, oldest first."""
    with wal.open("rb") as file:
        header = file.read(_WAL_HEADER)
        size, salt = _FRAME_HEADER + int.from_bytes(header[8:12]), header[16:24]
        # Frames with another salt are left over from before the log began again.
        while len(frame := file.read(size)) == size and frame[8:16] == salt:
            if int.from_bytes(frame[:4]) == 1:
                yield frame[_FRAME_HEADER:][:_HEADER]


def _is_in_wal_mode(header: bytes) -> bool:
    return header[18:20] == b"\2\2"
