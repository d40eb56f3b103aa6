"""Members' names, and the preferences of players and servers."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.settings import AllPreferences, Preferences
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
class PreferenceRows:
    db: Database

    def get(self, player: int, server: int) -> AllPreferences:
        sql = """SELECT for_server, theme, pegs, colors, duplicates, language FROM preferences
            WHERE (for_server = 0 AND id = ?) OR (for_server = 1 AND id = ?)"""
        found = {
            whose: Preferences(
                theme, pegs, colors, None if twice is None else bool(twice), language
            )
            for whose, theme, pegs, colors, twice, language in self.db.execute(
                sql, (player, server)
            )
        }
        return AllPreferences(found.get(0, Preferences()), found.get(1, Preferences()))

    def put(self, owner: int, preferences: Preferences, *, for_server: bool) -> None:
        self.db.execute(
            "REPLACE INTO preferences (for_server, id, theme, pegs, colors, duplicates, language)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (for_server, owner, *preferences),
        )
