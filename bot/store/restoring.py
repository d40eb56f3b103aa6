"""Puts a copy in the database's place. A kill at any point leaves the old state or the new."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from . import wal
from .backups import Backups, Occasion
from .copies import publish, scratch_file
from .files import (
    Damaged,
    UnusableDatabase,
    cause_of,
    check_for_damage,
    check_is_ours,
    connect,
    is_new,
    lock_out_others,
    restore_command,
    sqlite3,
    start_of,
)
from .history import History, record_restore
from .inspection import readable_history
from .mending import mend
from .migrations import migrations

Tell = Callable[[str], None]  # takes a line for the host


class DamagedCopy(UnusableDatabase):
    """The copy to restore is damaged. An older one may still be whole."""


def restore_newest(backups: Backups, tell: Tell) -> None:
    """Restore the whole copy that is furthest on in play. Raises UnusableDatabase.

    A database that the bot refuses counts as a copy, since it may hold moves that no other does.
    """
    database, live = backups.database, readable_history(backups.database)
    copies = backups.to_restore(live and live.identity)
    readable = backups.readable(copies)
    for copy in (copy for copy in copies if copy not in readable):
        try:
            History.of(copy.path, without_wal=True)  # to learn why, as it may be the newest
        except Damaged as damage:
            tell(f"Passed over {copy.path}, which is damaged ({damage.cause})")
    newest = {copy.identity: restore_command(copy.path) for copy in reversed(readable)}
    if len(newest) > 1:
        commands = " or ".join(newest.values())
        raise UnusableDatabase(f"There are copies of several databases. Run {commands}.")
    sources = {copy.path: history for copy, history in readable.items()}
    if live and _is_refused(database):
        sources = {database: live} | sources
    for source in sorted(sources, key=lambda path: sources[path].progress, reverse=True):
        try:
            return restore(backups, source, tell)
        except DamagedCopy:
            tell(f"Passed over {source}, which is damaged")
    other = max(backups.copies(Occasion.RESTORE), default=None) if is_new(database) else None
    raise UnusableDatabase(
        f"{backups.folder} has no automatic copy of {database} to choose. "
        f"Give the path of the copy to restore{f', such as {other.path}' if other else ''}."
    )


def restore(backups: Backups, copy: Path, tell: Tell = print) -> None:
    """Replace the database with the copy, which may be itself. Raises UnusableDatabase."""
    database = backups.database.resolve()
    is_itself = copy.resolve() == database
    try:
        _refuse_what_is_no_database(copy)
        known = [*backups.readable().values(), readable_history(database)]
        with scratch_file(database.parent, f"{database.name}-restore") as staged:
            _stage(copy, staged)
            mended = _check_or_mend(staged, backups if is_itself else None, tell)
            with connect(staged, "rw") as db:
                record_restore(db, max((one.chosen for one in known if one), default=0))
                restored = History.read(db)
            _take_over(database)
            if not is_new(database) and (mended or not is_itself):
                kept = _back_up_replaced(backups, (known[-1] or restored).identity)
                tell(f"What it replaces is kept as {kept}")
                if known[-1] and not restored.holds(known[-1]):
                    tell(
                        f"That has play that this copy lacks. To undo, run {restore_command(kept)}"
                    )
            # Before the new file has its name, so that no -wal is ever beside the wrong file.
            if wal.beside(database).exists():
                tell(f"The old -wal is set aside as {wal.set_aside(database)}")
            wal.beside(database, "-journal").unlink(missing_ok=True)
            publish(staged, database, like=database if database.exists() else None)
    except (OSError, sqlite3.OperationalError) as error:
        raise UnusableDatabase(f"Cannot restore {copy}: {cause_of(error)}.") from error
    except (Damaged, sqlite3.DatabaseError) as error:
        cause = error.cause if isinstance(error, Damaged) else error
        raise DamagedCopy(f"{copy} is damaged ({cause}), so nothing was changed.") from error
    tell(f"Going on from {database}" if is_itself else f"Restored {database} from {copy}")


def _refuse_what_is_no_database(copy: Path) -> None:
    if not copy.is_file() or is_new(copy):
        raise UnusableDatabase(f"There is no copy at {copy}.")
    if start_of(copy, 16) != b"SQLite format 3\0":
        raise UnusableDatabase(f"{copy} is not a database file. If it is packed, unpack it first.")


def _is_refused(database: Path) -> bool:
    with suppress(Damaged):
        if not wal.is_foreign(database):
            check_for_damage(database)
            return False
    return True


def _copy_with_its_wal(source: Path, copy_file: Callable[[Path, str], object]) -> None:
    """Copy a file and its -wal byte for byte, as it may be too damaged for SQLite to copy."""
    if wal.beside(source).exists() and not wal.is_foreign(source):
        copy_file(wal.beside(source), "-wal")
    copy_file(source, "")


def _stage(copy: Path, staged: Path) -> None:
    _copy_with_its_wal(copy, lambda file, end: shutil.copyfile(file, f"{staged}{end}"))
    with connect(staged, "rw") as db:
        check_is_ours(db, copy)
        db.execute("PRAGMA journal_mode = DELETE")  # which moves the -wal into the file


def _check_or_mend(staged: Path, backups: Backups | None, tell: Tell) -> bool:
    """Check the staged file and, given `backups`, mend any damage. True if it was mended."""
    try:
        check_for_damage(staged)
    except Damaged:
        if backups is None:
            raise
        spare = backups.newest(History.of(staged).identity)
        if borrowed := mend(staged, spare and spare.path):
            tell(f"Took the damaged tables from the newest copy: {', '.join(borrowed)}")
        tell("Mended the database, with all of its games and moves")
        return True
    return False


def _take_over(database: Path) -> None:
    """Make sure that nothing has it open. The last connection to close moves its -wal into it."""
    if is_new(database) or wal.is_foreign(database):
        wal.refuse_if_open(database)
        return
    try:
        with connect(database, "rw") as db:
            if db.table_names() and not migrations.applied(db):
                raise UnusableDatabase(f"{database} is another program's. Check MASTERMIND_DB.")
            if not lock_out_others(db):
                raise wal.in_use(database)
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"Cannot replace {database}: {error}.") from error
    except sqlite3.DatabaseError:
        return  # it is damaged, and is kept as it is


def _back_up_replaced(backups: Backups, identity: str) -> Path:
    def copy_file(file: Path, end: str) -> None:
        with scratch_file(backups.folder, f"{identity}-{Occasion.RESTORE}") as partial:
            shutil.copyfile(file, partial)
            publish(partial, Path(f"{kept}{end}"), like=backups.database)

    try:
        backups.create_folder()
        kept = backups.name(identity, Occasion.RESTORE)
        _copy_with_its_wal(backups.database, copy_file)
    except OSError as error:
        raise UnusableDatabase(
            f"Cannot keep the present database in the folder {backups.folder}: {cause_of(error)}. "
            "Mend that, and run this again."
        ) from error
    return kept
