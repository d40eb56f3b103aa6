"""Starting a game."""

import secrets
from typing import NamedTuple

from ..engine.board import Board
from ..engine.game import Ending, Game
from ..engine.modes import Maker
from ..engine.notation import parse_code
from ..engine.refusals import NotAllowed
from ..engine.settings import Settings, Wish
from ..engine.view import AlreadyPlaying, View
from . import rights
from .desk import Desk
from .seat import DM
from .service import Call


class Started(NamedTuple):
    view: View
    given_up: View | None


async def start(
    call: Call, wish: Wish, *, replacing: int = 0, secret: str | None = None
) -> Started | Settings:
    """Start a game, giving up the one named. A host without a secret gets the settings back."""

    def plan(desk: Desk) -> Settings:
        settings = wish.settings(Board())
        if settings.mode.shared and desk.seat.server == DM:
            raise NotAllowed(
                f"`{settings.mode.name}` needs a server channel. Here, play `solo` or `bot`."
            )
        _in_the_way(desk, settings, replacing)
        return settings

    settings = await call.read(plan)
    if settings.mode.maker is Maker.HOST and secret is None:
        return settings
    game = await call.search(lambda: _set_up(settings, call.seat.player, secret))

    def begin(desk: Desk) -> Started:
        old = _in_the_way(desk, settings, replacing)
        given_up = desk.move(old, old.end(Ending.GAVE_UP)) if old else None
        added = desk.add(game)
        return Started(desk.touch(added, desk.draft(added)), given_up)

    return await call.write(begin)


def _set_up(settings: Settings, owner: int, typed_secret: str | None) -> Game:
    match settings.mode.maker:
        case Maker.HEAD:
            return Game(settings, owner).bot_moves()
        case Maker.HOST:
            secret = parse_code(typed_secret or "", settings.board)
        case Maker.COMPUTER:
            secret = settings.board.random_code(secrets.SystemRandom())
    return Game(settings, owner, secret)


def _in_the_way(desk: Desk, settings: Settings, replacing: int) -> Game | None:
    """The running game that the player has agreed to give up. Any other refuses the start."""
    for game in desk.store.games.running(desk.seat.channel, desk.seat.player):
        if game.mode.shared != settings.mode.shared:
            continue
        if game.id != replacing:
            raise AlreadyPlaying(game.visible(), settings.again(), rights.may_end(desk, game))
        rights.to_end(desk, game)
        return game
    return None
