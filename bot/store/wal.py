"""Two ways in which SQLite's write-ahead log, the -wal file, can corrupt a database.

An old SQLite can lose commits when a second connection writes. And any SQLite replays a -wal over
whatever file has the database's name, even one that was copied in since.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from sqlite_utils import Database

from .files import UnusableDatabase, sqlite3

COMMITS_WRAP_AT = 2**31  # the count is kept in user_version, which has 32 bits

# The layout is that of https://sqlite.org/fileformat.html.
_HEADER, _WAL_HEADER, _FRAME_HEADER = 100, 32, 24


def has_wal_bug() -> bool:
    """See "The WAL-Reset Bug" in https://sqlite.org/wal.html."""
    version = sqlite3.sqlite_version_info
    return version < {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))


def one_writer_only(other: str) -> UnusableDatabase:
    return UnusableDatabase(
        f"SQLite {sqlite3.sqlite_version} can corrupt a database that has two writers, and {other}."
        " Stop that, or use a Python with SQLite 3.51.3 or newer."
    )


def refuse_litestream(db: Database) -> None:
    """Call it before each commit. Litestream makes this table before it writes anything else."""
    if has_wal_bug() and db.table("_litestream_seq").exists():
        raise one_writer_only("Litestream is using it")


def commits(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def count_commit(db: Database) -> None:
    """The count is in the file's header, where it can be read without the -wal."""
    db.execute(f"PRAGMA user_version = {(commits(db) + 1) % COMMITS_WRAP_AT}")


def is_live(path: Path) -> bool:
    """Whether the file is in WAL mode, as a bot's own database is and a backup never is."""
    return _is_in_wal_mode(_start_of(path, _HEADER))


def has_foreign_wal(path: Path) -> bool:
    """Whether the -wal beside the file continues some other file.

    Call it before this process connects to the file: closing a file drops the process's locks.
    """
    wal = Path(f"{os.path.realpath(path)}-wal")
    try:
        header, wal_header = _start_of(path, _HEADER), _start_of(wal, _WAL_HEADER)
        logged = list(_logged_headers(wal))
        if (header, wal_header) != (_start_of(path, _HEADER), _start_of(wal, _WAL_HEADER)):
            return False  # a running bot is writing both
    except OSError:
        return False  # there is no -wal, or connecting will say what is wrong
    if wal_header and not _is_in_wal_mode(header):
        return True
    if not logged or header in logged:
        return False
    # The log's first commit must be the file's next. Another program's commit is not counted.
    return (_commits_in(logged[0]) - _commits_in(header)) % COMMITS_WRAP_AT > 1


def refuse_foreign_wal(path: Path) -> None:
    if has_foreign_wal(path):
        raise UnusableDatabase(
            f"{path} was replaced, and the old file's -wal beside it would corrupt it. "
            "Run `mastermind restore` with the path of your copy."
        )


def _logged_headers(wal: Path) -> Iterator[bytes]:
    """Each version of the database's header that is in the log, oldest first."""
    with wal.open("rb") as file:
        header = file.read(_WAL_HEADER)
        size, salt = _FRAME_HEADER + int.from_bytes(header[8:12]), header[16:24]
        # Frames with another salt are left over from before the log began again.
        while len(frame := file.read(size)) == size and frame[8:16] == salt:
            if int.from_bytes(frame[:4]) == 1:
                yield frame[_FRAME_HEADER:][:_HEADER]


def _start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _is_in_wal_mode(header: bytes) -> bool:
    return header[18:20] == b"\2\2"


def _commits_in(header: bytes) -> int:
    return int.from_bytes(header[60:64])
