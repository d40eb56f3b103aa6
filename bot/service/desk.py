"""One player's reach into the store, within one transaction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.refusals import NoGame, NotYourBoard, Refusal
from ..engine.themes import DEFAULT_THEME, Theme, themes
from ..engine.view import OutOfDate, View
from ..store.store import Store
from .seat import Pressed, Seat

# Refuses unless the player may do a certain thing in the game.
Right: TypeAlias = Callable[["Desk", Game], None]


@dataclass(frozen=True, slots=True)
class Desk:
    store: Store
    seat: Seat
    now: float

    def game(self, game_id: int) -> Game:
        """The game behind a button, running or not, if the player has a part in it."""
        game = self.store.games.get(game_id)
        if game is None or game.server != self.seat.server:
            raise NoGame("That game is no longer stored. Start another with `/mastermind new`.")
        if not game.mode.shared and game.owner != self.seat.player:
            raise NotYourBoard(
                f"That board is <@{game.owner}>'s. Start your own with `/mastermind new`."
            )
        return game

    def running(self, pressed: Pressed | None, right: Right) -> Game:
        """The game that was pressed or, for a typed command, the one that can take it."""
        if pressed is None:
            return self._first_that_takes(right)
        game = self.game(pressed.game)
        if game.ending:
            raise OutOfDate("That game is over. Its board now shows how it ended.", self.view(game))
        right(self, game)
        return game

    def out_of_date(self, game: Game) -> OutOfDate:
        return OutOfDate(
            "The game had already moved on, so that changed nothing. The board is up to date now.",
            self.view(game),
        )

    def theme(self) -> Theme:
        return themes()[DEFAULT_THEME]

    def draft(self, game: Game) -> Draft:
        return self.store.drafts.get(game, self.seat.player)

    def view(self, game: Game, draft: Draft | None = None) -> View:
        return View(game.visible(), self.seat.player, draft or self.draft(game), self.theme())

    def touch(self, game: Game, draft: Draft) -> View:
        """Keep the player's draft, and make this the game that their typing goes to."""
        if not game.ending:
            self.store.drafts.put(game, self.seat.player, draft, self.seat.action)
        return self.view(game, draft)

    def add(self, game: Game) -> Game:
        return self.store.games.add(
            replace(game, server=self.seat.server, channel=self.seat.channel, moved_at=self.now)
        )

    def move(self, before: Game, after: Game) -> View:
        after = replace(after, moved_at=self.now, message=before.message)
        self.store.games.save(before, after)
        if after.ending:
            self.store.drafts.clear(after)
        return self.touch(after, Draft.empty(after.board.pegs))

    def _first_that_takes(self, right: Right) -> Game:
        refusals = []
        for game in self.store.games.running(self.seat.channel, self.seat.player):
            try:
                right(self, game)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return game
        if refusals:
            raise refusals[0]
        raise NoGame("You have no game running here. Start one with `/mastermind new`.")
