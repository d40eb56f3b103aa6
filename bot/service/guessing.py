"""A player breaks a code: entering rows and playing them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..engine.aiming import Purpose, WhichGame
from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.notation import parse_code
from ..engine.phrases import phrase
from ..engine.refusals import IllegalMove
from ..engine.view import View
from . import puzzles, rights, voting
from .desk import Desk, Target
from .puzzles import WrongAnswer
from .seat import ANY_REVISION, Pressed
from .service import Call, writes


async def guess(call: Call, text: str, target: Target = Purpose.GUESS) -> View:
    """If it is not clear which game is meant, the text is kept for `guess_as_noted`."""
    try:
        return await _play(
            call, target, lambda desk, game: parse_code(text, game.board, desk.language)
        )
    except WhichGame as question:
        question.note, player = call.seat.action, call.seat.player
        if question.running:
            await call.write(
                lambda desk: desk.store.notes.put(call.seat.action, player, text, desk.now)
            )
        raise


async def guess_as_noted(call: Call, game_id: int, note: int) -> View:
    def noted(desk: Desk, game: Game) -> Code:
        text = desk.store.notes.get(note, desk.seat.player)
        if text is None:
            raise IllegalMove(
                phrase("That guess was played already, or is too old. Type it again.")
            )
        return parse_code(text, game.board, desk.language)

    return await _play(call, Pressed(game_id, ANY_REVISION), noted, note)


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


async def _play(
    call: Call, target: Target, row: Callable[[Desk, Game], Code], note: int = 0
) -> View:
    """One transaction, unless the codemaker must search: that happens between two."""
    player = call.seat.player
    searched: dict[tuple[int, int, Code], Game] = {}

    def play(desk: Desk) -> View | WrongAnswer | tuple[Game, Code]:
        game = desk.running(target, rights.to_guess)
        code = row(desk, game)
        if not game.mode.shared:
            game.check_is_new(code)
        if game.mode.one_answer and code != game.secret:
            return puzzles.miss(desk, game, code)
        found = searched.get((game.id, game.revision, code))
        if found is None and not game.mode.codemaker.committed:
            return game, code
        if note:
            desk.store.notes.remove(note)
        if game.mode.shared:
            rows_seen = target.rows if isinstance(target, Pressed) else None
            return voting.offer(desk, game, code, rows_seen)
        return desk.move(
            game, replace(found, hinted=game.hinted) if found else game.play(code, player)
        )

    while not isinstance(outcome := await call.write(play), View):
        if isinstance(outcome, WrongAnswer):
            raise outcome  # only now, or its cost would be rolled back
        game, code = outcome
        after = await call.search(game.board, partial(game.play, code, player))
        searched[game.id, game.revision, code] = after
        target = Pressed(game.id, game.revision)
    return outcome


def _edit(desk: Desk, pressed: Pressed, change: Callable[[Game, Draft], Draft]) -> View:
    game = desk.running(pressed, rights.to_guess)
    return desk.touch(game, replace(change(game, desk.draft(game)), revision=pressed.revision))
