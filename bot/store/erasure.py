"""Removes what is no longer wanted, and knows which places the bot has left."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlite_utils import Database

_FORGET_SERVER = (
    "DELETE FROM contests WHERE server = ?",
    "DELETE FROM tallies WHERE server = ?",
    "DELETE FROM preferences WHERE for_server = 1 AND id = ?",
    "DELETE FROM names WHERE server = ?",
    "DELETE FROM unranked WHERE server = ?",
    "DELETE FROM bars WHERE server = ?",
    "DELETE FROM cracked_days WHERE server = ?",
    "DELETE FROM leftovers WHERE server = ?",
    "DELETE FROM daily_cards WHERE server = ?",
    "DELETE FROM daily_plans WHERE server = ?",
    "DELETE FROM short_days WHERE server = ?",
    "DELETE FROM redraws WHERE server = ?",
    "DELETE FROM servers WHERE id = ?",
)
# Each changes at most ?2 rows.
_FORGET_HISTORY = (
    "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE owner = ?1 AND slot = ?1 LIMIT ?2)",
    "UPDATE games SET owner = NULL WHERE id IN (SELECT id FROM games WHERE owner = ?1 LIMIT ?2)",
    """UPDATE moves SET player = NULL
    WHERE (game, seq) IN (SELECT game, seq FROM moves WHERE player = ?1 LIMIT ?2)""",
    """UPDATE entrants SET player = NULL
    WHERE (contest, seq) IN (SELECT contest, seq FROM entrants WHERE player = ?1 LIMIT ?2)""",
)
_FORGET_PLAYER = (
    "UPDATE games SET ended_by = NULL WHERE ended_by = ?1",
    "DELETE FROM drafts WHERE player = ?1",
    "DELETE FROM names WHERE player = ?1",
    "DELETE FROM backers WHERE player = ?1",
    "DELETE FROM unranked WHERE player = ?1",
    "DELETE FROM notes WHERE player = ?1",
    "DELETE FROM tallies WHERE player = ?1",
    "DELETE FROM preferences WHERE for_server = 0 AND id = ?1",
)
# Makes `opening.close_database` rewrite the file, so that no trace of erased rows stays.
_ASK_FOR_A_REWRITE = "REPLACE INTO kept (name, value) VALUES ('erased', x'')"


@dataclass
class Erasure:
    db: Database

    def channel_games_with(self, player: int) -> list[int]:
        """The running channel games that the player started, played in or voted in."""
        sql = """SELECT id FROM games INDEXED BY games_running
        WHERE ending IS NULL AND slot = 0 AND (
            owner = ?1
            OR EXISTS (SELECT 1 FROM moves WHERE game = id AND player = ?1)
            OR EXISTS (SELECT 1 FROM backers WHERE game = id AND player = ?1)
        )"""
        return [found["id"] for found in self.db.execute(sql, (player,))]

    def servers_of(self, player: int) -> list[int]:
        sql = "SELECT server FROM names WHERE player = ?"
        return [found["server"] for found in self.db.execute(sql, (player,))]

    def forget_player(self, player: int, batch: int = -1) -> bool:
        """Erase a batch of their history or, once it is gone, the rest. True when all is done."""
        for statement in _FORGET_HISTORY:
            if self.db.execute(statement, (player, batch)).rowcount == batch:
                return False
        for statement in _FORGET_PLAYER:
            self.db.execute(statement, (player,))
        self.db.execute(_ASK_FOR_A_REWRITE)
        return True

    def forget_server(self, server: int, batch: int) -> None:
        """Erase a batch of its games or, once they are gone, the rest."""
        sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server = ? LIMIT ?)"
        if self.db.execute(sql, (server, batch)).rowcount < batch:
            for statement in _FORGET_SERVER:
                self.db.execute(statement, (server,))
            self.db.execute(_ASK_FOR_A_REWRITE)

    def drop_stale(self, now: float, actions_before: float) -> None:
        """Delete expired drafts, notes and claims, and the ids of old interactions."""
        for table in ("drafts", "notes", "marks"):
            self.db.execute(f"DELETE FROM {table} WHERE expires_at <= ?", (now,))
        self.db.execute("DELETE FROM actions WHERE at < ?", (actions_before,))


@dataclass
class Servers:
    """The bot's servers. `left_at` is NULL while it is in one, else when it left or saw play."""

    db: Database

    def put(self, server: int, left_at: float | None) -> None:
        self.db.execute("REPLACE INTO servers (id, left_at) VALUES (?, ?)", (server, left_at))

    def played_in(self, server: int, now: float) -> None:
        self.db.execute(
            """INSERT INTO servers (id, left_at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET left_at = ?2 WHERE left_at < ?2""",
            (server, now),
        )

    def reconcile(self, members: Collection[int], now: float) -> None:
        """Record joins and leaves. `members` is every server that the bot is in, on any shard."""
        sql = "SELECT id FROM servers WHERE left_at IS NULL"
        known = {server for (server,) in self.db.execute(sql)}
        for server in known.difference(members):
            self.put(server, now)
        for server in set(members) - known:
            self.put(server, None)

    def first_left_before(self, time: float) -> int | None:
        found = self.db.execute("SELECT id FROM servers WHERE left_at <= ?", (time,)).fetchone()
        return found["id"] if found else None
