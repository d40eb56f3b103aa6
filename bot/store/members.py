"""Members' display names, and which members are barred from a server's shared games."""

import hmac
import json
from collections.abc import Collection
from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.text.phrases import Names


@dataclass
class NameRows:
    db: Database

    def get(self, server: int, players: Collection[int | None]) -> Names:
        if not any(players):
            return Names()
        sql = """SELECT player, name FROM names
            WHERE server = ? AND player IN (SELECT value FROM json_each(?))"""
        return Names(dict(self.db.execute(sql, (server, json.dumps(list(players)))).fetchall()))

    def put(self, server: int, player: int, name: str) -> None:
        self.db.execute(
            """INSERT INTO names (player, server, name) VALUES (?, ?, ?)
            ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name""",
            (player, server, name),
        )


@dataclass
class Bars:
    """Who is barred in each server. A keyed hash outlasts forget-me without holding an id."""

    db: Database
    key: bytes

    def has(self, server: int, player: int) -> bool:
        sql = "SELECT 1 FROM bars WHERE server = ? AND mark = ?"
        return self.db.execute(sql, self._row(server, player)).fetchone() is not None

    def put(self, server: int, player: int, *, barred: bool) -> None:
        sql = "DELETE FROM bars WHERE server = ? AND mark = ?"
        if barred:
            sql = "REPLACE INTO bars (server, mark) VALUES (?, ?)"
        self.db.execute(sql, self._row(server, player))

    def _row(self, server: int, player: int) -> tuple[int, bytes]:
        return server, hmac.digest(self.key, f"bar:{server}:{player}".encode(), "sha256")
