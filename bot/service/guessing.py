"""A player breaks a code: entering rows and playing them."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.notation import parse_code
from ..engine.refusals import IllegalMove
from ..engine.view import View
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import writes


@writes
def guess(desk: Desk, text: str, pressed: Pressed | None = None) -> View:
    game = desk.running(pressed, rights.to_guess)
    return desk.move(game, game.play(parse_code(text, game.board), desk.seat.player))


@writes
def submit(desk: Desk, pressed: Pressed) -> View:
    game = desk.running(pressed, rights.to_guess)
    draft = desk.draft(game)
    # A fast player's row may be ahead of the board that they pressed, and still counts.
    tapped_twice = pressed.revision < game.revision and not draft.order
    entered_on_a_newer_board = pressed.revision < draft.revision
    if tapped_twice or entered_on_a_newer_board:
        raise desk.out_of_date(game)
    return desk.move(game, game.play(draft.code(), desk.seat.player))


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
            raise IllegalMove("There is no guess to start from yet. Tap colors to make the first.")
        return Draft.of(game.rows[-1].guess)

    return _edit(desk, pressed, previous_guess)


def _edit(desk: Desk, pressed: Pressed, change: Callable[[Game, Draft], Draft]) -> View:
    game = desk.running(pressed, rights.to_guess)
    return desk.touch(game, replace(change(game, desk.draft(game)), revision=pressed.revision))
