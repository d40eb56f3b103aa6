"""Opens the database for the bot, upgrading it if need be, and closes it again."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from sqlite_utils import Database

from . import wal
from .backups import Backups
from .copies import scratch_file
from .files import (
    Damaged,
    check_for_damage,
    checked_note,
    connect,
    is_new,
    lock_out_others,
    make_side_folder,
    side_folder,
    sqlite3,
    unwritable,
)
from .history import begin_run, count_commit
from .inspection import examine, refuse_to_start_anew
from .migrations import migrations

log = logging.getLogger(__name__)


def open_database(path: Path, backups: Path | None = None, *, anew: bool = False) -> Database:
    """Open the database for writing, after checking, creating or upgrading it as needed.

    Raises UnusableDatabase. Only `anew` creates one that is missing while it has backups.
    """
    copies = Backups.of(path, backups)
    try:
        with FileLock(make_side_folder(path) / "opening"):  # another process may be upgrading it
            if not anew:
                refuse_to_start_anew(copies)
            if is_new(path):
                _create(path)
            else:
                _inspect(copies)
            with suppress(OSError):  # without the note, the next start only checks again
                checked_note(path).write_text(str(path.stat().st_ino))
            if wal.has_wal_bug():
                _forget_litestream(path)
            return _prepare(connect(path, "rw"), copies)
    except (OSError, sqlite3.OperationalError) as error:
        raise unwritable(path, error) from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, error) from error


def close_database(db: Database, path: Path) -> None:
    """Close it, first rewriting it if data was erased: SQLite leaves stray copies of rows."""
    try:
        erased = db.execute("SELECT 1 FROM kept WHERE name = 'erased'").fetchone()
        if erased and lock_out_others(db):
            log.info("Rewriting the database, to leave no trace of erased data")
            _rewrite(db, path)
        elif erased:
            log.info("Left the rewrite for the next stop: another program has the database open")
    except (OSError, sqlite3.Error) as error:
        log.warning("Left the rewrite for the next stop: %s", error)
    finally:
        db.close()


def _rewrite(db: Database, path: Path) -> None:
    """Rewrite the file in one commit. With a plain VACUUM, pysqlite3 would hold it in memory."""
    with scratch_file(side_folder(path), "rewrite") as scratch:
        db.execute("VACUUM INTO ?", (str(scratch),))
        with connect(scratch, "rw") as clean:
            clean.execute("DELETE FROM kept WHERE name = 'erased'")
            count_commit(clean)
            clean.conn.backup(db.conn)


def _create(path: Path) -> None:
    # It holds live secrets, so other users of the machine stay out.
    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    log.info("Creating a new database, %s", path.absolute())


def _inspect(backups: Backups) -> None:
    """Check an existing file. If it is refused, neither it nor its -wal changes by a byte."""
    path, stale = backups.database, examine(backups)
    if stale or not _was_checked(path):
        log.info("Checking the database for damage")
        check_for_damage(path, without_wal=stale)
    if stale:
        wal.refuse_if_open(path)
        aside = wal.set_aside(path)
        log.info("Set aside a stale -wal as %s. The database holds all of its commits", aside)
    log.info("Using the database %s", path.absolute())


def _was_checked(path: Path) -> bool:
    """Whether this very file passed a check. One copied here while in use may be torn."""
    with suppress(OSError):
        return checked_note(path).read_text() == str(path.stat().st_ino)
    return False


def _prepare(db: Database, backups: Backups) -> Database:
    try:
        db.execute("PRAGMA synchronous = FULL")  # with WAL, what makes a commit survive power loss
        db.execute("PRAGMA fullfsync = ON")  # and on macOS this too
        db.execute("PRAGMA secure_delete = ON")
        if db.journal_mode != "wal":
            db.execute("PRAGMA journal_mode = OFF")  # a kill must not leave a -journal to undo
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN IMMEDIATE")
        _migrate(db, backups)
        begin_run(db)
        db.commit()
        # Only after migrating: rebuilding a table fails while foreign keys are on.
        db.execute("PRAGMA foreign_keys = ON")
        # The file moves past any copy made before this start, so `wal` can tell the two apart.
        wal.checkpoint(db)
    except BaseException:
        db.close()
        raise
    return db


def _migrate(db: Database, backups: Backups) -> None:
    applied, pending = migrations.applied(db), migrations.pending(db)
    if applied and pending:
        log.info("Copying the database before it is upgraded")
        copy = backups.make_before_upgrade()
        old, new = applied[-1].name, pending[-1].name
        log.info("Upgrading the database from %s to %s. The old one is kept as %s", old, new, copy)
        for number, step in enumerate(pending, 1):
            log.info("Step %d of %d: %s", number, len(pending), step.name)
            migrations.apply(db, stop_before=[later.name for later in pending[number:]])
    migrations.apply(db)


def _forget_litestream(path: Path) -> None:
    """Drop the table that a stopped Litestream left, so that its return can be detected."""
    with connect(path, "rw") as db:
        if db["_litestream_seq"].exists():
            if not lock_out_others(db):
                wal.refuse_litestream(db)
            db.execute("DROP TABLE _litestream_seq")
