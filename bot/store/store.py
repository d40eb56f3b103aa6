"""The queries that a job can run, by subject."""

from sqlite_utils import Database

from .actions import Actions
from .dailies import Dailies
from .drafts import Drafts
from .duels import Duels
from .erasure import Erasure
from .games import Games
from .kept import Kept
from .preferences import PreferenceRows
from .servers import Servers
from .tallies import Tallies


class Store:
    def __init__(self, db: Database) -> None:
        self.actions = Actions(db)
        self.dailies = Dailies(db)
        self.drafts = Drafts(db)
        self.duels = Duels(db)
        self.erasure = Erasure(db)
        self.games = Games(db)
        self.kept = Kept(db)
        self.preferences = PreferenceRows(db)
        self.servers = Servers(db)
        self.tallies = Tallies(db)
