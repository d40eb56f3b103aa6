"""Any number of entrants, each breaking the same secret on a board of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .board import Board
from .game import Ending, Game, VisibleGame
from .modes import Judging, Mode
from .text.phrases import NO_NAMES, Names

FORFEITS = (Ending.GAVE_UP, Ending.ABANDONED)
RACERS = range(2, 26)
MINUTES, USUAL_MINUTES = range(1, 61), 5
TIME_TO_GUESS = 60  # seconds, after which a round need not wait for a racer without a guess


class Stage(StrEnum):
    OFFERED = "offered"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    PLAYING = "playing"
    WON = "won"
    DRAWN = "drawn"
    DESERTED = "deserted"  # everyone walked away or ran out of time, and everyone loses
    CALLED_OFF = "called_off"  # someone never came to play, and nobody loses
    STOPPED = "stopped"  # it was ended early, and nobody loses

    @property
    def is_void(self) -> bool:
        return self in (Stage.CALLED_OFF, Stage.STOPPED)


class Entrant(NamedTuple):
    player: int | None  # None once they are forgotten
    place: int | None = None  # from 1, once it is decided; equals share one
    score: int = 0  # over all the rounds so far


@dataclass(frozen=True, slots=True)
class Contest:
    mode: Mode
    board: Board
    entrants: tuple[Entrant, ...]  # the first one opened it
    server: int
    expires_at: float  # when the offer lapses or, in a race, the round ends
    stage: Stage = Stage.OFFERED
    id: int = 0
    channel: int | None = None
    message: int | None = None
    revision: int = 0
    minutes: int | None = None  # for a round against the clock
    round: int = 1
    next: int | None = None  # the id of the following round

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.OFFERED, Stage.PLAYING)

    @property
    def started_at(self) -> float:
        return self.expires_at - 60 * (self.minutes or 0)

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

    def is_forfeited_by(self, player: int) -> bool:
        """Whether they lose it by ending it."""
        head_to_head = self.mode.judging is Judging.HEAD_TO_HEAD
        return head_to_head and self.stage is Stage.PLAYING and player in self.players

    def may_be_ended_by(self, player: int, games: Sequence[Game], now: float) -> bool:
        """For a member who is no moderator."""
        starter = self.players[0]
        if self.mode.judging is Judging.HEAD_TO_HEAD:
            return self.is_forfeited_by(player)
        if self.stage is Stage.OFFERED:
            return player == starter
        guessed = {game.owner: game for game in games if game.rows}
        # If the starter is one of the idle, any racer who has played takes their place.
        in_charge = player == starter or (starter not in guessed and player in guessed)
        only_the_idle_are_left = all(game.ending for game in guessed.values())
        return in_charge and only_the_idle_are_left and now >= self.started_at + TIME_TO_GUESS

    def without(self, player: int) -> "Contest":
        """Remove an entrant before the start. That withdraws a duel, or a race left empty."""
        others = tuple(one for one in self.entrants if one.player != player)
        if others and self.mode.judging is Judging.AGAINST_THE_CLOCK:
            return replace(self, entrants=others)
        return replace(self, stage=Stage.WITHDRAWN)

    def judged(self, games: Sequence[Game]) -> "Contest":
        """With its stage, places and scores, if these games decide it.

        A place earns a point, and one more for each entrant behind it.
        """
        judge = _head_to_head if self.mode.judging is Judging.HEAD_TO_HEAD else _against_the_clock
        stage, places = judge(games)
        entrants = (
            Entrant(player, place, score + (len(games) + 1 - place if place else 0))
            for player, _, score in self.entrants
            for place in [places.get(player)]
        )
        return replace(self, stage=stage, entrants=tuple(entrants))


Verdict: TypeAlias = tuple[Stage, dict[int | None, int]]  # with the place of each who has one


def _head_to_head(games: Sequence[Game]) -> Verdict:
    if any(game.ending is Ending.STOPPED for game in games):
        return Stage.STOPPED, {}
    if any(game.ending is Ending.ABANDONED and not game.rows for game in games):
        return Stage.CALLED_OFF, {}
    stayed = [game for game in games if game.ending not in FORFEITS]
    if not stayed:
        return Stage.DESERTED, {}
    best = min(map(_guesses, stayed))
    if len(stayed) > 1 and any(not game.ending and len(game.rows) < best for game in stayed):
        return Stage.PLAYING, {}
    return _placed({game.owner: (game.ending in FORFEITS, _guesses(game)) for game in games})


def _against_the_clock(games: Sequence[Game]) -> Verdict:
    if not all(game.ending for game in games):
        return Stage.PLAYING, {}
    cracked = [game for game in games if game.ending is Ending.CRACKED]
    if not cracked:
        return Stage.DESERTED, {}
    return _placed({game.owner: (len(game.rows), game.moved_at) for game in cracked})


def _placed(merits: dict[int | None, tuple[float, float]]) -> Verdict:
    """Lower is better."""
    order = sorted(merits.values())
    places = {player: 1 + order.index(merit) for player, merit in merits.items()}
    return (Stage.WON if order.count(order[0]) == 1 else Stage.DRAWN), places


def _guesses(game: Game) -> float:
    return len(game.rows) if game.ending is Ending.CRACKED else float("inf")


class Progress(NamedTuple):
    player: int | None
    guesses: int
    finished: bool


@dataclass(frozen=True, slots=True)
class ContestCard:
    """What the channel may see of a contest. It holds no row until the contest is decided."""

    contest: Contest
    progress: tuple[Progress, ...]
    boards: tuple[VisibleGame, ...]
    names: Names
    left: frozenset[int | None] = frozenset()  # those who have given up

    @classmethod
    def of(cls, contest: Contest, games: Sequence[Game], names: Names = NO_NAMES) -> "ContestCard":
        if contest.stage is not Stage.PLAYING:
            return cls(contest, (), tuple(game.visible() for game in games), names)
        progress = (Progress(game.owner, len(game.rows), game.ending is not None) for game in games)
        left = frozenset(game.owner for game in games if game.ending in FORFEITS)
        return cls(contest, tuple(progress), (), names, left)
