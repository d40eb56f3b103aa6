"""Ids for what buttons name."""

import time

from sqlite_utils import Database


def fresh_id(db: Database, table: str) -> int:
    """Never below the time in milliseconds.

    A restored backup has forgotten the ids given out since, but their buttons are still posted.
    """
    found = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)).fetchone()
    return max(time.time_ns() // 1_000_000, found["seq"] + 1 if found else 0)
