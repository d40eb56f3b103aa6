"""Looking at a game, and giving it up."""

from ..engine.aiming import Purpose
from ..engine.modes import Audience
from ..engine.phrases import phrase
from ..engine.preferences import Tastes
from ..engine.refusals import NoGame
from ..engine.view import View
from ..store.store import Store
from . import rights
from .desk import Desk
from .seat import Pressed, Seat, Trace
from .service import Service, reads, writes


@reads
def current(desk: Desk) -> View:
    seat = desk.seat
    if desk.store.games.running(seat.channel, seat.player):
        return desk.view(desk.running(Purpose.SHOW, rights.to_watch))
    game = desk.store.games.last_finished(seat.channel, seat.player)
    if game is None:
        raise NoGame(phrase("You haven't played here yet. Start a game with {new_command}."))
    return desk.view(desk.game(game.id))


@reads
def look(desk: Desk, game_id: int) -> View:
    return desk.view(desk.game(game_id))


@writes
def resume(desk: Desk, pressed: Pressed) -> View:
    return desk.bring_here(desk.running(pressed, rights.to_watch))


@reads
def prepare_to_give_up(desk: Desk, pressed: Pressed) -> View:
    return desk.view(desk.running(pressed, rights.to_end))


@writes
def give_up(desk: Desk, pressed: Pressed) -> View:
    game = desk.running(pressed, rights.to_end)
    return desk.move(game, game.give_up(desk.seat.player))


@writes
def reveal(desk: Desk) -> View:
    """Give up at once only where no other game could be meant. Otherwise it is left running."""
    game = desk.running(Purpose.END, rights.to_end)
    if game.mode.audience is Audience.OWNER and len(desk.games_here()) == 1:
        return desk.move(game, game.give_up(desk.seat.player))
    return desk.bring_here(game)


async def for_its_home(service: Service, game_id: int) -> tuple[View, Tastes] | None:
    """The board as its owner sees it, to be drawn on its own message and nowhere else."""
    now = service.clock()

    def read(store: Store) -> tuple[View, Tastes] | None:
        game = store.games.get(game_id)
        if game is None:
            return None
        desk = Desk.open(store, Seat(game.owner or 0, game.server, game.channel, 0), now, Trace(0))
        return desk.view(game), desk.tastes

    return await service.database.run(read, writes=False)
