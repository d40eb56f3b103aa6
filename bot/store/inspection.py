"""What can be learned of a database without writing to it, and so without migrating it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import wal
from .backups import Backups
from .files import (
    UnusableDatabase,
    check_for_damage,
    is_new,
    reading,
    restore_command,
    stored_bytes,
)
from .history import History
from .migrations import migrations

_PLAYERS = """
    WITH recent AS (SELECT id, owner FROM games WHERE moved_at >= ?)
    SELECT count(player) FROM (
        SELECT owner AS player FROM recent
        UNION SELECT player FROM moves WHERE game IN (SELECT id FROM recent)
    )
"""
_GAMES = "SELECT mode, count(*) FROM games GROUP BY mode ORDER BY 2 DESC, mode"


class Contents(NamedTuple):
    """What `status` and `doctor` report."""

    identity: str
    size: int  # in bytes
    outdated: bool  # it has yet to be migrated
    servers: int
    players: int  # in games that have moved since the given time
    games: dict[str, int]  # by mode


def refuse_to_start_anew(backups: Backups) -> None:
    """Raise UnusableDatabase if the file is lost but has backups: an empty one would hide that."""
    if is_new(backups.database) and backups.copies():
        raise UnusableDatabase(
            f"The database {backups.database} is missing, but {backups.folder} has backups of it. "
            "If it was moved, put it back. Otherwise run `mastermind restore`, or "
            "`mastermind init` to start empty."
        )


def examine(backups: Backups) -> bool:
    """Check that play can go on from the database with nothing lost, or raise UnusableDatabase.

    Returns whether it has a stale -wal, in which case it must be read without that.
    """
    path = backups.database
    refuse_to_start_anew(backups)
    if is_new(path):
        raise UnusableDatabase(f"There is no database at {path}. Check MASTERMIND_DB.")
    # The copies are read first, or one that a running bot makes meanwhile would seem to be ahead.
    copies, foreign = backups.readable(), wal.is_foreign(path)
    history = History.of(path, without_wal=foreign)
    for copy, later in copies.items():
        if later.continues(history) and _is_whole(copy.path):
            raise UnusableDatabase(
                f"The database {path} is behind one of its backups. Run "
                f"{restore_command(copy.path)} to go on from that backup, or "
                f"{restore_command(path)} to go on without its later play."
            )
    if foreign and not wal.is_stale(path, history):
        raise UnusableDatabase(
            f"The -wal beside {path} belongs to another file, and would corrupt this one. If they "
            "were copied here, copy them again with the bot stopped. Otherwise run "
            f"{restore_command(path)} to go on without the -wal."
        )
    return foreign


def readable_history(database: Path) -> History | None:
    """The database's history, or None if the file is missing or unreadable."""
    with suppress(UnusableDatabase):
        if not is_new(database):
            return History.of(database, without_wal=wal.is_foreign(database))
    return None


def _is_whole(copy: Path) -> bool:
    with suppress(UnusableDatabase):
        check_for_damage(copy, without_wal=True)
        return True
    return False


def contents(path: Path, since: float, *, without_wal: bool) -> Contents:
    """Count what the database holds, using only tables that every release has."""
    with reading(path, without_wal=without_wal) as db:
        ((servers,),) = db.execute("SELECT count(*) FROM servers WHERE left_at IS NULL")
        ((players,),) = db.execute(_PLAYERS, (since,))
        games = dict(db.execute(_GAMES).fetchall())
        identity, outdated = History.read(db).identity, bool(migrations.pending(db))
        return Contents(identity, stored_bytes(db), outdated, servers, players, games)
