"""Who may do what in a running game."""

from ..engine.game import Game
from ..engine.modes import Maker
from ..engine.refusals import NotAllowed
from .desk import Desk
from .seat import DM, Seat

ANYONE_MAY_END_AFTER = 24 * 60 * 60


def need_a_server(seat: Seat, what: str) -> None:
    if seat.server == DM:
        raise NotAllowed(f"{what} needs a server channel. Here, play `solo` or `bot`.")


def to_watch(desk: Desk, game: Game) -> None:
    """Whoever can reach a game may look at it."""


def to_guess(desk: Desk, game: Game) -> None:
    if game.mode.maker is Maker.HEAD:
        raise NotAllowed("I do the guessing in this game. Answer me with `/mastermind feedback`.")
    if game.mode.maker is Maker.HOST and game.owner == desk.seat.player:
        raise NotAllowed("You set this secret, so the guessing is up to the others.")


def to_answer(desk: Desk, game: Game) -> None:
    if game.mode.maker is not Maker.HEAD:
        raise NotAllowed(
            "I give the pegs in this game. Play a row with `/mastermind guess`, "
            "or have me guess with `/mastermind new mode:bot`."
        )


def may_end(desk: Desk, game: Game) -> bool:
    return (
        game.owner == desk.seat.player
        or desk.seat.manages_messages
        or desk.now - game.moved_at >= ANYONE_MAY_END_AFTER
    )


def to_end(desk: Desk, game: Game) -> None:
    if not may_end(desk, game):
        raise NotAllowed(
            "Only its starter or a member with Manage Messages can end this channel's game. "
            "After a day without a guess, anyone can."
        )
