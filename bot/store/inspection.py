"""What `status` and `doctor` learn of a database. It never writes, and so never migrates."""

from pathlib import Path
from typing import NamedTuple

from . import wal
from .files import UnusableDatabase, is_new, reading, recognize, stored_bytes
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
    size: int  # in bytes
    outdated: bool  # it has yet to be migrated
    servers: int
    players: int  # in games that have moved since the given time
    games: dict[str, int]  # by mode


def contents(path: Path, since: float) -> Contents:
    """It asks only for what every release stores."""
    if is_new(path):
        raise UnusableDatabase(f"There is no database at {path}. Check MASTERMIND_DB.")
    wal.refuse_foreign_wal(path)
    with reading(path) as db:
        recognize(db, path)
        ((servers,),) = db.execute("SELECT count(*) FROM servers WHERE left_at IS NULL")
        ((players,),) = db.execute(_PLAYERS, (since,))
        games = dict(db.execute(_GAMES).fetchall())
        return Contents(stored_bytes(db), bool(migrations.pending(db)), servers, players, games)
