"""Who may do what in a running game."""

from ..engine.game import Game
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from .desk import Desk
from .seat import DM, Seat

ANYONE_MAY_END_AFTER = 24 * 60 * 60


def need_company(seat: Seat) -> None:
    if seat.server == DM:
        raise NotAllowed(phrase("That needs a server or a group. Here, play with {new_command}."))


def to_watch(desk: Desk, game: Game) -> None:
    """Whoever can reach a game may look at it."""


def to_guess(desk: Desk, game: Game) -> None:
    if game.mode.bot_guesses:
        raise NotAllowed(
            phrase("I do the guessing in this game. Answer me with {feedback_command}.")
        )
    if game.is_host(desk.seat.player):
        raise NotAllowed(phrase("You set this secret, so the guessing is up to the others."))


def to_answer(desk: Desk, game: Game) -> None:
    if not game.mode.bot_guesses:
        raise NotAllowed(phrase("I do the scoring in this game. Play a row with {guess_command}."))


def may_end(desk: Desk, game: Game) -> bool:
    return (
        game.owner == desk.seat.player
        or desk.seat.manages_messages
        or desk.now - game.moved_at >= ANYONE_MAY_END_AFTER
    )


def to_end(desk: Desk, game: Game) -> None:
    if not may_end(desk, game):
        raise NotAllowed(
            phrase(
                "Only its starter or a member with Manage Messages can end this channel's game. "
                "After a day without a guess, anyone can."
            )
        )
