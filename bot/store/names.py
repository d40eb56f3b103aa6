"""Display names, since a mention that does not ping can show as a raw id."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.phrases import Names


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
