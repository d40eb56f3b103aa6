"""What one player may see of a game: all that the service hands to render."""

from dataclasses import dataclass
from typing import NamedTuple

from .coach.hints import Guide
from .contest import Contest, ContestCard
from .draft import Draft
from .game import Proposal, VisibleGame
from .preferences import ServerSettings
from .refusals import Refusal
from .settings import Settings, Wish
from .standings import Place
from .text.phrases import NO_NAMES, Names, Phrase, phrase


@dataclass(frozen=True, slots=True)
class View:
    """A game as one player may see it, with everything else needed to draw its board."""

    game: VisibleGame
    viewer: int
    draft: Draft
    server: ServerSettings
    contest: Contest | None = None
    names: Names = NO_NAMES
    for_beginner: bool = False  # its player is new, and has played no row or just one
    proposals: tuple[Proposal, ...] = ()
    held: bool = False  # the row was not played: its player missed a newer row, or was warned
    rests_until: float = 0  # the row was not played, since it is the others' turn until then
    row_was_full: bool = False  # a color was tapped when the row had no room for it
    may_end: bool = True
    outside_games_channel: bool = False  # the server keeps public play to another channel
    barred: bool = False
    card: ContestCard | None = None  # of a duel, or of a race that is over
    guide: Guide | None = None  # while a guided game runs
    streak: int = 0  # on a finished daily
    overdue: bool = False  # a daily of an earlier day
    place: Place | None = None  # this week, once the game has counted towards it

    @property
    def why_unranked(self) -> Phrase | None:
        return (self.contest or self.game).why_unranked

    @property
    def awaits_votes(self) -> bool:
        return any(self.viewer in proposal.backers for proposal in self.proposals)

    @property
    def row_waits(self) -> bool:
        """Whether the row that the viewer has just sent is yet to be played."""
        return self.held or bool(self.rests_until) or self.awaits_votes


class Pad(NamedTuple):
    """A private keypad on which a player enters a secret of their own."""

    settings: Settings
    game: int  # the game or duel that asks for it or, for a host, the game that theirs replaces
    note: int  # the id under which its pegs are stored
    draft: Draft


class OutOfDate(Refusal):
    """A press on a board that is out of date. `view` is the game as it stands."""

    def __init__(self, message: Phrase | str, view: View) -> None:
        super().__init__(message)
        self.view = view


class AlreadyPlaying(Refusal):
    """A new game cannot start, because a running game has its mode's slot."""

    def __init__(self, running: VisibleGame, wish: Wish, may_end: bool) -> None:
        super().__init__(
            phrase("This channel has a game running.")
            if running.mode.shared
            else phrase("You have a game running here.")
        )
        self.running, self.wish, self.may_end = running, wish, may_end


class AlreadyOpen(Refusal):
    """A new contest cannot start, because an earlier one is not over."""

    def __init__(self, message: Phrase, contest: int) -> None:
        super().__init__(message)
        self.contest = contest


class AlreadyEntered(Refusal):
    def __init__(self, contest: int) -> None:
        super().__init__(phrase("You are in. Once it starts, press My board."))
        self.contest = contest
