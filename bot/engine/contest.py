"""Any number of entrants, each breaking the same secret on a board of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .board import Board
from .game import Ending, Game, VisibleGame
from .modes import Mode
from .phrases import NO_NAMES, Names

FORFEITS = (Ending.GAVE_UP, Ending.ABANDONED)


class Stage(StrEnum):
    OFFERED = "offered"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    PLAYING = "playing"
    WON = "won"
    DRAWN = "drawn"
    DESERTED = "deserted"  # everyone walked away, and everyone loses


class Entrant(NamedTuple):
    player: int | None  # None once they are forgotten
    place: int | None = None  # from 1, once it is decided; equals share one


@dataclass(frozen=True, slots=True)
class Contest:
    mode: Mode
    board: Board
    entrants: tuple[Entrant, ...]  # the first one opened it
    server: int
    expires_at: float  # of the offer
    stage: Stage = Stage.OFFERED
    id: int = 0
    channel: int | None = None
    message: int | None = None
    revision: int = 0

    @property
    def players(self) -> tuple[int | None, ...]:
        return tuple(entrant.player for entrant in self.entrants)

    @property
    def winner(self) -> int | None:
        first = (entrant.player for entrant in self.entrants if entrant.place == 1)
        return next(first, None) if self.stage is Stage.WON else None

    def place_of(self, player: int | None) -> int | None:
        return next(entrant.place for entrant in self.entrants if entrant.player == player)

    def rival_of(self, player: int | None) -> int | None:
        return next((other for other in self.players if other != player), None)

    def judged(self, games: Sequence[Game]) -> "Contest":
        """With its stage and places, if these games decide it."""
        stage, places = judge(games)
        entrants = (one._replace(place=places.get(one.player)) for one in self.entrants)
        return replace(self, stage=stage, entrants=tuple(entrants))


def judge(games: Sequence[Game]) -> tuple[Stage, dict[int | None, int]]:
    """The stage, and each player's place. All must finish, unless just one has not forfeited."""
    stayed = [game for game in games if game.ending not in FORFEITS]
    if not stayed:
        return Stage.DESERTED, {}
    if len(stayed) > 1 and not all(game.ending for game in stayed):
        return Stage.PLAYING, {}
    order = sorted(map(_merit, games))
    places = {game.owner: 1 + order.index(_merit(game)) for game in games}
    return (Stage.WON if order.count(order[0]) == 1 else Stage.DRAWN), places


def _merit(game: Game) -> tuple[bool, float]:
    """Lower is better."""
    guesses = len(game.rows) if game.ending is Ending.CRACKED else float("inf")
    return game.ending in FORFEITS, guesses


class Progress(NamedTuple):
    player: int | None
    guesses: int
    finished: bool


@dataclass(frozen=True, slots=True)
class Card:
    """What the channel may see of a contest. It holds no row until the contest is decided."""

    contest: Contest
    progress: tuple[Progress, ...]
    boards: tuple[VisibleGame, ...]
    due_at: float | None  # when time alone will next change it
    names: Names

    @classmethod
    def of(cls, contest: Contest, games: Sequence[Game], names: Names = NO_NAMES) -> "Card":
        if contest.stage is Stage.PLAYING:
            progress = (Progress(g.owner, len(g.rows), g.ending is not None) for g in games)
            due_at = min((game.expires_at for game in games if not game.ending), default=None)
            return cls(contest, tuple(progress), (), due_at, names)
        due_at = contest.expires_at if contest.stage is Stage.OFFERED else None
        return cls(contest, (), tuple(game.visible() for game in games), due_at, names)
