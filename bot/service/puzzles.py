"""Puzzles. A player has one at a time in a server, so that none can be set aside half lost."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.coach.puzzles import GRADES, Difficulty, difficulty_of, make_puzzle
from ..engine.coach.solving import Link, solve
from ..engine.game import Game, VisibleGame
from ..engine.modes import PUZZLE
from ..engine.settings import UNLIMITED, Settings
from ..engine.standings import ALL_TIME
from ..engine.view import View
from . import starting
from .service import writes
from .transaction import Transaction


class StreakAtStake(NamedTuple):
    """Returned in place of a solution whose price is not yet accepted."""

    streak: int


@writes
def open_puzzle(tx: Transaction, asked: Difficulty | None, leaving: int = 0) -> View:
    """The running puzzle, or a new one if there is none or another difficulty is asked for.

    A puzzle that would count as missed is replaced only if `leaving` is its id. The default
    difficulty is that of the last puzzle.
    """
    games, server, player = tx.store.games, tx.caller.server, tx.caller.player
    if running := games.running_anywhere(server, player, PUZZLE):
        view = tx.mark_used(running)
        stays = not running.unplayed and running.id != leaving
        if stays or asked in (None, difficulty_of(running.board)):
            return view
    finished, last = games.finished(server, player, PUZZLE)
    finished += bool(running and not running.unplayed)
    difficulty = asked or (difficulty_of(last.board) if last else Difficulty.EASY)
    game = tx.search(GRADES[difficulty].board, _next_puzzle, server, player, difficulty, finished)
    return starting.begin_in_its_slot(tx, game)


@writes
def explain(
    tx: Transaction, game_id: int, *, accepted: bool
) -> tuple[VisibleGame, Sequence[Link] | StreakAtStake]:
    """The puzzle's solution, or StreakAtStake if it is still unaided and that is not `accepted`."""
    game = tx.game(game_id)
    if not game.ending and not game.hinted:
        if not accepted:
            tally = tx.store.tallies.get(game.server, game.ladder, ALL_TIME, tx.caller.player)
            return game.visible(), StreakAtStake(tally.streak)
        game = tx.save_draft(tx.save(game, game.with_hint()), tx.draft(game))
    return game.visible(), tx.search(game.board, solve, game.board, game.misses, coaching=True)


def _next_puzzle(server: int, player: int, difficulty: Difficulty, finished: int) -> Game:
    """Make the next puzzle. It is seeded, so switching difficulty and back gives the same one."""
    puzzle = make_puzzle(difficulty, random.Random(f"{server} {player} {difficulty} {finished}"))
    settings = Settings(PUZZLE, puzzle.board, UNLIMITED, puzzle.board.colors)
    return Game.from_position(settings, player, puzzle.secret, puzzle.clues)
