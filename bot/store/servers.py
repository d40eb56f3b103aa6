"""The servers that the bot belongs to, and when it was removed from one."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlite_utils import Database


@dataclass
class Servers:
    db: Database

    def joined(self, server: int) -> None:
        self.db.execute("REPLACE INTO servers (id, left_at) VALUES (?, NULL)", (server,))

    def left(self, server: int, now: float) -> None:
        self.db.execute("REPLACE INTO servers (id, left_at) VALUES (?, ?)", (server, now))

    def visited(self, server: int, now: float) -> None:
        """A place that the bot is not in counts as left, as of the last game there."""
        self.db.execute(
            """INSERT INTO servers (id, left_at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET left_at = ?2 WHERE left_at IS NOT NULL""",
            (server, now),
        )

    def reconcile(self, shard: int, shards: int, present: Collection[int], now: float) -> None:
        """Catch up with what happened on one shard while the bot was down."""
        # Discord's own rule for which shard a server is on.
        sql = "SELECT id FROM servers WHERE left_at IS NULL AND (id >> 22) % ? = ?"
        known = {found["id"] for found in self.db.execute(sql, (shards, shard))}
        for server in known.difference(present):
            self.left(server, now)
        for server in set(present) - known:
            self.joined(server)

    def first_left_before(self, time: float) -> int | None:
        found = self.db.execute("SELECT id FROM servers WHERE left_at <= ?", (time,)).fetchone()
        return found["id"] if found else None
