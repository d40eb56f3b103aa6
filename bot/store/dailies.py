"""Which day it is in a server, who has played which daily code, and how it went."""

from dataclasses import dataclass, field

from cachetools import LRUCache
from sqlite_utils import Database

from ..engine.daily import GRACE, Streak, streak
from ..engine.daily_card import Plan
from ..engine.days import Calendar
from ..engine.game import Ending
from ..engine.standings import Finish

SERVERS_KEPT = 10_000


@dataclass
class Dailies:
    db: Database
    # A server's day, from when to when. No change of zone ends it sooner, so it cannot go stale.
    _days: LRUCache[int, tuple[int, float, float]] = field(
        default_factory=lambda: LRUCache(SERVERS_KEPT)
    )

    def today(self, server: int, now: float) -> int:
        day, since, until = self._days.get(server, (0, 0, 0))
        if not since <= now < until:
            calendar = self.plan(server).calendar
            day = calendar.day(now)
            self._days[server] = day, now, calendar.end_of(day)
        return day

    def end_of(self, server: int, day: int) -> float:
        return self.plan(server).calendar.end_of(day)

    def plan(self, server: int) -> Plan:
        sql = """SELECT zone, changed_on, turns_at, card, channel, post_at
            FROM daily_plans WHERE server = ?"""
        found = self.db.execute(sql, (server,)).fetchone()
        return Plan(Calendar(*found[:3]), bool(found["card"]), *found[4:]) if found else Plan()

    def put_plan(self, server: int, plan: Plan) -> None:
        self.db.execute(
            "REPLACE INTO daily_plans (server, zone, changed_on, turns_at, card, channel, post_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (server, *plan.calendar, plan.card, plan.channel, plan.post_at),
        )

    def follow(self, server: int, calendar: Calendar) -> None:
        """Bring today's deadlines, and the days that a streak may miss, in line with a new zone."""
        today = calendar.changed_on
        sql = "UPDATE games SET expires_at = ? WHERE server = ? AND day = ?"
        self.db.execute(sql, (calendar.end_of(today) + GRACE, server, today))
        self.db.execute("DELETE FROM short_days WHERE server = ? AND day > ?", (server, today))
        for day in calendar.short_days():
            self.db.execute("INSERT INTO short_days (server, day) VALUES (?, ?)", (server, day))

    def posts_due(self, now: float) -> list[int]:
        sql = "SELECT server FROM daily_plans WHERE post_at <= ?"
        return [server for (server,) in self.db.execute(sql, (now,))]

    def claim(self, mark: bytes, day: int) -> bool:
        """False if this attempt was made before, even if its game has since been erased."""
        # Marks are dropped by the UTC day, and in the west a day lasts into the next of those.
        sql = "INSERT OR IGNORE INTO attempts (mark, day) VALUES (?, ?)"
        return self.db.execute(sql, (mark, day + 1)).rowcount == 1

    def set_shared(self, game: int, *, shared: bool) -> bool:
        """False if it was so already."""
        sql = "UPDATE games SET shared = ?2 WHERE id = ?1 AND shared != ?2"
        return self.db.execute(sql, (game, shared)).rowcount == 1

    def open_until(self, server: int, day: int) -> float | None:
        """None if no attempt at that day's code is running."""
        sql = "SELECT max(expires_at) FROM games WHERE server = ? AND day = ? AND +ending IS NULL"
        until: float | None = self.db.execute(sql, (server, day)).fetchone()[0]
        return until

    def streak(self, server: int, player: int, today: int) -> Streak:
        days = self.db.execute(
            """SELECT day, ending FROM games
            WHERE owner = ? AND server = ? AND day IS NOT NULL AND ending IS NOT NULL
            ORDER BY day""",
            (player, server),
        ).fetchall()
        cracked = [day for day, ending in days if ending == Ending.CRACKED]
        lost = (day for day, ending in days if ending != Ending.CRACKED)
        excused = self._short_days(server) - {day for day, _ in days}
        return streak(cracked, max(lost, default=None), today, excused)

    def server_streak(self, server: int, today: int) -> int:
        """Days running on which anyone cracked it. Today does not break it."""
        sql = "SELECT 1 FROM games WHERE server = ? AND day = ? AND ending = ? LIMIT 1"
        excused, day, days = {today, *self._short_days(server)}, today, 0
        while True:
            if self.db.execute(sql, (server, day, Ending.CRACKED)).fetchone():
                days += 1
            elif day not in excused:
                return days
            day -= 1

    def finishes(self, server: int, day: int, only: int | None = None) -> list[Finish]:
        """Fewest guesses first. Equals share a rank, and are listed in the order they finished."""
        sql = f"""
            SELECT rank() OVER (ORDER BY guesses NULLS LAST) AS place, owner, guesses FROM (
                SELECT owner, moved_at, CASE WHEN ending = :cracked THEN (
                    SELECT count(*) FROM moves WHERE game = games.id
                ) END AS guesses
                FROM games WHERE server = :server AND day = :day AND ending IS NOT NULL
                    {"AND owner = :only" if only else ""}
                    AND EXISTS (SELECT 1 FROM moves WHERE game = games.id)
                    AND owner NOT IN (SELECT player FROM barred WHERE server = :server)
            ) ORDER BY place, moved_at
        """
        values = {"cracked": Ending.CRACKED, "server": server, "day": day, "only": only}
        return [Finish(*found) for found in self.db.execute(sql, values)]

    def _short_days(self, server: int) -> set[int]:
        sql = "SELECT day FROM short_days WHERE server = ?"
        return {day for (day,) in self.db.execute(sql, (server,))}
