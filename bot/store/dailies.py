"""The daily: each server's days, results and cards."""

from dataclasses import dataclass, field, replace

from cachetools import LRUCache
from sqlite_utils import Database

from ..engine.daily import GRACE, Calendar, Streak, date_of, streak
from ..engine.daily_card import CardPost
from ..engine.game import Ending, Game
from ..engine.standings import Finish
from .messages import Item, Kind
from .preferences import PreferenceRows

SERVERS_KEPT = 10_000
NOT_CRACKED = 1000  # as a number of guesses, so that it ranks last
LONGEST_POST = 60  # seconds, after which a card that never arrived may be sent again
CLOCK_SLACK = 60 * 60  # seconds by which the clock may be set back, and repeat no post
REPOST_AFTER = 3 * 60 * 60  # the old card cannot be deleted, so frequent reposts would clutter

_FINISHED = "FROM games WHERE server = ?1 AND day = ?2 AND finish IS NOT NULL"
_RANKED = "owner NOT IN (SELECT player FROM unranked WHERE server = ?1)"
_CARD = "SELECT id, server, day, channel, message, revision, opens_month FROM daily_cards"


@dataclass
class Dailies:
    db: Database
    preferences: PreferenceRows
    # By server: its day, and the span in which that holds. A new zone never ends a day sooner.
    _days: LRUCache[int, tuple[int, float, float]] = field(
        default_factory=lambda: LRUCache(SERVERS_KEPT)
    )

    def today(self, server: int, now: float) -> int:
        day, since, until = self._days.get(server, (0, 0, 0))
        if not since <= now < until:
            calendar = self.preferences.of_server(server).daily.calendar
            day = calendar.day(now)
            self._days[server] = day, now, calendar.end_of(day)
        return day

    def end_of(self, server: int, day: int) -> float:
        return self.preferences.of_server(server).daily.calendar.end_of(day)

    def bring_posts_forward(self, now: float) -> None:
        """Reschedule the posts that were planned while the clock was ahead."""
        sql = "SELECT server FROM daily_plans WHERE post_at > ?"
        for (server,) in self.db.execute(sql, (now + CLOCK_SLACK,)).fetchall():
            plan = self.preferences.of_server(server).daily
            if (plan.post_at or 0) > plan.next_post(now + CLOCK_SLACK):
                plan = replace(plan, post_at=plan.next_post(now))
                self.preferences.change_server(server, daily=plan)

    def follow(self, server: int, calendar: Calendar) -> None:
        """Bring today's deadlines, and the days that a streak may miss, in line with a new zone."""
        today = calendar.changed_on
        sql = "UPDATE games SET expires_at = ? WHERE server = ? AND day = ?"
        self.db.execute(sql, (calendar.end_of(today) + GRACE, server, today))
        self.db.execute("DELETE FROM short_days WHERE server = ? AND day > ?", (server, today))
        for day in calendar.short_days():
            self.db.execute("INSERT INTO short_days (server, day) VALUES (?, ?)", (server, day))

    def set_shared(self, game: int, *, shared: bool) -> bool:
        """Mark a daily's result as shared, or not. Returns whether that changed it."""
        sql = "UPDATE games SET shared = ?2 WHERE id = ?1 AND shared != ?2"
        return self.db.execute(sql, (game, shared)).rowcount == 1

    def streak(self, server: int, player: int, today: int) -> Streak:
        days = self.db.execute(
            """SELECT day, ending FROM games INDEXED BY games_of_player
            WHERE owner = ? AND server = ? AND day IS NOT NULL AND finish IS NOT NULL
            ORDER BY day""",
            (player, server),
        ).fetchall()
        cracked = [day for day, ending in days if ending == Ending.CRACKED]
        lost = (day for day, ending in days if ending != Ending.CRACKED)
        excused = self._short_days(server) - {day for day, _ in days}
        return streak(cracked, max(lost, default=None), today, excused)

    def server_streak(self, server: int, today: int) -> int:
        """How many days in a row anyone cracked the daily. An uncracked today does not end it."""
        sql = "SELECT 1 FROM cracked_days WHERE server = ? AND day = ?"
        excused, day, days = {today, *self._short_days(server)}, today, 0
        while True:
            if self.db.execute(sql, (server, day)).fetchone():
                days += 1
            elif day not in excused:
                return days
            day -= 1

    def rank(self, game: Game) -> None:
        """Enter a daily that has ended in its day's standings, unless it has no guess."""
        if not game.unplayed:
            finish = len(game.rows) if game.ending is Ending.CRACKED else NOT_CRACKED
            self.db.execute("UPDATE games SET finish = ? WHERE id = ?", (finish, game.id))
        if game.ending is Ending.CRACKED:  # kept apart, so that forget-me breaks no server's streak
            sql = "INSERT OR IGNORE INTO cracked_days (server, day) VALUES (?, ?)"
            self.db.execute(sql, (game.server, game.day))

    def best(self, server: int, day: int, most: int) -> list[Finish]:
        """The day's top finishes: fewest guesses, then most points. Equals share a rank."""
        sql = f"""SELECT owner, finish, points {_FINISHED} AND {_RANKED}
            ORDER BY finish, points DESC, moved_at LIMIT ?3"""
        found = list(map(tuple, self.db.execute(sql, (server, day, most))))
        order = [one[1:] for one in found]
        return [_finish(1 + order.index(one[1:]), *one) for one in found]

    def finish_of(self, server: int, day: int, player: int) -> Finish | None:
        sql = f"""SELECT finish, points FROM games
            WHERE server = ?1 AND day = ?2 AND owner = ?3 AND +finish AND {_RANKED}"""
        if found := self.db.execute(sql, (server, day, player)).fetchone():
            finish, points = found
            return _finish(1 + self.finishers(server, day, finish, points + 1), player, *found)
        return None

    def finishers(self, server: int, day: int, guesses: int = NOT_CRACKED, points: int = 0) -> int:
        """How many have finished, or have done so at least as well as that."""
        as_well = "finish <= ?3 AND (finish < ?3 OR points >= ?4)"
        # Subtracting the few unranked members lets the count stay within the index.
        sql = f"""SELECT (SELECT count(*) {_FINISHED} AND {as_well}) - count(*)
            FROM unranked CROSS JOIN games INDEXED BY games_of_player ON owner = player
            WHERE unranked.server = ?1 AND games.server = ?1 AND day = ?2 AND {as_well}"""
        return int(self.db.execute(sql, (server, day, guesses, points)).fetchone()[0])

    def _short_days(self, server: int) -> set[int]:
        sql = "SELECT day FROM short_days WHERE server = ?"
        return {day for (day,) in self.db.execute(sql, (server,))}


