"""Players' and servers' preferences."""

from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.preferences import Preferences, Tastes


@dataclass
class PreferenceRows:
    db: Database

    def get(self, player: int, server: int) -> Tastes:
        sql = """SELECT for_server, theme, pegs, colors, duplicates FROM preferences
            WHERE (for_server = 0 AND id = ?) OR (for_server = 1 AND id = ?)"""
        found = {
            for_server: Preferences(theme, pegs, colors, None if repeats is None else bool(repeats))
            for for_server, theme, pegs, colors, repeats in self.db.execute(sql, (player, server))
        }
        return Tastes(found.get(0, Preferences()), found.get(1, Preferences()))

    def put(self, owner: int, preferences: Preferences, *, for_server: bool) -> None:
        self.db.execute(
            "INSERT OR REPLACE INTO preferences (for_server, id, theme, pegs, colors, duplicates)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (for_server, owner, *preferences),
        )
