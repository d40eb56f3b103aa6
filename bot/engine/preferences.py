"""What a player, or a server, usually wants."""

from typing import NamedTuple

from .board import Board
from .settings import Wish
from .themes import DEFAULT_THEME, Theme, themes


class Preferences(NamedTuple):
    """None means no preference."""

    theme_name: str | None = None
    pegs: int | None = None
    colors: int | None = None
    duplicates: bool | None = None
    language: str | None = None  # None or empty follows Discord

    def over(self, fallback: "Preferences") -> "Preferences":
        pairs = zip(self, fallback, strict=True)
        return Preferences._make(theirs if mine is None else mine for mine, theirs in pairs)

    @property
    def theme(self) -> Theme:
        return themes().get(self.theme_name or "") or themes()[DEFAULT_THEME]

    @property
    def board(self) -> Board:
        wish = Wish(pegs=self.pegs, colors=self.colors, duplicates=self.duplicates)
        return wish.settings(Board()).board


class Tastes(NamedTuple):
    """The preferences of one player and of the place that they play in."""

    player: Preferences = Preferences()
    server: Preferences = Preferences()

    @property
    def own(self) -> Preferences:
        return self.player.over(self.server)


class PreferencesView(NamedTuple):
    in_effect: Preferences
    for_server: bool
    manages_server: bool
    chosen: Preferences = Preferences()  # what is set on this panel itself
    refused_in: int | None = None  # where the daily's card could not be posted
