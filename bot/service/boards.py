"""Looking at a game, and giving it up."""

from ..engine.game import Ending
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
    games, seat = desk.store.games, desk.seat
    running = games.running(seat.channel, seat.player)
    game = running[0] if running else games.last_finished(seat.channel, seat.player)
    if game is None:
        raise NoGame(phrase("You haven't played here yet. Start a game with {new_command}."))
    return desk.view(game)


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
def give_up(desk: Desk, pressed: Pressed | None = None) -> View:
    game = desk.running(pressed, rights.to_end)
    return desk.move(game, game.end(Ending.GAVE_UP))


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
