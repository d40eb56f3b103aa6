"""Any number of entrants, each breaking a secret on a board of their own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .board import CLASSIC, Board
from .game import Ending, Game, VisibleGame
from .modes import Ladder, Mode
from .refusals import NotAllowed
from .settings import Settings, Wish
from .text.phrases import NO_NAMES, Names, Phrase, phrase

SMALLEST_RANKED = CLASSIC.size  # on smaller boards luck outweighs play
TOO_SMALL = phrase("Unranked: this board has too few codes.")
FORFEITS = (Ending.GAVE_UP, Ending.ABANDONED)
RACERS = range(2, 26)
MINUTES, USUAL_MINUTES = range(1, 61), 5
TIME_TO_GUESS = 60  # seconds, after which a round need not wait for a racer without a guess
LONG_WAIT = 5 * 60  # seconds, after which a player who finished first has likely left


class Stage(StrEnum):
    """Where a contest stands. OFFERED and PLAYING are open, and the rest are final."""

    OFFERED = "offered"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    CLOSED = "closed"  # before it began, an entrant was barred or had their data erased
    PLAYING = "playing"
    WON = "won"
    DRAWN = "drawn"
    DESERTED = "deserted"  # everyone walked away or ran out of time, and everyone loses
    CALLED_OFF = "called_off"  # someone never came to play, and nobody loses
    STOPPED = "stopped"  # it was ended early, and nobody loses
    FINISHED = "finished"  # not a round: it holds the final table of a series of races

    @property
    def is_decided(self) -> bool:
        return self in (Stage.WON, Stage.DRAWN, Stage.DESERTED)


class Unranked(StrEnum):
    """What keeps a duel from being ranked, though its mode and board allow it."""

    REPEAT = "repeat"
    UNPLAYED = "unplayed"


_WHY = {
    Unranked.REPEAT: phrase("Unranked: a pair has one ranked duel a week."),
    Unranked.UNPLAYED: phrase("Unranked: one side never guessed."),
}


class Entrant(NamedTuple):
    player: int | None  # None once they are forgotten
    place: int | None = None  # from 1, once it is decided; equals share one
    score: int = 0  # over all the rounds so far: a race's points, or duels won


@dataclass(frozen=True, slots=True)
class Contest:
    """A duel, or one round of a race. Each entrant plays a Game of their own, stored apart."""

    mode: Mode
    board: Board
    entrants: tuple[Entrant, ...]  # the first one opened it
    server: int
    expires_at: float  # when the offer lapses or, once it has begun, time is up
    stage: Stage = Stage.OFFERED
    id: int = 0
    channel: int | None = None
    message: int | None = None
    revision: int = 0
    minutes: int | None = None  # for a round against the clock
    round: int = 1
    next: int | None = None  # the id of the following round
    offered_on: int | None = None  # the day of a duel's challenge
    unranked: Unranked | None = None
    follows_default_board: bool = False  # a race's starter asked for no size
    digits: bool = False

    @property
    def settings(self) -> Settings:
        """Those of each entrant's game."""
        return replace(Wish(self.mode).settings(self.board), digits=self.digits)

    @property
    def head_to_head(self) -> bool:
        return not self.mode.against_the_clock

    @property
    def why_unranked(self) -> Phrase | None:
        small = TOO_SMALL if self.board.size < SMALLEST_RANKED else None
        return self.mode.why_unranked or small or (_WHY[self.unranked] if self.unranked else None)

    @property
    def ladder(self) -> Ladder:
        return self.mode.ladder.unranked if self.why_unranked else self.mode.ladder

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.OFFERED, Stage.PLAYING)

    @property
    def is_judged(self) -> bool:
        """Whether it ran to its end, rather than being closed or stopped."""
        return self.stage.is_decided or self.stage is Stage.CALLED_OFF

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
        """Whether the player would lose the contest by ending it."""
        return self.head_to_head and self.stage is Stage.PLAYING and player in self.players

    def check_may_withdraw(self, player: int, games: Sequence[Game]) -> None:
        """Raise NotAllowed once the player has guessed, or they could withdraw a bad start."""
        if any(game.owner == player and game.rows for game in games):
            raise NotAllowed(phrase("You have begun your board, so the challenge stands."))

    @property
    def who_may_end(self) -> Phrase:
        """The rule of `may_be_ended_by`, for someone whom it leaves out."""
        if self.head_to_head:
            return phrase("Only its two players or a moderator can end a duel.")
        if self.stage is Stage.OFFERED:
            return phrase("Only its starter or a moderator can close this race.")
        return phrase(
            "Only a moderator can end it now. Once a round is a minute old, its starter can too, "
            "if everyone who has guessed is finished."
        )

    def may_be_ended_by(self, player: int, games: Sequence[Game], now: float) -> bool:
        """Whether a member who is not a moderator may end the contest early."""
        starter = self.players[0]
        if self.head_to_head:
            return self.is_forfeited_by(player)
        if self.stage is Stage.OFFERED:
            return player == starter
        guessed = {game.owner: game for game in games if game.rows}
        # If the starter has not guessed, any racer who has may end it instead.
        in_charge = player == starter or (starter not in guessed and player in guessed)
        only_the_idle_are_left = all(game.ending for game in guessed.values())
        return in_charge and only_the_idle_are_left and now >= self.started_at + TIME_TO_GUESS

    def without(self, player: int) -> "Contest":
        """Remove an entrant before the start. That closes a duel, or a race left empty."""
        others = tuple(one for one in self.entrants if one.player != player)
        if others and not self.head_to_head:
            return replace(self, entrants=others)
        return replace(self, stage=Stage.CLOSED)

    def judged(self, games: Sequence[Game]) -> "Contest":
        """The contest with its result, places and scores. Unchanged until all its games end."""
        if not all(game.ending for game in games):
            return self
        stage, places = (_head_to_head if self.head_to_head else _against_the_clock)(games)
        entrants = (
            Entrant(player, place, score + self._points_for(stage, place))
            for player, _, score in self.entrants
            for place in [places.get(player)]
        )
        return replace(self, stage=stage, entrants=tuple(entrants))

    def _points_for(self, stage: Stage, place: int | None) -> int:
        """In a race a place earns a point, and one more for each entrant behind it."""
        if self.head_to_head:
            return stage is Stage.WON and place == 1
        return len(self.entrants) + 1 - place if place else 0


