"""The actions already carried out, so that one delivered twice counts once."""

from dataclasses import dataclass

from sqlite_utils import Database


@dataclass
class Actions:
    db: Database

    def claim(self, action: int, now: float) -> bool:
        """False if it was claimed before."""
        sql = "INSERT OR IGNORE INTO actions (id, at) VALUES (?, ?)"
        return self.db.execute(sql, (action, now)).rowcount == 1
