"""Hints, reviews, puzzles and the lesson at their fullest."""

import random
from dataclasses import replace
from functools import cache

from bot.engine.deductions import About, Deduction
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game
from bot.engine.hints import LONGEST_CHAIN, STEPS, Hint
from bot.engine.lesson import STEPS as LESSON
from bot.engine.modes import PUZZLE, RETRY, SOLO
from bot.engine.puzzles import Difficulty, make_puzzle
from bot.engine.reasons import Reason, reasons
from bot.engine.review import LISTED, GameReview, RowReview
from bot.engine.scoring import Feedback
from bot.engine.settings import Wish
from bot.engine.solver.judge import Chance
from bot.render.board import own_board
from bot.render.hints import hint_question, hint_screen
from bot.render.lesson import lesson_screen
from bot.render.puzzles import explain_question, explanation
from bot.render.review import review_screen


def screens(view, say):
    """`view` is of a finished game on the largest board."""
    yield from _reviews(view.game, say)
    yield from _hints(view.game, say)
    yield from _boards(view, say)
    yield from (lesson_screen(number, 0, say) for number in range(len(LESSON)))


def _reviews(game, say):
    code = game.secret
    plain = RowReview(16, game.clues[0], 10**6, 10**5, 15, 0.1, 0.1, code[::-1], 0.9)
    listing = replace(plain, cost=None, chance=Chance(0.0123, 0.0456), left=(code,) * LISTED)
    wrong = replace(plain, right_answer=Feedback(1, 1))
    for rows in ([plain] * 24, [listing] * 24, [plain, listing, *[wrong] * 22]):
        yield from (review_screen(game, GameReview(tuple(rows)), page, say) for page in (0, 1, 99))


def _hints(game, say):
    slots = tuple(Deduction(About.SLOT, (0, 2, 4, 6, 8), slot=slot) for slot in range(6))
    chain = (Reason(slots, tuple(range(1, 11)), (1, 2)),) * LONGEST_CHAIN
    yield hint_screen(game, Hint(STEPS, 10**6, slots[0], game.secret, chain, probe=True), say)
    yield hint_question(game, say)
    yield explanation(replace(game, given=6), chain * 10, 29, say)


def _boards(view, say):
    puzzle, steps = _hard_puzzle()
    for mode, clues in ((PUZZLE, puzzle.clues), (RETRY, puzzle.clues), (SOLO, ())):
        game = Game.from_position(Wish(mode).settings(puzzle.board), 1, puzzle.secret, clues)
        for shown in (game.with_hint(0), game.end(Ending.CRACKED)):
            draft = Draft.of(puzzle.secret).pick(0)
            yield own_board(replace(view, game=shown.visible(), duel=None, draft=draft), say)
    solving = replace(game, rows=view.game.rows[:1]).visible()
    yield explain_question(solving, say)
    yield explanation(solving, steps, 1, say)


@cache
def _hard_puzzle():
    puzzle = make_puzzle(Difficulty.HARD, random.Random(1))
    return puzzle, reasons(puzzle.board, puzzle.clues)
