"""Two players, one secret."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .board import Board
from .game import Ending, Game, VisibleGame
from .themes import Theme

FORFEITS = (Ending.GAVE_UP, Ending.ABANDONED)


class Stage(StrEnum):
    OFFERED = "offered"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    PLAYING = "playing"
    WON = "won"
    DRAWN = "drawn"
    DESERTED = "deserted"  # both walked away, and both lose


@dataclass(frozen=True, slots=True)
class Duel:
    challenger: int | None  # None once a player is forgotten
    opponent: int | None
    board: Board
    server: int
    expires_at: float  # of the challenge
    stage: Stage = Stage.OFFERED
    winner: int | None = None
    id: int = 0
    message: int | None = None

    def rival_of(self, player: int | None) -> int | None:
        return self.challenger if player == self.opponent else self.opponent


class Progress(NamedTuple):
    player: int | None
    guesses: int
    finished: bool


@dataclass(frozen=True, slots=True)
class Card:
    """What the channel may see of a duel. It holds no row until the duel is decided."""

    duel: Duel
    progress: tuple[Progress, ...]
    boards: tuple[VisibleGame, ...]
    theme: Theme

    @classmethod
    def of(cls, duel: Duel, games: list[Game], theme: Theme) -> "Card":
        if duel.stage is Stage.PLAYING:
            progress = (Progress(g.owner, len(g.rows), g.ending is not None) for g in games)
            return cls(duel, tuple(progress), (), theme)
        return cls(duel, (), tuple(game.visible() for game in games), theme)


def decide(one: Game, other: Game) -> tuple[Stage, int | None]:
    """The stage and the winner. A forfeit decides at once; otherwise both must finish."""
    stayed = [game for game in (one, other) if game.ending not in FORFEITS]
    if len(stayed) < 2:
        return (Stage.WON, stayed[0].owner) if stayed else (Stage.DESERTED, None)
    if not one.ending or not other.ending:
        return Stage.PLAYING, None
    if _guesses(one) == _guesses(other):
        return Stage.DRAWN, None
    return Stage.WON, min(one, other, key=_guesses).owner


def _guesses(game: Game) -> float:
    return len(game.rows) if game.ending is Ending.CRACKED else float("inf")
