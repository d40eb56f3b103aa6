"""What a player asks for, and the settings that a game gets from it."""

from dataclasses import dataclass, field, replace

from .board import BULLS_AND_COWS, CLASSIC, COLORS, PEGS, Board, check_range
from .modes import SOLO, Audience, Ladder, Mode
from .refusals import BadSettings
from .solver.levels import Level
from .text.phrases import Phrase, phrase

UNLIMITED = 0
TRIES = range(31)
VOTES = range(1, 6)
LAST_ROW = 200  # where a game with unlimited tries ends


@dataclass(frozen=True, slots=True)
class Settings:
    """The rules of one game, with every option decided. `Wish.settings` makes and checks them."""

    mode: Mode
    board: Board
    tries: int
    asked_colors: int  # the board has more if these were too few to play without duplicates
    take_turns: bool = False
    level: Level | None = None  # only where the bot guesses
    votes: int = 1  # members who must back a row before it is played
    private: bool = False  # its player chose to be unseen, in a mode that the channel could watch
    # Its player asked for no size of their own.
    follows_default_board: bool = field(default=False, compare=False)
    asked_tries: bool = field(default=False, compare=False)  # they hold on any board
    kept_private: bool = False  # its player may not post there; the next game is not bound by it
    digits: bool = False  # everyone sees its colors as digits

    @property
    def audience(self) -> Audience:
        if self.mode.shared:
            return Audience.CHANNEL
        return Audience.ALONE if self.meant_private or self.kept_private else Audience.OWNER

    @property
    def meant_private(self) -> bool:
        """Whether it is private by choice or by its mode. A game begun from it is so too."""
        return self.private or self.mode.private

    @property
    def has_points(self) -> bool:
        """Whether a win is scored by its choices. A duel goes by its result instead."""
        return self.mode.ladder is not Ladder.DUELS and not self.why_no_points

    @property
    def why_no_points(self) -> Phrase | None:
        """Only on the classic board is the cost of each guess known exactly."""
        if self.mode.why_unranked:
            return self.mode.why_unranked
        if self.board != CLASSIC:
            return phrase("Unranked: not the classic board.")
        if self.last_row < (usual := self.board.default_tries):
            return phrase("Unranked: fewer than {tries} tries.", tries=usual)
        return None

    @property
    def last_row(self) -> int:
        return LAST_ROW if self.tries == UNLIMITED else self.tries

    def next_wish(self) -> "Wish":
        """The wish for a similar game. One on the default board follows any new default."""
        if not self.follows_default_board:
            return self.again()
        tries = self.tries if self.asked_tries or self.tries != self.board.default_tries else None
        return replace(self.again(), pegs=None, colors=None, duplicates=None, tries=tries)

    def again(self) -> "Wish":
        """The wish for a game with exactly these settings."""
        return Wish(
            self.mode,
            self.board.pegs,
            self.asked_colors,
            self.board.duplicates,
            self.tries,
            self.take_turns,
            self.level,
            self.votes,
            self.private,
            self.digits,
        )


@dataclass(frozen=True, slots=True)
class Wish:
    """The options that a player asked for in a new game, unchecked. None means not given."""

    mode: Mode = SOLO
    pegs: int | None = None
    colors: int | None = None
    duplicates: bool | None = None
    tries: int | None = None
    take_turns: bool = False
    level: Level | None = None
    votes: int = 1
    private: bool = False
    digits: bool = False  # Bulls and Cows, which has a default board of its own

    def settings(self, default: Board) -> Settings:
        """The game's settings, with `default` for any size not asked for. Raises BadSettings."""
        default = BULLS_AND_COWS if self.digits else default
        pegs = default.pegs if self.pegs is None else self.pegs
        colors = default.colors if self.colors is None else self.colors
        duplicates = default.duplicates if self.duplicates is None else self.duplicates
        check_range("pegs", pegs, PEGS)
        check_range("colors", colors, COLORS)
        board = Board(pegs, colors if duplicates else max(colors, pegs), duplicates)
        tries = board.default_tries if self.tries is None else self.tries
        check_range("tries", tries, TRIES)
        if self.take_turns and not self.mode.shared:
            raise BadSettings(
                phrase("`take_turns` is for channel games. Add `mode:coop` or `mode:host`.")
            )
        check_range("votes", self.votes, VOTES)
        if self.votes > 1 and not self.mode.shared:
            raise BadSettings(
                phrase("`votes` is for channel games. Add `mode:coop` or `mode:host`.")
            )
        if self.private and self.mode.shared:
            raise BadSettings(phrase("`private` is for one-player games. Leave it out here."))
        bot_guesses = self.mode.bot_guesses
        if self.level and not bot_guesses:
            raise BadSettings(phrase("`level` sets how well I guess your code. Add `mode:bot`."))
        level = (self.level or Level.PERFECT) if bot_guesses else None
        any_size = self.pegs is self.colors is self.duplicates is None and not self.digits
        return Settings(
            self.mode,
            board,
            tries,
            colors,
            self.take_turns,
            level,
            self.votes,
            self.private,
            # A daily's or a contest's board is the same for all of its players.
            follows_default_board=any_size and self.mode.pitch is not None,
            asked_tries=self.tries is not None,
            digits=self.digits,
        )
