"""The bot breaks a player's code: answering its guesses, and the audit."""

from collections.abc import Callable
from functools import partial

from ..engine.aiming import Purpose
from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.notation import parse_code, parse_feedback
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from ..engine.scoring import Feedback
from ..engine.view import View
from . import counting, rights
from .desk import Desk, Target
from .seat import ANY_REVISION, Pressed
from .service import Call, reads, writes


async def answer(call: Call, pegs: str | Feedback, target: Target = Purpose.ANSWER) -> View:
    def move(desk: Desk, game: Game) -> Callable[[], Game]:
        read = parse_feedback(pegs, game.board, desk.language) if isinstance(pegs, str) else pegs
        return partial(game.answer, read)

    return await _turn(call, target, move)


async def tell_secret(call: Call, code: str | Code, target: Target = Purpose.ANSWER) -> View:
    def move(desk: Desk, game: Game) -> Callable[[], Game]:
        read = parse_code(code, game.board, desk.language) if isinstance(code, str) else code
        return partial(game.audit, read)

    return await _turn(call, target, move)


@reads
def look(desk: Desk, pressed: Pressed) -> View:
    return desk.view(_game(desk, pressed))


@writes
def undo(desk: Desk, pressed: Pressed) -> View:
    game = desk.game(pressed.game)
    if not game.can_be_reopened or pressed.revision != game.revision:
        game = _game(desk, pressed)
    elif any(_same_slot(game, other) for other in desk.games_here()):
        raise NotAllowed(phrase("You have started another game here since. Finish that first."))
    else:
        counting.take_back(desk.store, game)
    return desk.move(game, game.undo())


# Boards posted by 1.0 build an answer peg by peg, and then submit it.


async def submit(call: Call, pressed: Pressed) -> View:
    return await _turn(
        call, pressed, lambda desk, game: partial(game.answer, desk.draft(game).answer)
    )


@writes
def add_pegs(desk: Desk, pressed: Pressed, pegs: Feedback) -> View:
    game = _game(desk, pressed)
    return desk.touch(game, desk.draft(game).add(pegs))


@writes
def clear_pegs(desk: Desk, pressed: Pressed) -> View:
    game = _game(desk, pressed)
    return desk.touch(game, Draft.empty(game.board.pegs))


def _same_slot(game: Game, other: Game) -> bool:
    return not other.ending and other.mode.rivals_for_a_slot(game.mode)


def _game(desk: Desk, target: Target) -> Game:
    game = desk.running(target, rights.to_answer)
    # Pegs pressed on an old board were meant for another guess.
    if isinstance(target, Pressed) and target.revision not in (game.revision, ANY_REVISION):
        raise desk.out_of_date(game)
    return game


async def _turn(
    call: Call, target: Target, move: Callable[[Desk, Game], Callable[[], Game]]
) -> View:
    """The search runs between two transactions; the answer and the bot's reply commit together."""

    def read(desk: Desk) -> tuple[Game, Callable[[], Game]]:
        game = _game(desk, target)
        return game, move(desk, game)

    before, search = await call.read(read)
    after = await call.search(before.board, search)
    unchanged = Pressed(before.id, before.revision)
    return await call.write(lambda desk: desk.move(_game(desk, unchanged), after))
