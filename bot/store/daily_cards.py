"""Each server's card of the day."""

from dataclasses import dataclass

from sqlite_utils import Database

from ..engine.daily_card import Placing
from .homes import Kind, Subject

LONGEST_POST = 60  # seconds, after which a card that never arrived may be sent again
REPOST_AFTER = 3 * 60 * 60  # the old copy cannot be removed, so more would clutter the channel

_SELECT = "SELECT id, server, day, channel, message, revision FROM daily_cards"


@dataclass
class DailyCards:
    db: Database

    def get(self, card: int) -> Placing | None:
        found = self.db.execute(f"{_SELECT} WHERE id = ?", (card,)).fetchone()
        return Placing(*found) if found else None

    def of_day(self, server: int, day: int) -> Placing | None:
        found = self.db.execute(f"{_SELECT} WHERE server = ? AND day = ?", (server, day)).fetchone()
        return Placing(*found) if found else None

    def claim_first_post(self, server: int, day: int, now: float) -> Placing | None:
        """None if the day's card is posted, or on its way."""
        self.db.execute("DELETE FROM daily_cards WHERE server = ? AND day < ?", (server, day - 1))
        sql = """INSERT INTO daily_cards (server, day, posted_at) VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET posted_at = ?3 WHERE message IS NULL AND posted_at <= ?4"""
        claimed = self.db.execute(sql, (server, day, now, now - LONGEST_POST)).rowcount
        return self.of_day(server, day) if claimed else None

    def claim_repost(self, card: int, now: float) -> bool:
        sql = """UPDATE daily_cards SET posted_at = ?2
            WHERE id = ?1 AND posted_at <= ?2 - iif(message IS NULL, ?3, ?4)"""
        return self.db.execute(sql, (card, now, LONGEST_POST, REPOST_AFTER)).rowcount == 1

    def note_finish(self, server: int, day: int) -> list[Subject]:
        """Returns the cards that show it: its own day's, and the next."""
        sql = """UPDATE daily_cards SET revision = revision + 1
            WHERE server = ?1 AND day IN (?2, ?2 + 1) RETURNING id"""
        cards = self.db.execute(sql, (server, day)).fetchall()
        return [Subject(Kind.DAILY, card) for (card,) in cards]
