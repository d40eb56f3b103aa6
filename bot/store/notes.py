"""What a player has entered that belongs to no game yet. It must not go in a custom id."""

from dataclasses import dataclass

from sqlite_utils import Database

KEPT_FOR = 60 * 60


@dataclass
class Notes:
    db: Database

    def get(self, note: int, player: int) -> str | None:
        sql = "SELECT text FROM notes WHERE id = ? AND player = ?"
        found = self.db.execute(sql, (note, player)).fetchone()
        return found["text"] if found else None

    def put(self, note: int, player: int, text: str, now: float) -> None:
        sql = "REPLACE INTO notes (id, player, text, expires_at) VALUES (?, ?, ?, ?)"
        self.db.execute(sql, (note, player, text, now + KEPT_FOR))

    def remove(self, note: int) -> None:
        self.db.execute("DELETE FROM notes WHERE id = ?", (note,))
