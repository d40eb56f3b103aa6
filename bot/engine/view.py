"""What one player may see of a game: all that the service hands to render."""

from dataclasses import dataclass
from typing import NamedTuple

from .board import Board
from .code import Code
from .contest import Contest
from .draft import Draft
from .game import VisibleGame
from .phrases import NO_NAMES, Names, Phrase, phrase
from .refusals import Refusal
from .settings import Settings, Wish
from .themes import Theme
from .votes import Proposal


@dataclass(frozen=True, slots=True)
class View:
    game: VisibleGame
    viewer: int
    draft: Draft
    theme: Theme
    channel_theme: Theme  # for a board that everyone shares
    streak: int = 0  # on a finished daily
    duel: Contest | None = None  # any contest; the name is promised to programs
    names: Names = NO_NAMES
    first: bool = False  # its player is new, and has played no row or just one
    proposals: tuple[Proposal, ...] = ()
    held: bool = False  # the draft was submitted without a sight of the newest rows
    in_charge: bool = False  # the viewer started this channel game, or moderates
    overdue: bool = False  # a daily of an earlier day

    @property
    def contest(self) -> Contest | None:
        return self.duel


class Pad(NamedTuple):
    """A secret that its player is entering."""

    settings: Settings
    game: int  # the one that asks for it or, for a host, the one that theirs replaces
    note: int  # under which its pegs are kept
    pegs: Code = ()

    @property
    def board(self) -> Board:
        return self.settings.board


class OutOfDate(Refusal):
    """A press on a board that the game has left behind."""

    def __init__(self, message: Phrase | str, view: View) -> None:
        super().__init__(message)
        self.view = view


class AlreadyPlaying(Refusal):
    """A new game whose place is taken by a running one."""

    def __init__(self, running: VisibleGame, wish: Wish, may_end: bool) -> None:
        super().__init__(
            phrase("This channel has a game running.")
            if running.mode.shared
            else phrase("You have a game running here.")
        )
        self.running, self.wish, self.may_end = running, wish, may_end


class AlreadyOpen(Refusal):
    """A new contest whose place is taken by one that is not over."""

    def __init__(self, message: Phrase, contest: int) -> None:
        super().__init__(message)
        self.contest = contest


class AlreadyDueling(AlreadyOpen):
    def __init__(self, duel: int) -> None:
        super().__init__(
            phrase("You two already have a duel open. Finish or decline that one first."), duel
        )
        self.duel = duel


class AlreadyEntered(Refusal):
    def __init__(self, contest: int) -> None:
        super().__init__(phrase("You are in. Once it starts, press My board."))
        self.contest = contest
