"""Puzzles. A player has one at a time in a server, so that none can be set aside half lost."""

import random
from functools import partial

from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.modes import PUZZLE
from ..engine.phrases import Mark, Pegs, phrase
from ..engine.puzzles import GRADES, Difficulty, difficulty_of, make_puzzle
from ..engine.reasons import Reason, first_broken, reasons
from ..engine.scoring import score
from ..engine.settings import UNLIMITED, Settings
from ..engine.view import OutOfDate, View
from . import starting
from .desk import Desk
from .service import Call


class WrongAnswer(OutOfDate):
    """Unlike other refusals it leaves a mark, which the board must show."""


async def open_puzzle(call: Call, asked: Difficulty | None) -> View:
    """The running one, unless another difficulty is asked for. By default, as hard as the last."""
    drawn: dict[tuple[Difficulty, int], Game] = {}

    def begin(desk: Desk) -> View | tuple[Difficulty, int]:
        games, seat = desk.store.games, desk.seat
        if running := games.running_anywhere(seat.server, seat.player, PUZZLE):
            view = desk.bring_here(running)
            if asked in (None, difficulty_of(running.board)):
                return view
        finished, last = games.finished(seat.server, seat.player, PUZZLE)
        difficulty = asked or (difficulty_of(last.board) if last else Difficulty.EASY)
        wanted = difficulty, finished + bool(running and not running.untouched)
        return starting.begin_in_its_slot(desk, drawn[wanted]) if wanted in drawn else wanted

    while not isinstance(outcome := await call.write(begin), View):
        board, _ = GRADES[outcome[0]]
        draw = partial(_draw, call.seat.server, call.seat.player, *outcome)
        drawn[outcome] = await call.search(board, draw)
    return outcome


def miss(desk: Desk, game: Game, code: Code) -> WrongAnswer:
    """The answer stays in the active row, to be corrected."""
    row = first_broken(game.clues, code)
    assert row is not None  # only the secret fits every row
    blacks, whites = score(code, game.rows[row - 1].guess)
    why = phrase(
        "❌ **Row {row}** rules out {code}: against that code, it would score "
        "{blacks} {black} and {whites} {white}.",
        code=Pegs(code),
        row=row,
        blacks=blacks,
        whites=whites,
        black=Mark.BLACK,
        white=Mark.WHITE,
    )
    return WrongAnswer(why, desk.touch(_aided(desk, game), Draft.of(code)))


async def explain(call: Call, game_id: int, *, accepted: bool) -> tuple[View, list[Reason]]:
    """No steps, if they would cost the unaided credit and the player has yet to accept that."""
    view = await call.read(lambda desk: desk.view(desk.game(game_id)))
    game = view.game
    at_stake = not game.ending and not game.hinted
    if at_stake and not accepted:
        return view, []
    steps = await call.coach(game.board, lambda: reasons(game.board, game.clues[: game.given]))
    if at_stake:
        view = await call.write(lambda desk: desk.bring_here(_aided(desk, desk.game(game_id))))
    return view, steps


def _aided(desk: Desk, game: Game) -> Game:
    return game if game.ending or game.hinted else desk.save(game, game.with_hint(0))


def _draw(server: int, player: int, difficulty: Difficulty, finished: int) -> Game:
    """Until one is finished the draw repeats, so changing difficulty and back finds no other."""
    puzzle = make_puzzle(difficulty, random.Random(f"{server} {player} {difficulty} {finished}"))
    settings = Settings(PUZZLE, puzzle.board, UNLIMITED, puzzle.board.colors)
    return Game.from_position(settings, player, puzzle.secret, puzzle.clues)