@dataclass
class DailyCards:
    db: Database

    def get(self, card: int) -> CardPost | None:
        found = self.db.execute(f"{_CARD} WHERE id = ?", (card,)).fetchone()
        return CardPost(*found) if found else None

    def of_day(self, server: int, day: int) -> CardPost | None:
        found = self.db.execute(f"{_CARD} WHERE server = ? AND day = ?", (server, day)).fetchone()
        return CardPost(*found) if found else None

    def claim_first_post(self, server: int, day: int, now: float) -> CardPost | None:
        """Claim the right to post the day's card. None if it is posted, or being posted."""
        # Cards of later days were posted while the clock was ahead, and are due again.
        sql = "DELETE FROM daily_cards WHERE server = ? AND day > ? AND posted_at > ?"
        self.db.execute(sql, (server, day, now + CLOCK_SLACK))
        sql = """INSERT INTO daily_cards (server, day, posted_at, opens_month)
            VALUES (?1, ?2, ?3, NOT EXISTS (
                SELECT 1 FROM daily_cards
                WHERE server = ?1 AND day > ?5 AND (message IS NOT NULL OR NOT opens_month)
            )) ON CONFLICT DO UPDATE SET posted_at = ?3 WHERE message IS NULL AND posted_at <= ?4"""
        values = (server, day, now, now - LONGEST_POST, day - date_of(day).day)
        claimed = self.db.execute(sql, values).rowcount
        self.db.execute("DELETE FROM daily_cards WHERE server = ? AND day < ?", (server, day - 1))
        return self.of_day(server, day) if claimed else None

    def claim_repost(self, card: int, now: float) -> bool:
        """Claim the right to post the card again. False if it was posted too recently."""
        sql = """UPDATE daily_cards SET posted_at = ?2
            WHERE id = ?1 AND posted_at <= ?2 - iif(message IS NULL, ?3, ?4)"""
        return self.db.execute(sql, (card, now, LONGEST_POST, REPOST_AFTER)).rowcount == 1

    def revise(self, server: int, day: int) -> list[Item]:
        """Note that a day's results changed. Returns that day's card and the next day's."""
        sql = """UPDATE daily_cards SET revision = revision + 1
            WHERE server = ?1 AND day IN (?2, ?2 + 1) RETURNING id"""
        cards = self.db.execute(sql, (server, day)).fetchall()
        return [Item(Kind.DAILY, card) for (card,) in cards]


def _finish(rank: int, player: int, finish: int, points: int) -> Finish:
    return Finish(rank, player, None if finish == NOT_CRACKED else finish, points)
