"""Starting a game."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.code import Code
from ..engine.game import Game
from ..engine.settings import Settings, Wish
from ..engine.view import AlreadyPlaying, View
from . import rights
from .desk import Desk
from .service import Call


class Started(NamedTuple):
    view: View
    given_up: View | None


async def start(
    call: Call, wish: Wish, *, replacing: int = 0, leaving: int = 0, secret: Code | None = None
) -> Started | Settings:
    """Start a game. A host without a secret gets the settings back.

    `replacing` is a game that the player has agreed to give up. `leaving` is the board that
    offered this way to play: it goes if it is theirs and nothing is played on it.
    """
    settings = await call.read(lambda desk: plan(desk, wish, replacing))
    if settings.mode.hosted and secret is None:
        return settings
    game = await call.search(settings.board, lambda: Game.begin(settings, call.seat.player, secret))
    return await call.write(lambda desk: begin(desk, game, replacing=replacing, leaving=leaving))


def plan(desk: Desk, wish: Wish, replacing: int = 0) -> Settings:
    tastes = desk.tastes.server if wish.mode.shared else desk.tastes.own
    settings = wish.settings(tastes.board)
    if settings.mode.shared:
        rights.need_company(desk.seat)
    _in_the_way(desk, settings, replacing)
    return settings


def begin(desk: Desk, game: Game, *, replacing: int = 0, leaving: int = 0) -> Started:
    """An unplayed game that it displaces leaves no trace, and hands over its message."""
    old, given_up = _in_the_way(desk, game.settings, replacing), None
    if old and not _can_be_dropped(desk, old):
        given_up, old = desk.move(old, old.give_up(desk.seat.player)), None
    left = old or (desk.store.games.get(leaving) if leaving else None)
    if left and _can_be_dropped(desk, left):
        desk.store.games.remove(left)
        if left.mode.private == game.mode.private:
            game = replace(game, message=left.message)
    return Started(desk.bring_here(desk.add(game)), given_up)


def begin_in_its_slot(desk: Desk, game: Game) -> View:
    """Without asking, for practice: whatever held the slot is dropped or given up."""
    running = desk.store.games.running(desk.seat.channel, desk.seat.player)
    held = next((old.id for old in running if old.mode.rivals_for_a_slot(game.mode)), 0)
    return begin(desk, game, replacing=held).view


def _can_be_dropped(desk: Desk, game: Game) -> bool:
    own = game.owner == desk.seat.player and not game.mode.shared
    return own and not game.ending and game.untouched


def _in_the_way(desk: Desk, settings: Settings, replacing: int) -> Game | None:
    """The running game that may be ended for this one. Any other refuses the start."""
    for game in desk.store.games.running(desk.seat.channel, desk.seat.player):
        if not game.mode.rivals_for_a_slot(settings.mode):
            continue
        if game.id != replacing and not _can_be_dropped(desk, game):
            raise AlreadyPlaying(game.visible(), settings.again(), rights.may_end(desk, game))
        rights.to_end(desk, game)
        return game
    return None
