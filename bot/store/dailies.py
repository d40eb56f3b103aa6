"""Who has played which daily code, and how it went."""

from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.daily import Streak, day_of, streak
from ..engine.game import Ending
from ..engine.standings import Finish


@dataclass
class Dailies:
    db: Database

    def today(self, server: int, now: float) -> int:
        return day_of(now)

    def claim(self, mark: bytes, day: int) -> bool:
        """False if this attempt was made before, even if its game has since been erased."""
        sql = "INSERT OR IGNORE INTO attempts (mark, day) VALUES (?, ?)"
        return self.db.execute(sql, (mark, day)).rowcount == 1

    def streak(self, server: int, player: int, today: int) -> Streak:
        days = self.db.execute(
            """SELECT day, ending FROM games
            WHERE owner = ? AND server = ? AND day IS NOT NULL AND ending IS NOT NULL
            ORDER BY day""",
            (player, server),
        ).fetchall()
        cracked = [day for day, ending in days if ending == Ending.CRACKED]
        lost = (day for day, ending in days if ending != Ending.CRACKED)
        return streak(cracked, max(lost, default=None), today)

    def finishes(self, server: int, day: int) -> list[Finish]:
        """Fewest guesses first. Equals share a rank, and are listed in the order they finished."""
        sql = """
            SELECT rank() OVER (ORDER BY guesses NULLS LAST) AS place, owner, guesses FROM (
                SELECT owner, moved_at, CASE WHEN ending = ? THEN (
                    SELECT count(*) FROM moves WHERE game = games.id
                ) END AS guesses
                FROM games WHERE server = ? AND day = ? AND ending IS NOT NULL
                    AND EXISTS (SELECT 1 FROM moves WHERE game = games.id)
            ) ORDER BY place, moved_at
        """
        return [Finish(*found) for found in self.db.execute(sql, (Ending.CRACKED, server, day))]
