"""The bot breaks a player's code: answering its guesses, and the audit."""

from collections.abc import Callable

from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.notation import parse_code, parse_feedback
from ..engine.scoring import Feedback
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import Call, reads, writes


async def answer(call: Call, text: str, pressed: Pressed | None = None) -> View:
    return await _turn(call, pressed, lambda game, _: game.answer(parse_feedback(text)))


async def submit(call: Call, pressed: Pressed) -> View:
    return await _turn(call, pressed, lambda game, draft: game.answer(draft.answer))


@reads
def prepare_to_type(desk: Desk, pressed: Pressed) -> View:
    return desk.view(_game(desk, pressed))


@writes
def add_pegs(desk: Desk, pressed: Pressed, pegs: Feedback) -> View:
    game = _game(desk, pressed)
    return desk.touch(game, desk.draft(game).add(pegs))


@writes
def clear_pegs(desk: Desk, pressed: Pressed) -> View:
    game = _game(desk, pressed)
    return desk.touch(game, Draft.empty(game.board.pegs))


@writes
def undo(desk: Desk, pressed: Pressed) -> View:
    game = _game(desk, pressed)
    return desk.move(game, game.undo())


async def tell_secret(call: Call, text: str, pressed: Pressed | None = None) -> View:
    return await _turn(call, pressed, lambda game, _: game.audit(parse_code(text, game.board)))


def _game(desk: Desk, pressed: Pressed | None) -> Game:
    game = desk.running(pressed, rights.to_answer)
    # Pegs pressed on an old board were meant for another guess.
    if pressed and pressed.revision != game.revision:
        raise desk.out_of_date(game)
    return game


async def _turn(call: Call, pressed: Pressed | None, move: Callable[[Game, Draft], Game]) -> View:
    """The search runs between two transactions; the answer and the bot's reply commit together."""

    def read(desk: Desk) -> tuple[Game, Draft]:
        game = _game(desk, pressed)
        return game, desk.draft(game)

    before, draft = await call.read(read)
    after = await call.search(before.board, lambda: move(before, draft))
    unchanged = Pressed(before.id, before.revision)
    return await call.write(lambda desk: desk.move(_game(desk, unchanged), after))
