"""Members' names and bars, and the preferences of players and servers."""

import hmac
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
class Bars:
    """Each is kept as a keyed hash, so that it outlasts forget-me without holding an id."""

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


@dataclass
class PreferenceRows:
    db: Database

    def get(self, player: int, server: int) -> AllPreferences:
        sql = """SELECT for_server, theme, pegs, colors, duplicates, language, games_channel
            FROM preferences WHERE (for_server = 0 AND id = ?) OR (for_server = 1 AND id = ?)"""
        found = AllPreferences()
        for for_server, theme, pegs, colors, twice, language, channel in self.db.execute(
            sql, (player, server)
        ):
            chosen = Preferences(
                theme, pegs, colors, None if twice is None else bool(twice), language
            )
            if for_server:
                found = found._replace(server=chosen, games_channel=channel)
            else:
                found = found._replace(player=chosen)
        return found

    def put(self, owner: int, preferences: Preferences, *, for_server: bool) -> None:
        self.db.execute(
            """INSERT INTO preferences (for_server, id, theme, pegs, colors, duplicates, language)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
            SET (theme, pegs, colors, duplicates, language) = (?3, ?4, ?5, ?6, ?7)""",
            (for_server, owner, *preferences),
        )

    def put_games_channel(self, server: int, channel: int | None) -> None:
        self.db.execute(
            """INSERT INTO preferences (for_server, id, games_channel) VALUES (1, ?1, ?2)
            ON CONFLICT DO UPDATE SET games_channel = ?2""",
            (server, channel),
        )
