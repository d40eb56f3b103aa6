"""Results, and how they add up to a fair rank."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from .contest import Contest, Stage
from .daily import Streak, date_of
from .game import Ending, Game, VisibleGame
from .modes import Ladder
from .text.phrases import NO_NAMES, Names

PAR_POINTS = 100
MOST_POINTS = 150  # a first-guess win is luck, and earns little more than good play
# Every rating starts as if from this many lost games, so it takes regular play to climb.
PRIOR_GAMES = 5
REGULAR = 3  # games on a ladder, after which a player ranks above newcomers
ALL_TIME = 0


class Result(NamedTuple):
    """What one finished game adds to one player's Tally."""

    won: bool = False
    drawn: bool = False
    points: int = 0
    guesses: int = 0  # these two only if the code was cracked
    par: int = 0

    @classmethod
    def of(cls, game: Game, player: int | None) -> "Result":
        """The result of a game outside a contest. Points go by par, so all boards compare."""
        cracked = game.ending is Ending.CRACKED
        if game.mode.bot_guesses or game.is_host(player or 0):
            return cls(won=game.ending is Ending.OUT_OF_TRIES)
        if not game.ladder.ranked:
            return cls(won=cracked and not (game.hinted and game.mode.one_answer))
        if not cracked or game.points_forfeited or game.par is None:
            return cls()
        # Whole points, with halves rounded up, so that a player can add them up.
        points = min(math.floor(PAR_POINTS * game.par / len(game.rows) + 0.5), MOST_POINTS)
        return cls(won=True, points=points, guesses=len(game.rows), par=game.par)

    @classmethod
    def in_contest(cls, game: Game, contest: Contest) -> "Result":
        first = contest.place_of(game.owner) == 1
        drawn = first and contest.head_to_head and contest.stage is Stage.DRAWN
        if not contest.ladder.ranked:
            return cls(won=first and not drawn, drawn=drawn)
        # A forfeit earns half, or friends who give up for each other would outrank good play.
        halved = drawn or game.ending is not Ending.CRACKED
        points = first * PAR_POINTS // (2 if halved else 1)
        return cls.of(game, game.owner)._replace(
            won=first and not drawn, drawn=drawn, points=points
        )


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's results on one ladder, kept as sums so that no query reads old games."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    points: float = 0
    par: int = 0
    streak: int = 0
    best_streak: int = 0
    regular: bool = False  # ranks above every newcomer
    lengths: Counter[int] = field(default_factory=Counter)  # cracked games by their guesses

    @property
    def rating(self) -> float:
        """What leaderboards sort by: points a game, counting PRIOR_GAMES extra losses."""
        return self.points / (self.games + PRIOR_GAMES)

    @property
    def mean_guesses(self) -> float | None:
        """Over the codes that were cracked."""
        guesses = sum(length * games for length, games in self.lengths.items())
        return guesses / self.lengths.total() if guesses else None

    def add(self, result: Result, games_ever: int) -> "Tally":
        """Add a result. `games_ever` counts all time, so a regular stays one in a new week."""
        points = self.points + result.points
        streak = self.streak + 1 if result.won else 0
        return replace(
            self,
            games=self.games + 1,
            wins=self.wins + result.won,
            draws=self.draws + result.drawn,
            points=points,
            regular=games_ever >= REGULAR and points > 0,  # giving up three times earns no place
            par=self.par + result.par,
            streak=streak,
            best_streak=max(streak, self.best_streak),
            lengths=self.lengths + Counter([result.guesses] if result.guesses else []),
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


class Place(NamedTuple):
    rank: int
    player: int
    tally: Tally


class Earned(NamedTuple):
    """What a ranked game has earned, and where its player stands this week."""

    points: int
    place: Place | None  # None if they are on no leaderboard


class Leaderboard(NamedTuple):
    ladder: Ladder
    period: Period
    places: list[Place]  # the top, and then the viewer if they are further down
    names: Names = NO_NAMES


class Finish(NamedTuple):
    rank: int
    player: int
    guesses: int | None  # None if they did not crack it


class Today(NamedTuple):
    day: int
    players: int
    finishes: list[Finish]  # the top, and then the viewer if they are further down
    streak: Streak
    names: Names = NO_NAMES
    next_code_at: float = 0
    past: bool = False  # it is an earlier day's
    alone: bool = False  # in a DM
