"""Looking at a game, giving it up, and keeping track of its board's message."""

from typing import NamedTuple

from ..engine.game import Ending
from ..engine.refusals import NoGame
from ..engine.themes import Theme
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import reads, writes


class Posted(NamedTuple):
    older_copy: int | None  # the message that is no longer needed
    behind: bool  # the game moved on while the board was being sent


@reads
def current(desk: Desk) -> View:
    games, seat = desk.store.games, desk.seat
    running = games.running(seat.channel, seat.player)
    game = running[0] if running else games.last_finished(seat.channel, seat.player)
    if game is None:
        raise NoGame("You haven't played here yet. Start a game with `/mastermind new`.")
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


@reads
def theme(desk: Desk) -> Theme:
    return desk.preferences().theme


@writes
def posted(desk: Desk, shown: Pressed, message: int) -> Posted:
    """Of two copies of a board, the one lower in the channel stays."""
    other, revision = desk.store.games.message_and_revision(shown.game)
    if other is not None and other > message:
        return Posted(older_copy=message, behind=False)
    desk.store.games.set_message(shown.game, message)
    return Posted(other, behind=revision > shown.revision)
