"""Everything that a player or a server can set. `store/preferences.py` keeps it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from .board import Board
from .daily import Calendar
from .settings import Wish
from .text.phrases import Role


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """What a player can set, and a server can set as its default. None means no preference."""

    theme: str | None = None
    pegs: int | None = None
    colors: int | None = None
    duplicates: bool | None = None
    language: str | None = None  # None or empty follows Discord

    def over(self, fallback: "Preferences") -> "Preferences":
        """These preferences, with the fallback's wherever there is none."""
        return replace(fallback, **{k: v for k, v in vars(self).items() if v is not None})

    @property
    def board(self) -> Board:
        wish = Wish(pegs=self.pegs, colors=self.colors, duplicates=self.duplicates)
        return wish.settings(Board()).board


NO_PREFERENCES, IN_UTC = Preferences(), Calendar()


@dataclass(frozen=True, kw_only=True)
class DailyPlan:
    """When a server's daily turns, and where and when its card is posted."""

    calendar: Calendar = IN_UTC
    card: bool = True
    channel: int | None = None  # where the card is posted each day
    post_at: float | None = None  # with a channel, None once Discord has refused a post there
    hour: int = 0
    role: Role | None = None  # pinged at that hour

    def next_post(self, now: float) -> float:
        """When the daily card is next due, after `now`."""
        today = self.calendar.day(now)
        due = self.calendar.at_hour(today, self.hour)
        return due if due > now else self.calendar.at_hour(today + 1, self.hour)

    @property
    def home(self) -> int | None:
        """The channel in which the card is to be posted each day, unless the card is off."""
        return self.channel if self.card else None


@dataclass(frozen=True, kw_only=True)
class ServerSettings:
    """All that a server has set. A new field needs a column of its name in `preferences`."""

    defaults: Preferences = NO_PREFERENCES
    daily: DailyPlan = DailyPlan()
    games_channel: int | None = None  # if set, play is public only there and in its threads


@dataclass(frozen=True, kw_only=True)
class AllPreferences:
    """What one player has set, together with what their server has set."""

    player: Preferences = NO_PREFERENCES
    server: ServerSettings = ServerSettings()

    @cached_property
    def own(self) -> Preferences:
        """What holds for the player: their preferences, and else the server's defaults."""
        defaults = self.server.defaults
        return defaults if self.player is NO_PREFERENCES else self.player.over(defaults)


NOTHING_SET = AllPreferences()


class PreferencesView(NamedTuple):
    """What a settings panel shows: the player's own, or the server's."""

    in_effect: Preferences
    chosen: Preferences  # what is set on this panel itself
    server: ServerSettings
    for_server: bool
    manages_server: bool
