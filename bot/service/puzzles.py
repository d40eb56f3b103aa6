"""Puzzles. A player has one at a time in a server, so that none can be set aside half lost."""

import random

from ..engine.coach.puzzles import GRADES, Difficulty, difficulty_of, make_puzzle
from ..engine.coach.reasons import Reason, reasons
from ..engine.game import Game, VisibleGame
from ..engine.modes import PUZZLE
from ..engine.settings import UNLIMITED, Settings
from ..engine.view import View
from . import starting
from .service import writes
from .transaction import Transaction


@writes
def open_puzzle(tx: Transaction, asked: Difficulty | None) -> View:
    """The running one, unless another difficulty is asked for. By default, as hard as the last."""
    games, server, player = tx.store.games, tx.caller.server, tx.caller.player
    if running := games.running_anywhere(server, player, PUZZLE):
        view = tx.touch(running)
        if asked in (None, difficulty_of(running.board)):
            return view
    finished, last = games.finished(server, player, PUZZLE)
    finished += bool(running and not running.untouched)
    difficulty = asked or (difficulty_of(last.board) if last else Difficulty.EASY)
    game = tx.search(GRADES[difficulty][0], _draw, server, player, difficulty, finished)
    return starting.begin_in_its_slot(tx, game)


@writes
def explain(tx: Transaction, game_id: int, *, accepted: bool) -> tuple[VisibleGame, list[Reason]]:
    """No steps, if they would end the player's streak and they have yet to accept that."""
    game = tx.game(game_id)
    if not game.ending and not game.hinted:
        if not accepted:
            return game.visible(), []
        game = tx.touch(tx.save(game, game.with_hint(0))).game
    given = game.clues[: game.given]
    return game.visible(), tx.search(game.board, reasons, game.board, given, coaching=True)


def _draw(server: int, player: int, difficulty: Difficulty, finished: int) -> Game:
    """The draw is fixed until a puzzle is finished, so switching difficulty rerolls nothing."""
    puzzle = make_puzzle(difficulty, random.Random(f"{server} {player} {difficulty} {finished}"))
    settings = Settings(PUZZLE, puzzle.board, UNLIMITED, puzzle.board.colors)
    return Game.from_position(settings, player, puzzle.secret, puzzle.clues)
