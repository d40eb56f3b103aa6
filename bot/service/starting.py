"""Starting a game, and entering one's own secret in private."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..engine.code import Code, from_letters, to_letters
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.settings import Settings, Wish
from ..engine.view import AlreadyPlaying, Pad, View
from ..store.messages import Item, Kind
from . import results, rights
from .service import reads, writes
from .transaction import Transaction


class Started(NamedTuple):
    view: View
    given_up: View | None


@writes
def start(
    tx: Transaction, wish: Wish, *, replacing: int = 0, leaving: int = 0, secret: Code | None = None
) -> Started:
    """Start a game. Raises AlreadyPlaying if a running game is in its way.

    `replacing` is a game that the player has agreed to give up. `leaving` is the game whose button
    was pressed: it makes way if it is finished, or is the player's own and unplayed.
    """
    settings = _plan(tx, wish, replacing)
    return _begin(tx, _deal(tx, settings, secret), leaving)


@reads
def plan(tx: Transaction, wish: Wish, replacing: int) -> Settings:
    """The settings that `start` would use, or its refusal."""
    return _plan(tx, wish, replacing)


@writes
def edit_secret(tx: Transaction, pad: Pad, change: Callable[[Draft], Draft]) -> Pad:
    draft = change(_secret_so_far(tx, pad))
    tx.store.notes.put(pad.note, tx.caller.player, to_letters(draft.colors), tx.now)
    return pad._replace(draft=draft)


@reads
def read_secret(tx: Transaction, pad: Pad, typed: str | None = None) -> Code:
    """The secret that was typed or, if none was, the one tapped in on the pad."""
    tx.call.digits = pad.settings.digits
    if typed is not None:
        return tx.read_code(typed, pad.settings.board)
    code = _secret_so_far(tx, pad).code()
    pad.settings.board.check(code)
    return code


def begin_in_its_slot(tx: Transaction, game: Game) -> View:
    """Start the game without asking. Whatever held its slot is dropped or given up."""
    return _begin(tx, game, 0).view


def redeal_on_default_board(tx: Transaction, game: Game) -> Game:
    """Replace an unplayed game if it follows the player's default board and that has changed."""
    if not (game.settings.follows_default_board and _can_be_dropped(tx, game)):
        return game
    settings = game.settings.next_wish().settings(tx.call.preferences.own.board)
    if settings.board == game.board:
        return game
    settings = replace(settings, kept_private=game.settings.kept_private)
    return begin_in_its_slot(tx, _deal(tx, settings)).game


def in_its_slot(tx: Transaction, settings: Settings) -> Game | None:
    """The running game here that a new one with these settings would displace, if any."""
    running = tx.store.games.running(tx.caller.channel, tx.caller.player)
    return next((game for game in running if game.mode.shares_a_slot(settings.mode)), None)


def _deal(tx: Transaction, settings: Settings, secret: Code | None = None) -> Game:
    if settings.mode.bot_guesses:
        return tx.search(settings.board, Game.begin, settings, tx.caller.player)
    return Game.begin(settings, tx.caller.player, secret)


def _secret_so_far(tx: Transaction, pad: Pad) -> Draft:
    letters = tx.store.notes.get(pad.note, tx.caller.player) or ""
    return Draft.of(from_letters(letters), pad.settings.board.pegs)


def _plan(tx: Transaction, wish: Wish, replacing: int) -> Settings:
    preferences = tx.call.preferences
    chosen = preferences.server.defaults if wish.mode.shared else preferences.own
    settings = wish.settings(chosen.board)
    if settings.mode.shared:
        rights.check_may_open(tx)
    elif not tx.call.may_post:
        settings = replace(settings, kept_private=not settings.meant_private)
    old = in_its_slot(tx, settings)
    if old and old.id != replacing and not _can_be_dropped(tx, old):
        raise AlreadyPlaying(old.visible(), settings.next_wish(), tx.may_end(old))
    if old:
        rights.check_may_end(tx, old)
    return settings


def _begin(tx: Transaction, game: Game, leaving: int) -> Started:
    """Store a new game. An unplayed one that it displaces is erased, and hands over its message."""
    old, given_up = in_its_slot(tx, game.settings), None
    if old and not _can_be_dropped(tx, old):
        given_up, old = tx.move(old, old.give_up(tx.caller.player)), None
    left = old or (tx.store.games.get(leaving) if leaving else None)
    if left and _can_be_dropped(tx, left):
        if left.private != game.private:
            tx.discard_board(left)
        tx.changed.add(Item(Kind.BOARD, left.id))  # so that its private copies go
        tx.store.games.remove(left)
    elif not (left and _gives_up_its_message(tx, left, game)):
        left = None
    if left and left.private == game.private:
        game = replace(game, message=left.message)
    return Started(tx.mark_used(tx.add(game)), given_up)


def _gives_up_its_message(tx: Transaction, old: Game, new: Game) -> bool:
    """Free a finished game's message. True if `new` may reuse it; a shared one is deleted later."""
    alike = old.settings.audience is new.settings.audience and old.channel == tx.caller.channel
    if not (alike and old.ending and old.message and (old.mode.shared or _is_own(tx, old))):
        return False
    board = Item(Kind.BOARD, old.id)
    if old.mode.shared:
        tx.store.schedule.ask_to_delete(board, tx.now + results.TIME_TO_READ)
    else:
        tx.store.messages.detach(board)
    return not old.mode.shared


def _can_be_dropped(tx: Transaction, game: Game) -> bool:
    return _is_own(tx, game) and not game.ending and game.unplayed


def _is_own(tx: Transaction, game: Game) -> bool:
    return game.owner == tx.caller.player and not game.mode.shared
