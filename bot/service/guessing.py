"""A player breaks a code: entering rows and playing them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.notation import parse_code
from ..engine.phrases import phrase
from ..engine.refusals import IllegalMove
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import Call, writes


async def guess(call: Call, text: str, pressed: Pressed | None = None) -> View:
    return await _play(call, pressed, lambda _, game: parse_code(text, game.board))


async def submit(call: Call, pressed: Pressed) -> View:
    def entered(desk: Desk, game: Game) -> Code:
        draft = desk.draft(game)
        # A fast player's row may be ahead of the board that they pressed, and still counts.
        tapped_twice = pressed.revision < game.revision and not draft.order
        entered_on_a_newer_board = pressed.revision < draft.revision
        if tapped_twice or entered_on_a_newer_board:
            raise desk.out_of_date(game)
        return draft.code()

    return await _play(call, pressed, entered)


@writes
def prepare_to_type(desk: Desk, pressed: Pressed) -> View:
    return desk.bring_here(desk.running(pressed, rights.to_guess))


@writes
def fill(desk: Desk, pressed: Pressed, color: int) -> View:
    return _edit(desk, pressed, lambda _, draft: draft.fill(color))


@writes
def pick(desk: Desk, pressed: Pressed, slot: int) -> View:
    return _edit(desk, pressed, lambda _, draft: draft.pick(slot))


@writes
def take_back(desk: Desk, pressed: Pressed) -> View:
    return _edit(desk, pressed, lambda _, draft: draft.take_back())


@writes
def reuse(desk: Desk, pressed: Pressed) -> View:
    def previous_guess(game: Game, _: Draft) -> Draft:
        if not game.rows:
            raise IllegalMove(
                phrase("There is no guess to start from yet. Tap colors to make the first.")
            )
        return Draft.of(game.rows[-1].guess)

    return _edit(desk, pressed, previous_guess)


async def _play(call: Call, pressed: Pressed | None, row: Callable[[Desk, Game], Code]) -> View:
    """One transaction, unless the codemaker must search: that happens between two."""
    player = call.seat.player
    searched: dict[tuple[int, int, Code], Game] = {}

    def play(desk: Desk) -> View | tuple[Game, Code]:
        game = desk.running(pressed, rights.to_guess)
        code = row(desk, game)
        if game.mode.codemaker.committed:
            return desk.move(game, game.play(code, player))
        if after := searched.get((game.id, game.revision, code)):
            return desk.move(game, replace(after, hinted=game.hinted))
        return game, code

    while not isinstance(outcome := await call.write(play), View):
        game, code = outcome
        after = await call.search(game.board, partial(game.play, code, player))
        searched[game.id, game.revision, code] = after
        pressed = Pressed(game.id, game.revision)
    return outcome


def _edit(desk: Desk, pressed: Pressed, change: Callable[[Game, Draft], Draft]) -> View:
    game = desk.running(pressed, rights.to_guess)
    return desk.touch(game, replace(change(game, desk.draft(game)), revision=pressed.revision))
