"""What a use case works with: the store within one transaction, as its caller may see it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TypeAlias, TypeVar

from ..engine.board import Board
from ..engine.coach.hints import guide
from ..engine.code import Code
from ..engine.daily import DAY
from ..engine.draft import Draft
from ..engine.game import GAME_OVER, Game
from ..engine.modes import Audience
from ..engine.reading import parse_code
from ..engine.refusals import NoGame, NotYourBoard
from ..engine.text.languages import Language, language
from ..engine.text.phrases import Member, Names, phrase
from ..engine.view import OutOfDate, View
from ..engine.which_game import LINGERS, Candidate, Purpose, WhichGame, candidates, choose_game
from ..store.messages import Item, Kind, SpentMessage
from ..store.store import Store
from . import results, scoring
from .caller import CallState, SeenBoard
from .cards import card_of
from .limits import Search

T = TypeVar("T")

ANYONE_MAY_END_AFTER = DAY
NOT_STORED = phrase("That game is no longer stored. Start another with {new_command}.")


# The board that was pressed or, for a typed command, what the command is for.
Target: TypeAlias = SeenBoard | Purpose


class SearchNeeded(Exception):
    """Undoes the transaction, so that the database is free while the search runs."""

    def __init__(self, search: Search) -> None:
        self.search = search


class Transaction:
    """The store, the caller and the time, for one use case. All its writes are saved, or none."""

    def __init__(self, store: Store, call: CallState, now: float) -> None:
        self.store, self.call, self.caller, self.now = store, call, call.caller, now
        self.changed: set[Item] = set()  # the boards and cards to redraw
        self.spent: list[SpentMessage] = []
        if not call.loaded:
            call.load(store)

    @property
    def today(self) -> int:
        return self.store.dailies.today(self.caller.server, self.now)

    @property
    def language(self) -> Language:
        """The language that the player types in."""
        return language(self.call.preferences.player.language or self.caller.locale)

    @property
    def theme(self) -> str:
        """The theme in which the player sees the game that they type in."""
        return "digits" if self.call.digits else self.call.preferences.own.theme or ""

    def read_code(self, text: str, board: Board) -> Code:
        return parse_code(text, board, self.language, self.theme)

    def search(
        self,
        board: Board,
        work: Callable[..., T],
        *arguments: Hashable,
        coaching: bool = False,
        cost: int = 1,
    ) -> T:
        """Return `work(*arguments)`, computed on another thread.

        The first call raises SearchNeeded, and `Call.run` repeats the transaction with the result.
        If the game moves meanwhile, the arguments differ, and so it is searched again.
        """
        search = Search(board, work, arguments, coaching, cost)
        if search not in self.call.searched:
            raise SearchNeeded(search)
        result: T = self.call.searched[search]
        return result

    def game(self, game_id: int, *, anyones_if_public: bool = False) -> Game:
        """The game, running or not, if it is shared or the player's. Raises a Refusal if not."""
        self.call.game = game_id
        game = self.store.games.get(game_id)
        if game is None or game.server != self.caller.server:
            raise NoGame(NOT_STORED)
        game = game.as_of(self.now)
        self.call.is_about(game)
        if game.mode.shared or game.owner == self.caller.player:
            return self._note_use(game)
        if anyones_if_public and not game.private:
            return game
        raise NotYourBoard(
            phrase(
                "That board is {owner}'s. Start your own with {new_command}.",
                owner=self.member(game.owner),
            )
        )

    def running(self, target: Target) -> Game:
        """The running game that a press or typed command means. Raises OutOfDate if it is over.

        A typed command keeps the game that it first went to, even if the transaction is repeated.
        """
        seen = target if isinstance(target, SeenBoard) else self.call.typed_target
        if seen:
            game = self.game(seen.game)
        else:
            assert isinstance(target, Purpose)
            game = self._note_use(self._choose_game(target))
            self.call.typed_target = SeenBoard(game.id, game.revision)
        if game.ending:
            raise OutOfDate(GAME_OVER, self.view(game))
        return game

    def games_here(self) -> list[Candidate]:
        """The games that a typed command could be meant for."""
        player, since = self.caller.player, self.now - LINGERS
        games = [
            one.as_of(self.now) for one in self.store.games.here(self.caller.channel, player, since)
        ]
        only_one = len(games) == 1 and not games[0].ending
        last_used = [0] if only_one else self.store.drafts.last_used(games, player)
        return candidates(list(map(Candidate, games, last_used)))

    def name_rivals(self, question: WhichGame) -> WhichGame:
        """Add each duel's opponent to the question, so that its buttons can be told apart."""
        contests = {
            game.id: self.store.contests.get(game.contest or 0) for game in question.running
        }
        rivals = {
            game: contest.rival_of(self.caller.player)
            for game, contest in contests.items()
            if contest and contest.head_to_head
        }
        names = self.names(rivals.values())
        question.rivals = {game: names[rival] for game, rival in rivals.items()}
        return question

    def may_end(self, game: Game) -> bool:
        """Whether the caller may end the game. Any who may join can end a deserted one."""
        if self.caller.manages_messages or not game.mode.shared:
            return True
        deserted = self.now - game.moved_at >= ANYONE_MAY_END_AFTER
        return self.call.may_join and (game.owner == self.caller.player or deserted)

    def out_of_date(self, game: Game) -> OutOfDate:
        return OutOfDate(
            phrase("The game had moved on, so that changed nothing. The board is up to date now."),
            self.view(game),
        )

    def names(self, players: Iterable[int | None]) -> Names:
        caller, wanted = self.caller, set(players)
        own = {caller.player: caller.name} if caller.name else {}
        return Names(self.store.names.get(caller.server, wanted - own.keys()).known | own)

    def member(self, player: int | None) -> Member:
        return self.names([player])[player]

    def save_name(self) -> None:
        """Keep the player's name, for others to see."""
        if self.caller.name:
            self.store.names.put(self.caller.server, self.caller.player, self.caller.name)

    def draft(self, game: Game) -> Draft:
        """The row that the player has entered so far in that game."""
        return self.store.drafts.get(game, self.caller.player)

    def view(self, game: Game, draft: Draft | None = None) -> View:
        """The game as the caller may see it, with all else that its board is drawn from."""
        store, player = self.store, self.caller.player
        self.call.is_about(game)
        contest = store.contests.get(game.contest) if game.contest else None
        shows_card = contest and (contest.head_to_head or not contest.is_open)
        proposals = store.backers.proposals(game) if game.settings.votes > 1 else ()
        named = [game.owner, game.ended_by, *(row.player for row in game.rows)]
        named += [proposal.backers[0] for proposal in proposals]
        view = View(
            game.visible(contested=bool(contest and contest.is_open)),
            player,
            draft or self.draft(game),
            self.call.preferences.server,
            contest,
            self.names([*named, *(contest.players if contest else ())]),
            self._is_for_beginner(game),
            proposals,
            may_end=self.may_end(game),
            outside_games_channel=self.call.outside_games_channel,
            barred=self.call.barred,
            card=card_of(store, contest) if contest and shows_card else None,
        )
        if game.mode.guides and not game.ending:
            notes = self.search(game.board, guide, game.board, game.clues, cost=0)
            view = replace(view, guide=notes)
        return scoring.with_standings(store, view, self.now)

    def mark_used(self, game: Game, draft: Draft | None = None) -> View:
        """Make this the game that the player used last. Without a draft, theirs stays as it is."""
        draft = draft or self.draft(game)
        if game.untold:
            self.store.games.mark_told(game.contest or 0, self.caller.player)
        if not (game.ending or self.call.may_post):
            game = self.keep_private(game)
        return self.view(self.save_draft(game, draft), draft)

    def keep_private(self, game: Game) -> Game:
        """Take a stored one-player game out of the channel's sight, if it is in it."""
        if game.settings.audience is not Audience.OWNER:
            return game
        self.discard_board(game)
        hidden = replace(game, settings=replace(game.settings, kept_private=True), message=None)
        self.store.games.save(game, hidden)
        return hidden

    def discard_board(self, game: Game) -> None:
        """Have the game's message deleted after the reply, and any private copies of it."""
        board = Item(Kind.BOARD, game.id)
        self.changed.add(board)
        if message := self.store.messages.detach(board):
            channel = None if game.private else game.channel
            self.spent.append(SpentMessage(message, game.server, channel))

    def save_draft(self, game: Game, draft: Draft) -> Game:
        """Store the player's half-entered row, which also marks the game as their last used."""
        if self._takes_commands(game):
            self.store.drafts.put(game, self.caller.player, draft, self.caller.action)
        # A private game follows its player, so that typed commands find it.
        if game.private and game.channel != self.caller.channel:
            self.store.drafts.leave(game, self.caller.player)
            before, game = game, replace(game, channel=self.caller.channel)
            self.store.games.save(before, game)
        self.call.pending_last_used_game = None
        return game

    def add(self, game: Game) -> Game:
        """Store a new game in the caller's channel, and return it with its id."""
        caller = self.caller
        self.save_name()
        placed = replace(game, server=caller.server, channel=caller.channel, began=caller.action)
        return self.store.games.add(placed.moved(self.now))

    def move(self, before: Game, after: Game) -> View:
        """Save a move, clear the player's draft, and return their view of the game."""
        if after.mode.shared or after.ending:
            self.save_name()
        saved = self.save(before, after)
        shown = saved if self.call.may_post else self.keep_private(saved)
        return self.mark_used(shown, Draft.empty(after.board.pegs))

    def save(self, before: Game, after: Game) -> Game:
        """Save a game's change, with its effects on its contest and the standings."""
        return results.save(self.store, before, after, self.now, self.changed)

    def _choose_game(self, purpose: Purpose) -> Game:
        here = self.games_here()
        games = [one for one in here if purpose.suits(one.game)]
        # If no game takes this command, another game's refusal can name the right one.
        games = games or [one for one in here if not one.game.ending][:1]
        if not games:
            raise NoGame(
                phrase(
                    "You have no game running here. Start one with {new_command}, "
                    "or see how the last one ended with {board_command}."
                )
            )
        try:
            return choose_game(purpose, games)
        except WhichGame as question:
            self.name_rivals(question)
            raise

    def _note_use(self, game: Game) -> Game:
        self.call.is_about(game)
        if self._takes_commands(game):
            self.call.pending_last_used_game = game.id
        return game

    def _takes_commands(self, game: Game) -> bool:
        """Whether a typed command could still be meant for the game."""
        return not game.ending or self.now - game.moved_at < LINGERS

    def _is_for_beginner(self, game: Game) -> bool:
        """Whether its player has never finished a game, and has at most one row in this one."""
        player = (game.rows and game.rows[-1].player) or game.owner
        rows = sum(row.player in (player, None) for row in game.rows)
        return not game.ending and rows <= 1 and self.store.tallies.is_new(player or 0)
