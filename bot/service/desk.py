"""One player's reach into the store, within one transaction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..engine.daily import day_of
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.modes import Ladder
from ..engine.phrases import Member, phrase
from ..engine.preferences import Tastes
from ..engine.refusals import NoGame, NotYourBoard, Refusal
from ..engine.view import OutOfDate, View
from ..store.homes import Kind, Subject
from ..store.store import Store
from . import moves
from .seat import Pressed, Seat, Trace

# Refuses unless the player may do a certain thing in the game.
Right: TypeAlias = Callable[["Desk", Game], None]


@dataclass(frozen=True, slots=True)
class Desk:
    store: Store
    seat: Seat
    now: float
    trace: Trace

    @property
    def tastes(self) -> Tastes:
        assert self.trace.tastes is not None
        return self.trace.tastes

    @classmethod
    def open(cls, store: Store, seat: Seat, now: float, trace: Trace) -> "Desk":
        """Tastes are read first, since even a refusal is worded by them."""
        trace.tastes = trace.tastes or store.preferences.get(seat.player, seat.server)
        return cls(store, seat, now, trace)

    def game(self, game_id: int, *, anyones_if_public: bool = False) -> Game:
        """The game behind a button, running or not, if the player has a part in it."""
        self.trace.game = game_id
        game = self.store.games.get(game_id)
        if game is None or game.server != self.seat.server:
            raise NoGame(phrase("That game is no longer stored. Start another with {new_command}."))
        open_to_all = game.mode.shared or (anyones_if_public and not game.mode.private)
        if not open_to_all and game.owner != self.seat.player:
            raise NotYourBoard(
                phrase(
                    "That board is {owner}'s. Start your own with {new_command}.",
                    owner=Member(game.owner),
                )
            )
        return game

    def running(self, pressed: Pressed | None, right: Right) -> Game:
        """The game that was pressed or, for a typed command, the one that can take it."""
        if pressed is None:
            return self._first_that_takes(right)
        game = self.game(pressed.game)
        if game.ending:
            raise OutOfDate(
                phrase("That game is over. Its board now shows how it ended."), self.view(game)
            )
        right(self, game)
        return game

    def out_of_date(self, game: Game) -> OutOfDate:
        return OutOfDate(
            phrase("The game had moved on, so that changed nothing. The board is up to date now."),
            self.view(game),
        )

    def draft(self, game: Game) -> Draft:
        return self.store.drafts.get(game, self.seat.player)

    def view(self, game: Game, draft: Draft | None = None) -> View:
        player, server = self.seat.player, self.seat.server
        self.trace.game = game.id
        streak = 0
        if game.ending and game.ladder is Ladder.DAILY:
            streak = self.store.dailies.streak(server, player, day_of(self.now)).current
        contest = self.store.contests.get(game.contest) if game.contest else None
        themes = self.tastes.own.theme, self.tastes.server.theme
        return View(game.visible(), player, draft or self.draft(game), *themes, streak, contest)

    def touch(self, game: Game, draft: Draft) -> View:
        """Keep the player's draft, and make this the game that their typing goes to."""
        # A private game follows its player, or a guess typed for it could land on a public board.
        if game.mode.private and game.channel != self.seat.channel:
            before, game = game, replace(game, channel=self.seat.channel)
            self.store.games.save(before, game)
        if not game.ending:
            self.store.drafts.put(game, self.seat.player, draft, self.seat.action)
        return self.view(game, draft)

    def bring_here(self, game: Game) -> View:
        """Take a game up again, with its draft as it was."""
        return self.touch(game, self.draft(game))

    def add(self, game: Game) -> Game:
        placed = replace(game, server=self.seat.server, channel=self.seat.channel)
        return self.store.games.add(placed.moved(self.now))

    def move(self, before: Game, after: Game) -> View:
        after = self.save(before, replace(after, message=before.message))
        return self.touch(after, Draft.empty(after.board.pegs))

    def save(self, before: Game, after: Game) -> Game:
        self.changed(after)
        return moves.save(self.store, before, after, self.now)

    def changed(self, game: Game) -> None:
        self.trace.changed.add(Subject(Kind.BOARD, game.id))
        if game.contest:
            self.trace.changed.add(Subject(Kind.CARD, game.contest))

    def _first_that_takes(self, right: Right) -> Game:
        refusals = []
        for game in self.store.games.running(self.seat.channel, self.seat.player):
            try:
                right(self, game)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                self.trace.game = game.id
                return game
        if refusals:
            raise refusals[0]
        raise NoGame(
            phrase(
                "You have no game running here. Start one with {new_command}, "
                "or see how the last one ended with {board_command}."
            )
        )
