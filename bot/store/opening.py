"""Opens the database file, or says in one line why it cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlite_utils

from .migrations import migrations

# Long enough for another process's commit, short enough to tell the player in time.
BUSY_MILLISECONDS = 2000
LARGE = 32_000_000  # bytes: checking more for damage would hold up the start


class UnusableDatabase(Exception):
    """The message is one line for the host."""


class Damaged(UnusableDatabase):
    def __init__(self, path: Path, error: sqlite3.Error) -> None:
        super().__init__(f"The database {path} is damaged ({error}). Restore a backup.")


def open_database(path: Path) -> sqlite_utils.Database:
    try:
        if path.is_file():
            inspect(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds live secrets, so other users of the machine stay out.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        return _prepare(connect(path, "rw"))
    except (OSError, sqlite3.OperationalError) as error:
        raise unwritable(path, error) from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from error


def inspect(path: Path) -> None:
    """Look read-only, so that a file we refuse is not changed by a byte.

    Damage deep in a large file is left for `damage.check` to find.
    """
    with reading(path) as db:
        if not is_large(path):
            verify(db)
        recognize(db, path)


def is_new(path: Path) -> bool:
    return _size(path) == 0


def is_large(path: Path) -> bool:
    return _size(path) > LARGE


def side_folder(path: Path) -> Path:
    """Where the processes that share a database keep their locks and notes."""
    return Path(f"{os.path.realpath(path)}-run")


@contextmanager
def reading(path: Path) -> Iterator[sqlite_utils.Database]:
    """One read-only snapshot, whatever other processes write or migrate meanwhile."""
    try:
        with connect(path, "ro") as db:
            db.begin()
            yield db
    except sqlite3.OperationalError as error:
        fix = obstacle(path) or "Check MASTERMIND_DB, and who may read the file."
        raise UnusableDatabase(f"Cannot read the database {path}: {error}. {fix}") from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from error


def stored_bytes(db: sqlite_utils.Database) -> int:
    """Not the file's size: beside a running bot, much may still be in its -wal."""
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(sql).fetchone()[0])


def verify(db: sqlite_utils.Database) -> None:
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(" ".join(verdict.split()))


def applied_steps(db: sqlite_utils.Database) -> set[str]:
    """Empty unless some release of this bot has used the database."""
    return {step.name for step in migrations.applied(db)}


def recognize(db: sqlite_utils.Database, path: Path) -> None:
    """Refuse another program's database, or a newer release's."""
    applied = applied_steps(db)
    if not applied and db.table_names():
        raise UnusableDatabase(
            f"{path} is another program's database. Set MASTERMIND_DB to a new file."
        )
    with sqlite_utils.Database(memory=True) as blank:
        known = {step.name for step in migrations.pending(blank)}
    if applied - known:
        raise UnusableDatabase(
            f"The database {path} is from a newer release. It was left untouched; "
            "upgrade the bot or restore an older backup."
        )


def unwritable(path: Path, error: OSError | sqlite3.Error) -> UnusableDatabase:
    cause = error.strerror if isinstance(error, OSError) else str(error)
    if cause == "database is locked":
        fix = "Close the program that is writing to it."
    else:
        fix = obstacle(path) or "Set MASTERMIND_DB to a writable file, on a disk with room."
    return UnusableDatabase(f"Cannot write the database {path}: {cause}. {fix}")


def connect(path: Path, mode: str) -> sqlite_utils.Database:
    connection = sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}",
        uri=True,
        timeout=30,  # at start another process may be migrating
        isolation_level=None,
        check_same_thread=False,  # opened here, then handed to the one thread that uses it
    )
    connection.row_factory = sqlite3.Row
    return sqlite_utils.Database(connection, execute_plugins=False)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0  # opening it will say why


def obstacle(path: Path) -> str | None:
    """What is wrong around the file, which SQLite's errors do not say."""
    real = Path(os.path.realpath(path))
    if os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises where a folder is closed to us)
        return "Add the name of a file to MASTERMIND_DB."
    folder = next(folder for folder in real.parents if os.access(folder, os.F_OK))
    if not folder.is_dir():
        return f"{folder} is a file, not a folder."
    if not os.access(folder, os.W_OK | os.X_OK):
        return f"Let this user write to the folder {folder}: SQLite keeps more files there."
    for beside in (side_folder(path), Path(f"{real}-wal"), Path(f"{real}-shm")):
        if beside.exists() and not os.access(beside, os.W_OK):
            return f"Let this user write to {beside}."
    return None


def _prepare(db: sqlite_utils.Database) -> sqlite_utils.Database:
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # with WAL, what makes a commit survive power loss
        db.execute("PRAGMA fullfsync = ON")  # and on macOS this too
        db.execute("PRAGMA secure_delete = ON")
        db.execute("BEGIN IMMEDIATE")
        migrations.apply(db)
        db.execute("PRAGMA user_version = 0")  # a write, to learn now if writing fails
        db.commit()
        # Only after migrating: rebuilding a table fails while foreign keys are on.
        db.execute("PRAGMA foreign_keys = ON")
        db.execute(f"PRAGMA busy_timeout = {BUSY_MILLISECONDS}")
    except BaseException:
        db.close()
        raise
    return db
