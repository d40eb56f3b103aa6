"""A contest of two, as programs written for 1.0 know it. The bot itself uses `contest`."""

from dataclasses import dataclass

from . import contest
from .board import Board
from .contest import FORFEITS, Contest, Progress, Stage, judge
from .game import Game, VisibleGame
from .modes import DUEL
from .themes import Theme

__all__ = ["FORFEITS", "Card", "Duel", "Progress", "Stage", "decide"]


@dataclass(frozen=True, slots=True)
class Duel:
    challenger: int | None
    opponent: int | None
    board: Board
    server: int
    expires_at: float
    stage: Stage = Stage.OFFERED
    winner: int | None = None
    id: int = 0
    message: int | None = None

    def rival_of(self, player: int | None) -> int | None:
        return self.challenger if player == self.opponent else self.opponent


@dataclass(frozen=True, slots=True)
class Card:
    duel: Duel
    progress: tuple[Progress, ...]
    boards: tuple[VisibleGame, ...]
    theme: Theme

    @classmethod
    def of(cls, duel: Duel, games: list[Game], theme: Theme) -> "Card":
        of_two = Contest(DUEL, duel.board, (), duel.server, duel.expires_at, duel.stage)
        card = contest.Card.of(of_two, games)
        return cls(duel, card.progress, card.boards, theme)


def decide(one: Game, other: Game) -> tuple[Stage, int | None]:
    """The stage and the winner."""
    stage, places = judge((one, other))
    return stage, min(places, key=places.__getitem__) if stage is Stage.WON else None
