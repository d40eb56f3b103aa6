"""Players' and servers' preferences."""

from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.preferences import Preferences, Tastes


@dataclass
class PreferenceRows:
    db: Database

    def get(self, player: int, server: int) -> Tastes:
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
        return Tastes(found.get(0, Preferences()), found.get(1, Preferences()))

    def put(self, owner: int, preferences: Preferences, *, for_server: bool) -> None:
        self.db.execute(
            "REPLACE INTO preferences (for_server, id, theme, pegs, colors, duplicates, language)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (for_server, owner, *preferences),
        )