def table(totals: Mapping[int, int]) -> tuple[Entrant, ...]:
    """A series' players, placed by their totals."""
    order = sorted(totals.values(), reverse=True)
    placed = (Entrant(player, 1 + order.index(score), score) for player, score in totals.items())
    return tuple(sorted(placed, key=lambda entrant: -entrant.score))


Verdict: TypeAlias = tuple[Stage, dict[int | None, int]]  # the result, and places by player


def _head_to_head(games: Sequence[Game]) -> Verdict:
    if any(game.ending is Ending.STOPPED for game in games):
        return Stage.STOPPED, {}
    if any(game.ending is Ending.ABANDONED and not game.rows for game in games):
        return Stage.CALLED_OFF, {}
    if all(game.ending in FORFEITS for game in games):
        return Stage.DESERTED, {}
    return _by_merit({game.owner: (game.ending in FORFEITS, _guesses(game)) for game in games})


def _against_the_clock(games: Sequence[Game]) -> Verdict:
    cracked = [game for game in games if game.ending is Ending.CRACKED]
    if not cracked:
        return Stage.DESERTED, {}
    return _by_merit({game.owner: (len(game.rows), game.moved_at) for game in cracked})


def _by_merit(merits: dict[int | None, tuple[float, float]]) -> Verdict:
    """Place the players by merit, lowest first. A tie for first place is a draw."""
    order = sorted(merits.values())
    places = {player: 1 + order.index(merit) for player, merit in merits.items()}
    return (Stage.WON if order.count(order[0]) == 1 else Stage.DRAWN), places


def _guesses(game: Game) -> float:
    return len(game.rows) if game.ending is Ending.CRACKED else float("inf")


class Progress(NamedTuple):
    player: int | None
    guesses: int
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class ContestCard:
    """What the channel may see of a contest. It holds no row until the contest is decided."""

    contest: Contest
    names: Names
    boards: tuple[VisibleGame, ...] = ()
    progress: tuple[Progress, ...] = ()
    leaders: tuple[Entrant, ...] = ()  # of its series
    ready: Collection[int] = ()  # those who have set a code
    to_ping: Collection[int] = ()  # duelists who were away at its last news, and not timed out

    @classmethod
    def of(cls, contest: Contest, games: Sequence[Game], names: Names = NO_NAMES) -> "ContestCard":
        waiting = [one for one in games if one.ending is not Ending.ABANDONED]
        to_ping = [one.owner for one in waiting if one.untold and one.owner]
        if not contest.is_open:
            boards = tuple(game.visible() for game in games)
            return cls(contest, names, boards, to_ping=to_ping if contest.is_judged else ())
        if contest.head_to_head:  # counts would tell the second player the score to beat
            shown = [Progress(one.owner, 0, one.ending) for one in games if one.ending in FORFEITS]
        else:
            shown = [Progress(one.owner, len(one.rows), one.ending) for one in games]
        return cls(contest, names, progress=tuple(shown), to_ping=to_ping)
