"""Opens the database file, or says in one line why it cannot be used."""

import os
import sqlite3
from pathlib import Path

import sqlite_utils

from .migrations import migrations

# Long enough for another process's commit, short enough to tell the player in time.
BUSY_MILLISECONDS = 2000


class UnusableDatabase(Exception):
    """The message is one line for the host."""


def open_database(path: Path) -> sqlite_utils.Database:
    try:
        if path.exists():
            _inspect(path)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds live secrets, so other users of the machine stay out.
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        return _prepare(connect(path, "rw"))
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(
            f"Cannot write the database {path}: {cause}. Set MASTERMIND_DB to a writable file."
        ) from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"The database {path} is damaged ({error}). It was left untouched; restore a backup."
        ) from error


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


def _inspect(path: Path) -> None:
    """Look read-only first, so that a file we refuse is not changed by a byte."""
    with connect(path, "ro") as db:
        verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
        if verdict != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split()))
        db.begin()  # one snapshot, in case another process is migrating
        applied = migrations.applied(db)
        if not applied and db.table_names():
            raise UnusableDatabase(
                f"{path} is another program's database. Set MASTERMIND_DB to a new file."
            )
        with sqlite_utils.Database(memory=True) as blank:
            known = {step.name for step in migrations.pending(blank)}
        if any(step.name not in known for step in applied):
            raise UnusableDatabase(
                f"The database {path} is from a newer release. It was left untouched; "
                "upgrade the bot or restore an older backup."
            )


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
