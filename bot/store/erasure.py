"""Removes what is no longer wanted."""

from dataclasses import dataclass

from sqlite_utils import Database

_FORGET_SERVER = (
    "DELETE FROM contests WHERE server = ?",
    "DELETE FROM tallies WHERE server = ?",
    "DELETE FROM preferences WHERE for_server = 1 AND id = ?",
    "DELETE FROM names WHERE server = ?",
    "DELETE FROM barred WHERE server = ?",
    "DELETE FROM servers WHERE id = ?",
)
_FORGET_PLAYER = (
    "DELETE FROM games WHERE owner = ?1 AND slot = ?1",
    "UPDATE games SET owner = NULL WHERE owner = ?1",
    "UPDATE games SET ended_by = NULL WHERE ended_by = ?1",
    "UPDATE moves SET player = NULL WHERE player = ?1",
    "DELETE FROM drafts WHERE player = ?1",
    "DELETE FROM names WHERE player = ?1",
    "DELETE FROM backers WHERE player = ?1",
    "DELETE FROM barred WHERE player = ?1",
    "DELETE FROM notes WHERE player = ?1",
    "DELETE FROM tallies WHERE player = ?1",
    "DELETE FROM preferences WHERE for_server = 0 AND id = ?1",
    "UPDATE entrants SET player = NULL WHERE player = ?1",
)


@dataclass
class Erasure:
    db: Database

    def forget_player(self, player: int) -> None:
        for statement in _FORGET_PLAYER:
            self.db.execute(statement, (player,))

    def forget_server(self, server: int, batch: int) -> None:
        """Erase a batch of its games or, once they are gone, the rest."""
        sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)"
        if self.db.execute(sql, (server, batch)).rowcount < batch:
            for statement in _FORGET_SERVER:
                self.db.execute(statement, (server,))

    def drop_stale(self, now: float, actions_before: float, attempts_before: int) -> None:
        for table in ("drafts", "notes", "marks"):
            self.db.execute(f"DELETE FROM {table} WHERE expires_at <= ?", (now,))
        self.db.execute("DELETE FROM actions WHERE at < ?", (actions_before,))
        self.db.execute("DELETE FROM attempts WHERE day < ?", (attempts_before,))
