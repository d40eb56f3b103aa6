"""Remembers for a while that something has happened, without keeping to whom.

A mark is a keyed hash, so it outlasts forget-me without holding an id.
"""

import hmac
from dataclasses import dataclass

from sqlite_utils import Database

from .kept import Kept


@dataclass
class Marks:
    db: Database

    def claim(self, what: str, now: float, until: float) -> bool:
        """False if it is marked already."""
        sql = """INSERT INTO marks (mark, expires_at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET expires_at = ?2 WHERE expires_at <= ?3"""
        return self.db.execute(sql, (self._mark(what), until, now)).rowcount == 1

    def has(self, what: str, now: float) -> bool:
        sql = "SELECT 1 FROM marks WHERE mark = ? AND expires_at > ?"
        return self.db.execute(sql, (self._mark(what), now)).fetchone() is not None

    def release(self, what: str) -> None:
        self.db.execute("DELETE FROM marks WHERE mark = ?", (self._mark(what),))

    def _mark(self, what: str) -> bytes:
        return hmac.digest(Kept(self.db).get("daily"), f"mark:{what}".encode(), "sha256")
