"""One game. A move returns a new game and leaves the old one as it was."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, NewType

from .answers import check_answer
from .board import Board
from .code import Clue, Code, Feedback, first_broken, score
from .codemakers import Searcher, at_once
from .modes import Audience, Ladder, Mode
from .refusals import IllegalMove, WrongAnswer
from .settings import Settings
from .solver.levels import Level, next_guess
from .text.phrases import MARKS, Pegs, Phrase, phrase

MOST_PROPOSALS_SHOWN = 5
# In a channel game, a member who has played this many rows in succession waits before the next.
ROWS_BEFORE_REST, REST_SECONDS = 2, 20
GAME_OVER = phrase("That game is over. Its board now shows how it ended.")


class Ending(StrEnum):
    CRACKED = "cracked"
    OUT_OF_TRIES = "out_of_tries"
    WRONG_ANSWERS = "wrong_answers"
    GAVE_UP = "gave_up"
    ABANDONED = "abandoned"
    OUTRUN = "outrun"  # in a duel stored by 1.1 or earlier, which ended once it was lost
    WALKOVER = "walkover"  # everyone else in its contest forfeited
    STOPPED = "stopped"  # someone ended its contest early


@dataclass(frozen=True, slots=True)
class Row:
    """One guess on a board, with its answer."""

    guess: Code
    feedback: Feedback | None  # None while the bot waits for its answer
    player: int | None = None  # who played it, in a channel game
    left: int | None = None  # codes still possible when the bot chose it
    probe: bool = False  # the bot knew that it could not be the secret, and played it to learn more


@dataclass(frozen=True, slots=True)
class Game:
    """One game in any mode: its settings, its secret, the rows so far and how it ended.

    It is immutable. `begin` makes one, and each move returns a new one or raises IllegalMove.
    `ending` is None while it runs.
    """

    settings: Settings
    owner: int | None
    secret: Code | None = field(default=None, repr=False)
    rows: tuple[Row, ...] = ()
    ending: Ending | None = None
    revision: int = 0  # counts every change, undo too, so that an old board can be told apart
    hints: int = 0  # positions in which its player had help
    hinted_here: bool = False  # this position is one of them
    # Where and when, as kept by the store.
    id: int = 0
    server: int = 0
    channel: int = 0
    message: int | None = None
    moved_at: float = 0
    expires_at: float = 0
    day: int | None = None
    contest: int | None = None
    began: int = 0  # the id of the interaction that started it
    ended_by: int | None = None  # who gave up, in a channel game
    for_points: bool = False  # settled when it begins, so that a change of rules breaks no promise
    points: int = 0  # worked out once, when it is cracked
    old_points: int = 0  # what it earned in 1.2.0 or earlier, on another scale
    given: int = 0  # rows that it began with, which nobody played
    untold: bool = False  # its player was away when their duel was decided or forfeited

    @classmethod
    def begin(cls, settings: Settings, owner: int | None, secret: Code | None = None) -> "Game":
        """A game ready for its first move. A secret is drawn if it needs one and has none."""
        if settings.mode.bot_guesses:
            return cls(settings, owner).bot_moves()
        secret = secret or settings.board.random_code(secrets.SystemRandom())
        settings.board.check(secret)
        return cls(settings, owner, secret, for_points=settings.has_points)

    @classmethod
    def from_position(
        cls, settings: Settings, owner: int, secret: Code, clues: Sequence[Clue]
    ) -> "Game":
        """A game that begins with these rows, which count among its guesses."""
        rows = tuple(Row(*clue) for clue in clues)
        return replace(cls.begin(settings, owner, secret), rows=rows, given=len(rows))

    @property
    def why_unranked(self) -> Phrase | None:
        if self.for_points:
            return None
        return self.settings.why_no_points or phrase("Unranked: it is practice.")

    @property
    def ladder(self) -> Ladder:
        return self.mode.ladder.unranked if self.why_unranked else self.mode.ladder

    @property
    def hinted(self) -> bool:
        return self.hints > 0

    @property
    def hint_costs_points(self) -> bool:
        """Whether a hint costs points now. A position is paid for only once."""
        return self.for_points and not self.hinted_here

    @property
    def unplayed(self) -> bool:
        """Whether no row was played, and no hint was taken on rows that the game began with."""
        return self.played == self.given and not (self.given and self.hinted)

    @property
    def mode(self) -> Mode:
        return self.settings.mode

    @property
    def board(self) -> Board:
        return self.settings.board

    @property
    def private(self) -> bool:
        return self.settings.audience is Audience.ALONE

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(row.guess, row.feedback) for row in self.rows if row.feedback)

    @property
    def misses(self) -> tuple[Clue, ...]:
        """The clues without the winning one, which leaves nothing to reason about."""
        return tuple(clue for clue in self.clues if clue.feedback.black < self.board.pegs)

    @property
    def played(self) -> int:
        """How many rows have been answered, given rows included. Only the last can be waiting."""
        return len(self.rows) - (bool(self.rows) and self.rows[-1].feedback is None)

    @property
    def tries_left(self) -> int:
        return self.settings.last_row - self.played

    @property
    def awaits_answer(self) -> bool:
        return not self.ending and bool(self.rows) and self.rows[-1].feedback is None

    @property
    def awaits_secret(self) -> bool:
        return not self.ending and self.mode.bot_guesses and not self.awaits_answer

    @property
    def can_be_reopened(self) -> bool:
        """Whether undo may reopen it: the player may have confirmed the bot's guess in error."""
        return self.mode.bot_guesses and self.ending is Ending.CRACKED

    def is_host(self, player: int) -> bool:
        """Whether they set the secret, and so may not guess it."""
        return self.mode.hosted and self.owner == player

    def ladder_of(self, player: int) -> Ladder:
        return Ladder.HOSTING if self.is_host(player) else self.ladder

    def rests_until(self, player: int) -> float:
        """When the player may play again, so that nobody can spend all of a channel's tries."""
        mine = [row.player == player for row in self.rows]
        alone = all(mine) and (player == self.owner or self.mode.hosted)
        resting = sum(mine[-ROWS_BEFORE_REST:]) == ROWS_BEFORE_REST and self.settings.votes == 1
        return self.moved_at + REST_SECONDS if resting and not alone else 0

    def visible(self, *, contested: bool = False) -> "VisibleGame":
        """The game for render: without its secret until it has ended.

        `contested` keeps an uncracked secret hidden even then, as others are still breaking it.
        """
        shown = self.ending is Ending.CRACKED or (self.ending and not contested)
        return VisibleGame(self if shown else replace(self, secret=None))

    def as_of(self, now: float) -> "Game":
        """The game at that time: abandoned if its deadline has passed, and else unchanged."""
        if self.ending or now < self.expires_at:
            return self
        return self.end(Ending.ABANDONED).moved(self.expires_at)

    def with_hint(self) -> "Game":
        return replace(self, hints=self.hints + (not self.hinted_here), hinted_here=True)

    def moved(self, now: float) -> "Game":
        """Record the time of a move, and put off the deadline if the mode has an idle limit."""
        idle = self.mode.idle
        return replace(self, moved_at=now, expires_at=now + idle if idle else self.expires_at)

    def play(self, guess: Code, player: int, search: Searcher = at_once) -> "Game":
        """Play a guess, and return the game with the scored row added. Raises IllegalMove."""
        if self.ending or self.secret is None:
            raise IllegalMove(phrase("This game takes no guesses now."))
        self.board.check(guess)
        self._check_turn(guess, player)
        if self.mode.one_answer and (objection := self._objection(guess)):
            raise WrongAnswer(objection)
        secret = self.mode.codemaker.secret_for(self.board, self.clues, guess, self.secret, search)
        row = Row(guess, score(secret, guess), player if self.mode.shared else None)
        ending = None
        if guess == secret:
            ending = Ending.CRACKED
        elif self.tries_left == 1:
            ending = Ending.OUT_OF_TRIES
        return self._next(secret=secret, rows=(*self.rows, row), ending=ending, hinted_here=False)

    def bot_moves(self) -> "Game":
        """Add the bot's next guess, or end the game if its last one was right.

        If no code fits or no try is left, the game is unchanged, and awaits the secret.
        """
        pick = next_guess(
            self.board, self.clues, self.settings.level or Level.PERFECT, self.tries_left or None
        )
        if pick is None:
            return self
        if self.clues and self.clues[-1].feedback.black == self.board.pegs:
            return replace(self, secret=self.clues[-1].guess, ending=Ending.CRACKED)
        if not self.tries_left:
            return self
        return replace(self, rows=(*self.rows, Row(pick.code, None, None, pick.left, pick.probe)))

    def answer(self, feedback: Feedback) -> "Game":
        """Answer the bot's guess, and let it move. Raises IllegalMove."""
        if not self.awaits_answer:
            raise IllegalMove(phrase("I have no guess waiting."))
        *earlier, last = self.rows
        check_answer(self.board, last.guess, feedback)
        return self._next(rows=(*earlier, replace(last, feedback=feedback))).bot_moves()

    def undo(self) -> "Game":
        """Take back the last answer, and the guess that it led to."""
        over = self.ending and not self.can_be_reopened
        if over or not self.mode.bot_guesses or not self.clues:
            raise IllegalMove(phrase("There is no answer to undo yet."))
        *earlier, last = self.rows[: self.played]
        rows = (*earlier, replace(last, feedback=None))
        return self._next(rows=rows, ending=None, secret=None)

    def audit(self, secret: Code) -> "Game":
        """End the game by checking the answers against the player's secret. Raises IllegalMove."""
        if not self.awaits_secret:
            raise IllegalMove(
                phrase("Keep it to yourself: I'm still guessing. Answer my guess first.")
            )
        self.board.check(secret)
        honest = all(score(secret, guess) == feedback for guess, feedback in self.clues)
        ending = Ending.OUT_OF_TRIES if honest else Ending.WRONG_ANSWERS
        return self._next(secret=secret, ending=ending)

    def end(self, ending: Ending) -> "Game":
        """The game ended in that way, without any guess that still waits for its answer."""
        return self._next(rows=self.rows[: self.played], ending=ending)

    def give_up(self, player: int) -> "Game":
        """End the game as given up. For a puzzle that counts as help, so a skip is not free."""
        if self.ending:
            raise IllegalMove(GAME_OVER)
        return replace(
            self.end(Ending.GAVE_UP),
            ended_by=player if self.mode.shared else None,
            hints=self.hints or int(self.mode.one_answer),
        )

    def row_of(self, guess: Code) -> int | None:
        return next((number for number, row in enumerate(self.rows, 1) if row.guess == guess), None)

    def warning_about(self, guess: Code) -> Phrase | None:
        """In a mode that guides, why the guess cannot be the secret. Otherwise None."""
        return self._objection(guess) if self.mode.guides else None

    def _objection(self, guess: Code) -> Phrase | None:
        row = first_broken(self.clues, guess)
        if row is None:
            return None
        blacks, whites = score(guess, self.rows[row - 1].guess)
        why = phrase(
            "❌ {code} can't be the secret. If it were, **row {row}** would have scored "
            "{blacks} {black} and {whites} {white}.",
            code=Pegs(guess),
            row=row,
        )
        return why.given(blacks=blacks, whites=whites, **MARKS)

    def _check_turn(self, guess: Code, player: int) -> None:
        if row := self.row_of(guess):
            raise IllegalMove(
                phrase("That is already on the board, in row {row}. Try another.", row=row)
            )
        if self.settings.take_turns and self.rows and self.rows[-1].player == player:
            raise IllegalMove(
                phrase("You played the last row. Wait for someone else to take a turn.")
            )

    def _next(self, **changes: Any) -> "Game":  # noqa: ANN401
        return replace(self, revision=self.revision + 1, **changes)


# A Game from `Game.visible`, without any secret that must stay hidden. Render takes only this
# type, so handing it a live secret is a type error.
VisibleGame = NewType("VisibleGame", Game)


class Proposal(NamedTuple):
    """A row that waits for votes, in a channel game that needs them."""

    guess: Code
    backers: tuple[int, ...]  # the first proposed it


def winning_proposal(game: Game, proposals: Sequence[Proposal]) -> tuple[Code, int] | None:
    """The row with the most backers, if they are enough, and the one of them who plays it."""
    resting = game.rows[-1].player if game.settings.take_turns and game.rows else None
    for guess, backers in sorted(proposals, key=lambda proposal: -len(proposal.backers)):
        player = next((backer for backer in backers if backer != resting), None)
        if player and len(backers) >= game.settings.votes:
            return guess, player
    return None


def leading_proposals(proposals: Sequence[Proposal]) -> list[Proposal]:
    """The few proposals with most backers, in their given order. Ties go to the oldest."""
    best = sorted(proposals, key=lambda proposal: -len(proposal.backers))[:MOST_PROPOSALS_SHOWN]
    return [proposal for proposal in proposals if proposal in best]
