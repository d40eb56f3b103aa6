"""The queries that a job can run, by subject."""

from sqlite_utils import Database

from .actions import Actions
from .backers import Backers
from .contests import Contests
from .dailies import Dailies
from .daily_cards import DailyCards
from .drafts import Drafts
from .erasure import Erasure
from .games import Games
from .homes import Homes
from .kept import Kept
from .marks import Marks
from .names import NameRows
from .notes import Notes
from .preferences import PreferenceRows
from .servers import Servers
from .tallies import Tallies


class Store:
    def __init__(self, db: Database) -> None:
        self.atomic = db.atomic
        self.actions = Actions(db)
        self.backers = Backers(db)
        self.contests = Contests(db)
        self.dailies = Dailies(db)
        self.daily_cards = DailyCards(db)
        self.drafts = Drafts(db)
        self.erasure = Erasure(db)
        self.games = Games(db)
        self.homes = Homes(db)
        self.kept = Kept(db)
        self.marks = Marks(db)
        self.names = NameRows(db)
        self.notes = Notes(db)
        self.preferences = PreferenceRows(db)
        self.servers = Servers(db)
        self.tallies = Tallies(db)
