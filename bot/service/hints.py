"""Hints. One that has a price is given only once the player has accepted that price."""

from ..engine import hints
from ..engine.aiming import Purpose
from ..engine.game import Game, Price
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import Call, reads


@reads
def look(desk: Desk, pressed: Pressed | None) -> View:
    return desk.view(_hintable(desk, pressed))


async def hint(call: Call, seen: View, accepted: int) -> tuple[View, hints.Hint | None]:
    """The next step of the hint for this position. None if its price has yet to be accepted."""
    game = seen.game
    if game.hint_price not in (Price.NOTHING, accepted):
        return seen, None
    step = min(game.hint_step + 1, hints.STEPS)
    found = await call.coach(
        game.board, lambda: hints.hint(game.board, game.clues, step, game.tries_left)
    )

    def mark(desk: Desk) -> tuple[View, hints.Hint | None]:
        before = _hintable(desk, Pressed(game.id, game.revision))
        if before.hint_price not in (Price.NOTHING, accepted):  # a guess came during the search
            return desk.view(before), None
        same_position = before.revision == game.revision
        after = before.with_hint(step if same_position else before.hint_step)
        desk.store.games.save(before, after)
        if not before.hinted:
            desk.changed(after)
        return desk.bring_here(after), found

    return await call.write(mark)


def _hintable(desk: Desk, pressed: Pressed | None) -> Game:
    """The game that a guess would go to: a hint for any other would mislead."""
    game = desk.running(pressed or Purpose.HINT, rights.to_guess)
    if not game.mode.hints and not game.mode.one_answer:
        raise NotAllowed(phrase("There are no hints in this game. Review it when it is over."))
    return game
