"""Things that may happen only once: an action, an attempt at the daily, a ping."""

import hmac
from dataclasses import dataclass

from sqlite_utils import Database


@dataclass
class Once:
    """Claims on names, stored as keyed hashes so that they outlast forget-me but hold no id.

    A name that is reworded no longer matches what is stored.
    """

    db: Database
    key: bytes

    def claim(self, name: str, now: float, until: float) -> bool:
        """Claim the name until that time. False if an earlier claim still holds."""
        sql = """INSERT INTO marks (mark, expires_at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET expires_at = ?2 WHERE expires_at <= ?3"""
        return self.db.execute(sql, (self._hash(name), until, now)).rowcount == 1

    def is_claimed(self, name: str, now: float) -> bool:
        sql = "SELECT 1 FROM marks WHERE mark = ? AND expires_at > ?"
        return self.db.execute(sql, (self._hash(name), now)).fetchone() is not None

    def release(self, name: str) -> None:
        self.db.execute("DELETE FROM marks WHERE mark = ?", (self._hash(name),))

    def claim_action(self, action: int, now: float) -> bool:
        """Record an interaction's id. False if Discord has delivered it before."""
        sql = "INSERT OR IGNORE INTO actions (id, at) VALUES (?, ?)"
        return self.db.execute(sql, (action, now)).rowcount == 1

    def _hash(self, name: str) -> bytes:
        return hmac.digest(self.key, name.encode(), "sha256")
