"""Starting a game."""

from typing import NamedTuple

from ..engine.game import Ending, Game
from ..engine.notation import parse_code
from ..engine.settings import Settings, Wish
from ..engine.view import AlreadyPlaying, View
from . import rights
from .desk import Desk
from .service import Call


class Started(NamedTuple):
    view: View
    given_up: View | None


async def start(
    call: Call, wish: Wish, *, replacing: int = 0, secret: str | None = None
) -> Started | Settings:
    """Start a game, giving up the one named. A host without a secret gets the settings back."""

    def plan(desk: Desk) -> Settings:
        settings = wish.settings(desk.tastes.own.board)
        if settings.mode.shared:
            rights.need_company(desk.seat)
        _in_the_way(desk, settings, replacing)
        return settings

    settings = await call.read(plan)
    if settings.mode.hosted and secret is None:
        return settings
    code = None if secret is None else parse_code(secret, settings.board)
    game = await call.search(settings.board, lambda: Game.begin(settings, call.seat.player, code))

    def begin(desk: Desk) -> Started:
        old = _in_the_way(desk, settings, replacing)
        given_up = desk.move(old, old.end(Ending.GAVE_UP)) if old else None
        return Started(desk.bring_here(desk.add(game)), given_up)

    return await call.write(begin)


def _in_the_way(desk: Desk, settings: Settings, replacing: int) -> Game | None:
    """The running game that the player has agreed to give up. Any other refuses the start."""
    for game in desk.store.games.running(desk.seat.channel, desk.seat.player):
        if (game.mode.slot, game.mode.shared) != (settings.mode.slot, settings.mode.shared):
            continue
        if game.id != replacing:
            raise AlreadyPlaying(game.visible(), settings.again(), rights.may_end(desk, game))
        rights.to_end(desk, game)
        return game
    return None
