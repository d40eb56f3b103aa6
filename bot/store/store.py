"""The queries that a job can run, by subject."""

from sqlite_utils import Database

from .contests import Contests
from .dailies import Dailies, DailyCards
from .drafts import Drafts, Notes
from .erasure import Erasure, Servers
from .games import Backers, Games
from .members import Bars, NameRows
from .messages import MessageRows
from .once import Once
from .preferences import PreferenceRows
from .schedule import Schedule
from .tallies import Tallies


class Store:
    """All queries on one connection, grouped by subject. `Database.run` hands it to each job."""

    def __init__(self, db: Database) -> None:
        self._db, self.atomic = db, db.atomic
        self.key = self.value("daily")  # secret; the daily's code and every hash are made with it
        self.backers = Backers(db)
        self.bars = Bars(db, self.key)
        self.contests = Contests(db)
        self.preferences = PreferenceRows(db)
        self.dailies = Dailies(db, self.preferences)
        self.daily_cards = DailyCards(db)
        self.drafts = Drafts(db)
        self.erasure = Erasure(db)
        self.games = Games(db)
        self.messages = MessageRows(db)
        self.names = NameRows(db)
        self.notes = Notes(db)
        self.once = Once(db, self.key)
        self.schedule = Schedule(db)
        self.servers = Servers(db)
        self.tallies = Tallies(db)

    def value(self, name: str) -> bytes:
        """One of the few single values that the bot keeps for itself. Empty if it is not set."""
        found = self._db.execute("SELECT value FROM kept WHERE name = ?", (name,)).fetchone()
        return found["value"] if found else b""

    def set_value(self, name: str, value: bytes) -> None:
        self._db.execute("REPLACE INTO kept (name, value) VALUES (?, ?)", (name, value))
