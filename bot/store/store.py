"""The queries that a job can run, by subject."""

from sqlite_utils import Database

from .actions import Actions
from .drafts import Drafts
from .games import Games


class Store:
    def __init__(self, db: Database) -> None:
        self.actions = Actions(db)
        self.drafts = Drafts(db)
        self.games = Games(db)
