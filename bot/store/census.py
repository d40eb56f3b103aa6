"""Counts what a database holds. It never migrates, so it asks only what every release stores."""

from pathlib import Path
from typing import NamedTuple

from .opening import UnusableDatabase, is_new, reading, recognize, stored_bytes

_PLAYERS = """
    WITH recent AS (SELECT id, owner FROM games WHERE moved_at >= ?)
    SELECT count(player) FROM (
        SELECT owner AS player FROM recent
        UNION SELECT player FROM moves WHERE game IN (SELECT id FROM recent)
    )
"""
_GAMES = "SELECT mode, count(*) FROM games GROUP BY mode ORDER BY 2 DESC, mode"


class Census(NamedTuple):
    size: int  # in bytes
    servers: int
    players: int  # in games that have moved since the given time
    games: dict[str, int]  # by mode


def take_census(path: Path, since: float) -> Census:
    if is_new(path):
        raise UnusableDatabase(f"There is no database at {path}. Check MASTERMIND_DB.")
    with reading(path) as db:
        recognize(db, path)
        ((servers,),) = db.execute("SELECT count(*) FROM servers WHERE left_at IS NULL")
        ((players,),) = db.execute(_PLAYERS, (since,))
        return Census(stored_bytes(db), servers, players, dict(db.execute(_GAMES).fetchall()))
