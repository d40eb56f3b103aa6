"""What one player may see of a game: all that the service hands to render."""

from dataclasses import dataclass

from .draft import Draft
from .duel import Duel
from .game import VisibleGame
from .refusals import Refusal
from .settings import Wish
from .themes import Theme


@dataclass(frozen=True, slots=True)
class View:
    game: VisibleGame
    viewer: int
    draft: Draft
    theme: Theme
    channel_theme: Theme  # for a board that everyone shares
    streak: int = 0  # on a finished daily
    duel: Duel | None = None


class OutOfDate(Refusal):
    """A press on a board that the game has left behind."""

    def __init__(self, message: str, view: View) -> None:
        super().__init__(message)
        self.view = view


class AlreadyPlaying(Refusal):
    """A new game whose place is taken by a running one."""

    def __init__(self, running: VisibleGame, wish: Wish, may_end: bool) -> None:
        whose = "This channel has" if running.mode.shared else "You have"
        super().__init__(f"{whose} a {running.mode.name} game running here.")
        self.running, self.wish, self.may_end = running, wish, may_end


class AlreadyDueling(Refusal):
    def __init__(self, duel: int) -> None:
        super().__init__("You two already have a duel open. Finish or decline that one first.")
        self.duel = duel
