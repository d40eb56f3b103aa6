"""Reviews, and trying their costliest position again."""

import secrets

from ..engine.game import Game, VisibleGame
from ..engine.modes import RETRY
from ..engine.phrases import phrase
from ..engine.refusals import NoGame, NotAllowed
from ..engine.review import GameReview, review_game
from ..engine.settings import Settings
from ..engine.solver.codes import remaining
from ..engine.view import View
from . import starting
from .desk import Desk
from .service import Call, reads

REVIEW_COST = 5  # a review is several searches


@reads
def look(desk: Desk, game_id: int | None) -> View:
    """A private game is its owner's alone, also when it is over."""
    seat = desk.seat
    if game_id is None:
        game = desk.store.games.last_finished(seat.channel, seat.player)
    else:
        game = desk.game(game_id, anyones_if_public=True)
    if game is None or not game.ending:
        raise NoGame(
            phrase("There is no finished game of yours here to review. Play one to the end first.")
        )
    if game.played == game.given and not game.mode.one_answer:
        raise NotAllowed(
            phrase("That game ended before its first row, so there is nothing to review.")
        )
    return desk.view(game)


async def review(call: Call, game: VisibleGame) -> GameReview:
    """Of the rows that were played, and not those that were given."""
    tries = game.settings.tries or None
    whole = await call.coach(
        game.board, lambda: review_game(game.board, game.clues, tries, game.secret), REVIEW_COST
    )
    return GameReview(whole.rows[game.given :])


async def retry(call: Call, game_id: int) -> View:
    """The secret is drawn again from the rows alone, since the player has seen the old one."""
    old = (await look(call, game_id)).game
    costliest = (await review(call, old)).costliest
    if costliest is None:
        raise NotAllowed(phrase("No choice in that game could have been better."))
    board, clues = old.board, old.clues[: costliest.number - 1]
    codes = await call.search(board, lambda: remaining(board, clues))
    settings = Settings(RETRY, board, old.settings.tries, board.colors)
    secret = codes.code(secrets.SystemRandom().randrange(len(codes)))
    game = Game.from_position(settings, call.seat.player, secret, clues)
    return await call.write(lambda desk: starting.begin_in_its_slot(desk, game))
