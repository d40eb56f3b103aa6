"""One player's reach into the store, within one transaction."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..engine.aiming import LINGERS, Candidate, Purpose, aim
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.languages import Language, language
from ..engine.modes import Ladder
from ..engine.phrases import Member, Names, phrase
from ..engine.preferences import Tastes
from ..engine.refusals import NoGame, NotYourBoard
from ..engine.view import OutOfDate, View
from ..store.homes import Kind, Subject
from ..store.store import Store
from . import moves
from .seat import Pressed, Seat, Trace

# Refuses unless the player may do a certain thing in the game.
Right: TypeAlias = Callable[["Desk", Game], None]
# The board that was pressed or, for a typed command, what it is for.
Target: TypeAlias = Pressed | Purpose

NOT_STORED = phrase("That game is no longer stored. Start another with {new_command}.")


@dataclass(frozen=True, slots=True)
class Desk:
    store: Store
    seat: Seat
    now: float
    trace: Trace

    @classmethod
    def open(cls, store: Store, seat: Seat, now: float, trace: Trace) -> "Desk":
        """Tastes are read first, since even a refusal is worded by them."""
        trace.tastes = trace.tastes or store.preferences.get(seat.player, seat.server)
        return cls(store, seat, now, trace)

    @property
    def tastes(self) -> Tastes:
        assert self.trace.tastes is not None
        return self.trace.tastes

    @property
    def today(self) -> int:
        return self.store.dailies.today(self.seat.server, self.now)

    @property
    def language(self) -> Language:
        """The one that the player types in."""
        return language(self.tastes.player.language or self.seat.locale)

    def game(self, game_id: int, *, anyones_if_public: bool = False) -> Game:
        """The game behind a button, running or not, if the player has a part in it."""
        self.trace.game = game_id
        game = self.store.games.get(game_id)
        if game is None or game.server != self.seat.server:
            raise NoGame(NOT_STORED)
        if game.mode.shared or game.owner == self.seat.player:
            return self._meet(game)
        if anyones_if_public and not game.mode.private:
            return game
        raise NotYourBoard(
            phrase(
                "That board is {owner}'s. Start your own with {new_command}.",
                owner=self.member(game.owner),
            )
        )

    def running(self, target: Target, right: Right) -> Game:
        """A game's refusal is final: it is never a reason to try another."""
        game = self.game(target.game) if isinstance(target, Pressed) else self._aim(target)
        if game.ending:
            if game.contest:  # its card may have missed the result too
                self.trace.changed.add(Subject(Kind.CARD, game.contest))
            over = phrase("That game is over. Its board now shows how it ended.")
            raise OutOfDate(over, self.view(game))
        right(self, game)
        return game

    def games_here(self) -> list[Game]:
        """The player's and the channel's running games, and private ones that have just ended."""
        here = self.store.games.here(self.seat.channel, self.seat.player, self.now - LINGERS)
        return [game for game in here if not game.ending or game.mode.private]

    def out_of_date(self, game: Game) -> OutOfDate:
        return OutOfDate(
            phrase("The game had moved on, so that changed nothing. The board is up to date now."),
            self.view(game),
        )

    def names(self, players: Iterable[int | None]) -> Names:
        seat, wanted = self.seat, set(players)
        own = {seat.player: seat.name} if seat.name else {}
        return Names(self.store.names.get(seat.server, wanted - own.keys()).known | own)

    def member(self, player: int | None) -> Member:
        return self.names([player])[player]

    def sign(self) -> None:
        """Keep the player's name, for others to see."""
        if self.seat.name:
            self.store.names.put(self.seat.server, self.seat.player, self.seat.name)

    def draft(self, game: Game) -> Draft:
        return self.store.drafts.get(game, self.seat.player)

    def view(self, game: Game, draft: Draft | None = None) -> View:
        store, player = self.store, self.seat.player
        self.trace.game = game.id
        streak = 0
        if game.ending and game.ladder is Ladder.DAILY:
            streak = store.dailies.streak(game.server, player, self.today).current
        contest = store.contests.get(game.contest) if game.contest else None
        proposals = store.backers.proposals(game) if game.settings.votes > 1 else ()
        named = [game.owner, game.ended_by, *(row.player for row in game.rows)]
        named += [proposal.backers[0] for proposal in proposals]
        return View(
            game.visible(),
            player,
            draft or self.draft(game),
            self.tastes.own.theme,
            self.tastes.server.theme,
            streak,
            contest,
            self.names([*named, *(contest.players if contest else ())]),
            self._is_a_first(game),
            proposals,
            in_charge=game.mode.shared and (game.owner == player or self.seat.manages_messages),
            overdue=game.day is not None and game.day < self.today,
        )

    def touch(self, game: Game, draft: Draft) -> View:
        return self.view(self.keep(game, draft), draft)

    def keep(self, game: Game, draft: Draft) -> Game:
        """Keep the player's draft, and note that this is the game they touched last."""
        # A private game follows its player, or a guess typed for it could land on a public board.
        if game.mode.private and game.channel != self.seat.channel:
            before, game = game, replace(game, channel=self.seat.channel)
            self.store.games.save(before, game)
        if self._is_a_candidate(game):
            self.store.drafts.put(game, self.seat.player, draft, self.seat.action)
        self.trace.untouched = None
        return game

    def bring_here(self, game: Game) -> View:
        """Take a game up again, with its draft as it was."""
        return self.touch(game, self.draft(game))

    def add(self, game: Game) -> Game:
        seat = self.seat
        self.sign()
        placed = replace(game, server=seat.server, channel=seat.channel, began=seat.action)
        return self.store.games.add(placed.moved(self.now))

    def move(self, before: Game, after: Game) -> View:
        if after.mode.shared or after.ending:
            self.sign()
        if after.message != before.message:  # its board was posted again during a search
            after = replace(after, message=before.message)
        return self.touch(self.save(before, after), Draft.empty(after.board.pegs))

    def save(self, before: Game, after: Game) -> Game:
        self.changed(after)
        return moves.save(self.store, before, after, self.now)

    def changed(self, game: Game) -> None:
        self.trace.changed.add(Subject(Kind.BOARD, game.id))
        if game.contest:
            self.trace.changed.add(Subject(Kind.CARD, game.contest))
        if game.day and game.ending:
            self.trace.changed.update(self.store.daily_cards.note_finish(game.server, game.day))

    def _aim(self, purpose: Purpose) -> Game:
        here = self.games_here()
        games = [game for game in here if purpose.suits(game)]
        # With none that takes it, a game of the other kind can name the right command.
        games = games or [game for game in here if not game.ending][:1]
        if not games:
            raise NoGame(
                phrase(
                    "You have no game running here. Start one with {new_command}, "
                    "or see how the last one ended with {board_command}."
                )
            )
        touches = self.store.drafts.touches(games, self.seat.player) if games[1:] else [0]
        return self._meet(aim(purpose, list(map(Candidate, games, touches))))

    def _meet(self, game: Game) -> Game:
        self.trace.game = game.id
        if self._is_a_candidate(game):
            self.trace.untouched = game.id
        return game

    def _is_a_candidate(self, game: Game) -> bool:
        return not game.ending or (game.mode.private and self.now - game.moved_at < LINGERS)

    def _is_a_first(self, game: Game) -> bool:
        """Whether it shows no row yet, or the first row ever, of a player who is new."""
        player = (game.rows and game.rows[-1].player) or game.owner
        rows = sum(row.player in (player, None) for row in game.rows)
        return not game.ending and rows <= 1 and self.store.tallies.is_new(player or 0)
