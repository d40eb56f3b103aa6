"""Puts a copy in the database's place. A kill at any point leaves the old state or the new."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from . import wal
from .backups import Backups, Occasion
from .copies import History, copy_and_check, publish, scratch_file
from .files import (
    Damaged,
    UnusableDatabase,
    be_alone,
    cause_of,
    connect,
    damage_note,
    is_new,
    sqlite3,
)
from .migrations import migrations


def newest_copy(backups: Backups) -> Path:
    """This database's newest copy. If it is unreadable, all copies must be of one database."""
    copies = backups.automatic(_identity(backups.database))
    newest = list({copy.identity: copy.path for copy in copies}.values())
    if not newest:
        other = max(backups.copies(), default=None)
        raise UnusableDatabase(
            f"{backups.folder} has no automatic copy of {backups.database} to choose. "
            f"Give the path of the copy to restore{f', such as {other.path}' if other else ''}."
        )
    if newest[1:]:
        raise UnusableDatabase(
            "There are copies of several databases. Give the path of one: "
            + " or ".join(map(str, newest))
        )
    return newest[0]


def restore(backups: Backups, copy: Path) -> Path | None:
    """Returns where the replaced database is kept, if there was one."""
    database = Path(os.path.realpath(backups.database))
    if is_new(copy) or not copy.is_file():
        raise UnusableDatabase(f"There is no copy at {copy}.")
    if copy.resolve() == database:
        raise UnusableDatabase(f"{copy} is the live database. Give the path of a copy.")
    wal.refuse_foreign_wal(copy)
    try:
        identity, kept = History.of(copy).identity, None
        with scratch_file(database.parent, f"{database.name}-restore") as staged:
            copy_and_check(copy, staged)
            if not is_new(database):
                kept = _keep(backups, _identity(database) or identity)
            # Before the new file has its name, so that no -wal is ever beside the wrong file.
            for end in ("-wal", "-shm", "-journal"):
                Path(f"{database}{end}").unlink(missing_ok=True)
            publish(staged, database, like=kept)
            damage_note(database).unlink(missing_ok=True)
    except Damaged as damage:
        raise UnusableDatabase(
            f"The copy {copy} is damaged ({damage.cause}), so nothing was changed. "
            "Give the path of an older one."
        ) from damage
    except OSError as error:
        raise UnusableDatabase(f"Cannot restore {copy}: {cause_of(error)}.") from error
    return kept


def _identity(database: Path) -> str | None:
    """None if the file is missing or unreadable."""
    if is_new(database) or wal.has_foreign_wal(database):
        return None
    with suppress(UnusableDatabase):
        return History.of(database).identity
    return None


def _keep(backups: Backups, identity: str) -> Path:
    """Byte for byte, since it may be too damaged for SQLite to copy."""
    database = Path(os.path.realpath(backups.database))
    if not wal.has_foreign_wal(database):
        _fold_wal_in(database)
    backups.create_folder()
    kept = backups.name(identity, Occasion.RESTORE)
    for end in ("-wal", ""):
        if (file := Path(f"{database}{end}")).exists():
            with scratch_file(backups.folder, f"{identity}-{Occasion.RESTORE}") as partial:
                shutil.copyfile(file, partial)
                publish(partial, Path(f"{kept}{end}"), like=database)
    return kept


def _fold_wal_in(database: Path) -> None:
    """The last connection to close moves the -wal into the file, and removes it."""
    try:
        with connect(database, "rw") as db:
            if db.table_names() and not migrations.applied(db):
                raise UnusableDatabase(f"{database} is another program's. Check MASTERMIND_DB.")
            if not be_alone(db):
                raise UnusableDatabase(f"Another program has {database} open. Stop it first.")
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"Cannot replace {database}: {error}.") from error
    except sqlite3.DatabaseError:
        return  # it is damaged, and is kept as it is
