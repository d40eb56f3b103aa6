"""Running totals for each player, ladder and period."""

import json
from collections import Counter
from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.modes import Ladder
from ..engine.standings import ALL_TIME, Place, Tally
from .files import sqlite3

_SUMS = ("games", "wins", "draws", "total", "scored", "points", "streak", "best_streak")
_LADDER = "FROM tallies WHERE server = ?1 AND ladder = ?2 AND period = ?3"


@dataclass
class Tallies:
    db: Database

    def get(self, server: int, ladder: Ladder, period: int, player: int) -> Tally:
        sql = f"SELECT * {_LADDER} AND player = ?"
        found = self.db.execute(sql, (server, ladder, period, player)).fetchone()
        return _tally(found) if found else Tally()

    def of_player(self, server: int, player: int) -> dict[Ladder, Tally]:
        return {ladder: self.get(server, ladder, ALL_TIME, player) for ladder in Ladder}

    def is_new(self, player: int) -> bool:
        """Whether they have yet to finish a game, in any server."""
        sql = "SELECT 1 FROM tallies WHERE player = ? LIMIT 1"
        return self.db.execute(sql, (player,)).fetchone() is None

    def put(self, server: int, ladder: Ladder, period: int, player: int, tally: Tally) -> None:
        if not tally.games:
            self.db.execute(f"DELETE {_LADDER} AND player = ?", (server, ladder, period, player))
            return
        columns = {
            "server": server,
            "ladder": ladder,
            "period": period,
            "player": player,
            **dict(zip(("tier", "merit", "tiebreak"), tally.merit(period), strict=True)),
            "lengths": json.dumps(list(tally.lengths.items())),
            **{name: getattr(tally, name) for name in _SUMS},
        }
        sql = f"REPLACE INTO tallies ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
        self.db.execute(sql, columns)

    def is_unranked(self, server: int, player: int) -> bool:
        sql = "SELECT 1 FROM unranked WHERE server = ? AND player = ?"
        return self.db.execute(sql, (server, player)).fetchone() is not None

    def set_unranked(self, server: int, player: int, *, unranked: bool) -> None:
        """Take a player off the leaderboards, or put them back. Their totals are kept."""
        sql = "DELETE FROM unranked WHERE server = ? AND player = ?"
        if unranked:
            sql = "REPLACE INTO unranked (server, player) VALUES (?, ?)"
        self.db.execute(sql, (server, player))

    def top(self, server: int, ladder: Ladder, period: int, most: int) -> list[Place]:
        """The first places of a leaderboard. Equals share a rank."""
        sql = f"""SELECT * {_LADDER}
            AND player NOT IN (SELECT player FROM unranked WHERE server = ?1)
            ORDER BY tier DESC, merit DESC, tiebreak DESC LIMIT ?4"""
        found = self.db.execute(sql, (server, ladder, period, most))
        tallies = {one["player"]: _tally(one) for one in found}
        order = [tally.merit(period) for tally in tallies.values()]
        return [
            Place(1 + order.index(tally.merit(period)), player, tally, tally.wins_needed(period))
            for player, tally in tallies.items()
        ]

    def place_of(self, server: int, ladder: Ladder, period: int, player: int) -> Place | None:
        tally = self.get(server, ladder, period, player)
        if not tally.games or self.is_unranked(server, player):
            return None
        ahead = "(tier, merit, tiebreak) > (?4, ?5, ?6)"
        # Subtracting the few unranked members lets the count stay within the index.
        sql = f"""SELECT (SELECT count(*) {_LADDER} AND {ahead}) - count(*)
            FROM unranked CROSS JOIN tallies USING (server, player)
            WHERE server = ?1 AND ladder = ?2 AND period = ?3 AND {ahead}"""
        (before,) = self.db.execute(sql, (server, ladder, period, *tally.merit(period))).fetchone()
        return Place(1 + before, player, tally, tally.wins_needed(period))


def _tally(found: sqlite3.Row) -> Tally:
    lengths = Counter(dict(json.loads(found["lengths"])))
    return Tally(**{name: found[name] for name in _SUMS}, lengths=lengths)
