"""Results, and how they add up to a fair rank."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .contest import Contest, Stage
from .daily import Streak
from .game import Ending, Game
from .modes import Ladder
from .text.phrases import NO_NAMES, Names

PAR_POINTS = 100
MOST_POINTS = 150  # a first-guess win is luck, and earns little more than good play
# Every rating starts as if from this many lost games, so it takes regular play to climb.
PRIOR_GAMES = 5
REGULAR = 3  # games on a ladder that make a regular
ALL_TIME = 0


class Result(NamedTuple):
    won: bool = False
    drawn: bool = False
    points: float = 0
    guesses: int = 0  # these two only if the code was cracked
    par: int = 0

    @classmethod
    def of(cls, game: Game) -> "Result":
        """For a game that is no contest. Ranked points go by par, so all boards rank together."""
        cracked = game.ending is Ending.CRACKED
        if not game.ladder.ranked:
            aided = game.hinted and not game.mode.shared
            return cls(won=cracked and not aided and game.ladder is not Ladder.UNRANKED)
        if not cracked or game.pointless or game.par is None:
            return cls()
        points = min(PAR_POINTS * game.par / len(game.rows), MOST_POINTS)
        return cls(won=True, points=points, guesses=len(game.rows), par=game.par)

    @classmethod
    def in_contest(cls, game: Game, contest: Contest, ladder: Ladder) -> "Result":
        first = ladder is not Ladder.UNRANKED and contest.place_of(game.owner) == 1
        if not ladder.ranked:
            return cls(won=first)
        drawn = first and contest.stage is Stage.DRAWN
        # A forfeit earns half, or friends who give up for each other would outrank good play.
        halved = drawn or game.ending is Ending.WALKOVER
        points = first * PAR_POINTS / (2 if halved else 1)
        return cls.of(game)._replace(won=first and not drawn, drawn=drawn, points=points)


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
        return self.points / (self.games + PRIOR_GAMES)

    def add(self, result: Result, games_ever: int) -> "Tally":
        """`games_ever` is the all-time count, so that a regular stays one when a week begins."""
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
    """Weeks start on Monday; day 0 was a Thursday."""
    return (day + 3) // 7


class Stats(NamedTuple):
    player: int
    tallies: dict[Ladder, Tally]
    daily_streak: Streak
    names: Names = NO_NAMES
    unranked: bool = False  # they are off the leaderboards, as every barred member is
    barred: bool = False
    may_bar: bool = False
    alone: bool = False  # in a DM, which has no leaderboard


class Place(NamedTuple):
    rank: int
    player: int
    tally: Tally


class Leaderboard(NamedTuple):
    ladder: Ladder
    this_week: bool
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
