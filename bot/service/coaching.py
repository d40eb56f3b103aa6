"""Hints and reviews."""

from ..engine import hints
from ..engine.aiming import Purpose
from ..engine.game import Game
from ..engine.phrases import phrase
from ..engine.refusals import NoGame, NotAllowed
from ..engine.review import RowReview
from ..engine.review import review as review_rows
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import Call, reads

REVIEW_COST = 5  # a page is several searches


@reads
def prepare_to_hint(desk: Desk, pressed: Pressed) -> View:
    return desk.view(_hintable(desk, pressed))


async def hint(call: Call, pressed: Pressed | None = None) -> tuple[View, hints.Hint]:
    """The next step of the hint for this position."""
    game = await call.read(lambda desk: _hintable(desk, pressed).visible())
    step = min(game.hint_step + 1, hints.STEPS)
    found = await call.coach(game.board, lambda: hints.hint(game.board, game.clues, step))

    def mark(desk: Desk) -> View:
        before = _hintable(desk, Pressed(game.id, game.revision))
        same_position = before.revision == game.revision
        after = before.with_hint(step if same_position else before.hint_step)
        desk.store.games.save(before, after)
        if not before.hinted:
            desk.changed(after)
        return desk.bring_here(after)

    return await call.write(mark), found


async def review(
    call: Call, game_id: int | None = None, page: int = 0
) -> tuple[View, list[RowReview]]:
    view = await call.read(lambda desk: desk.view(_reviewable(desk, game_id)))
    game = view.game
    rows = await call.coach(
        game.board, lambda: review_rows(game.board, game.clues, page), REVIEW_COST
    )
    return view, rows


def _hintable(desk: Desk, pressed: Pressed | None) -> Game:
    """The game that a guess would go to: a hint for any other would mislead."""
    game = desk.running(pressed or Purpose.HINT, rights.to_guess)
    if not game.mode.hints:
        raise NotAllowed(phrase("There are no hints in this game. Review it when it is over."))
    return game


def _reviewable(desk: Desk, game_id: int | None) -> Game:
    seat = desk.seat
    if game_id is None:
        game = desk.store.games.last_finished(seat.channel, seat.player)
    else:
        game = desk.game(game_id, anyones_if_public=True)
    if game is None or not game.ending:
        raise NoGame(
            phrase("There is no finished game of yours here to review. Play one to the end first.")
        )
    if not game.clues:
        raise NotAllowed(
            phrase("That game ended before its first row, so there is nothing to review.")
        )
    return game
