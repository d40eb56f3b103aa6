"""Results, and how they add up to a fair rank."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from .contest import Contest, Stage
from .daily import Streak, date_of
from .game import Ending, Game, VisibleGame
from .modes import Ladder
from .text.phrases import NO_NAMES, Names

DUEL_WIN = 100  # points
WINS_IN_A_WEEK, WINS_IN_LONGER = 5, 15  # after which a player is ranked by their average
ALL_TIME = 0


class Result(NamedTuple):
    """What one finished game adds to one player's Tally."""

    won: bool = False
    drawn: bool = False
    guesses: int = 0  # if a ranked code was cracked
    points: int = 0  # of a daily or solo game, for the average
    duel_points: int = 0

    @classmethod
    def of(cls, game: Game, player: int | None) -> "Result":
        """The result of a game outside a contest."""
        if game.mode.bot_guesses or game.is_host(player or 0):
            return cls(won=game.ending is Ending.OUT_OF_TRIES)
        won = game.ending is Ending.CRACKED and not (game.hinted and game.mode.one_answer)
        return cls(won, guesses=len(game.rows) if game.points else 0, points=game.points)

    @classmethod
    def in_contest(cls, game: Game, contest: Contest) -> "Result":
        first, cracked = contest.place_of(game.owner) == 1, game.ending is Ending.CRACKED
        drawn = first and contest.head_to_head and contest.stage is Stage.DRAWN
        if not contest.ladder.ranked:
            return cls(first and not drawn, drawn)
        # A forfeit earns half, or friends who give up for each other would outrank good play.
        points = first * DUEL_WIN // (1 if cracked and not drawn else 2)
        return cls(first and not drawn, drawn, len(game.rows) * cracked, duel_points=points)


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's results on one ladder, kept as sums so that no query reads old games."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    total: float = 0  # points that are in no average: those of duels, and of 1.2.0 or earlier
    scored: int = 0  # the wins that are in the average
    points: int = 0  # of those
    streak: int = 0
    best_streak: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # cracked games by their guesses

    @property
    def average(self) -> float | None:
        """Points for a win, to the one decimal that is shown and ranked by."""
        return math.floor(10 * self.points / self.scored + 0.5) / 10 if self.scored else None

    def wins_needed(self, period: int) -> int:
        """How many more wins it takes to be ranked by the average."""
        return max((WINS_IN_A_WEEK if period > 0 else WINS_IN_LONGER) - self.scored, 0)

    def merit(self, period: int) -> tuple[int, float, float]:
        """What a table sorts by, highest first."""
        if self.average is None:
            return 0, self.total, 0
        if self.wins_needed(period):
            return 1, self.wins, self.average
        return 2, self.average, self.wins

    def add(self, result: Result) -> "Tally":
        streak = self.streak + 1 if result.won else 0
        return Tally(
            self.games + 1,
            self.wins + result.won,
            self.draws + result.drawn,
            self.total + result.duel_points,
            self.scored + bool(result.points),
            self.points + result.points,
            streak,
            max(streak, self.best_streak),
            self.lengths + Counter([result.guesses] if result.guesses else []),
        )


def week_of(day: int) -> int:
    """The number of the day's week. Weeks start on Monday, and day 0 was a Thursday."""
    return (day + 3) // 7


def month_of(day: int) -> int:
    """The number of the day's month. It is negative, so that it never equals a week's."""
    date = date_of(day)
    return -(12 * date.year + date.month)


class Period(StrEnum):
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    ALL = "all"

    def on(self, today: int) -> int:
        """The number under which its tallies are stored."""
        return {
            Period.WEEK: week_of(today),
            Period.LAST_WEEK: week_of(today - 7),
            Period.MONTH: month_of(today),
            Period.LAST_MONTH: month_of(today - date_of(today).day),
            Period.ALL: ALL_TIME,
        }[self]


class Stats(NamedTuple):
    player: int
    tallies: dict[Ladder, Tally]
    daily_streak: Streak
    names: Names = NO_NAMES
    unranked: bool = False  # they are off the leaderboards, as every barred member is
    barred: bool = False
    may_bar: bool = False
    alone: bool = False  # in a DM, which has no leaderboard
    own: bool = False  # the viewer is looking at their own stats
    best_devious: VisibleGame | None = None
    averages: Mapping[Ladder, Sequence[float | None]] = {}  # this month's and last month's


class Place(NamedTuple):
    rank: int
    player: int
    tally: Tally
    wins_needed: int = 0  # to be ranked by the average


class Leaderboard(NamedTuple):
    ladder: Ladder
    period: Period
    places: list[Place]  # the top, and then the viewer if they are further down
    names: Names = NO_NAMES


class Finish(NamedTuple):
    rank: int
    player: int
    guesses: int | None  # None if they did not crack it
    points: int = 0


class Today(NamedTuple):
    day: int
    players: int
    finishes: list[Finish]  # the top, and then the viewer if they are further down
    streak: Streak
    names: Names = NO_NAMES
    next_code_at: float = 0
    past: bool = False  # it is an earlier day's
    alone: bool = False  # in a DM
