"""The places where the bot is played, and which of them it is not a member of.

`left_at` is NULL for a member. Otherwise it is when the bot left or, if that is later, when anyone
last played there.
"""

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

    def played_in(self, server: int, now: float) -> None:
        self.db.execute(
            """INSERT INTO servers (id, left_at) VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET left_at = ?2 WHERE left_at < ?2""",
            (server, now),
        )

    def reconcile(self, members: Collection[int], now: float) -> None:
        """`members` is every server that the bot is in, on any shard."""
        sql = "SELECT id FROM servers WHERE left_at IS NULL"
        known = {server for (server,) in self.db.execute(sql)}
        for server in known.difference(members):
            self.left(server, now)
        for server in set(members) - known:
            self.joined(server)

    def first_left_before(self, time: float) -> int | None:
        found = self.db.execute("SELECT id FROM servers WHERE left_at <= ?", (time,)).fetchone()
        return found["id"] if found else None
