"""Hints, reviews, puzzles and the lesson at their fullest, as rows for `samples.SCREENS`."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..engine.deductions import About, Deduction
from ..engine.draft import Draft
from ..engine.game import Ending, Game, VisibleGame
from ..engine.hints import LONGEST_CHAIN, STEPS, Hint
from ..engine.lesson import STEPS as LESSON
from ..engine.modes import PUZZLE, SOLO
from ..engine.puzzles import Difficulty, make_puzzle
from ..engine.reasons import Reason
from ..engine.review import LISTED, GameReview, RowReview
from ..engine.scoring import Feedback
from ..engine.settings import Wish
from ..engine.solver.judge import Chance
from .board import own_board
from .fullest import LARGEST, view
from .hints import hint_question, hint_screen
from .lesson import lesson_screen
from .puzzles import explanation
from .review import review_screen
from .screen import Screen
from .voice import Voice

_SLOTS = tuple(Deduction(About.SLOT, (0, 2, 4, 6, 8), slot=slot) for slot in range(6))
_CHAIN = (Reason(_SLOTS, tuple(range(1, 11)), (1, 2)),) * LONGEST_CHAIN


def _game(say: Voice) -> VisibleGame:
    return view(LARGEST, SOLO, say, None, Ending.OUT_OF_TRIES).game


def _review(page: int, say: Voice, *, listing: bool = False, wrong: bool = False) -> Screen:
    game = _game(say)
    clue = game.clues[0]
    row = RowReview(16, clue, 10**6, 10**5, 15, 0.1, 0.1, clue.guess[::-1], 0.9)
    if listing:
        row = replace(row, cost=None, chance=Chance(0.0123, 0.0456), left=(clue.guess,) * LISTED)
    if wrong:
        row = replace(row, right_answer=Feedback(1, 1))
    return review_screen(game, GameReview((row,) * 24), page, say)


def _hint(say: Voice) -> Screen:
    game = _game(say)
    return hint_screen(game, Hint(STEPS, 10**6, _SLOTS[0], game.secret, _CHAIN, probe=True), say)


def _explanation(say: Voice) -> Screen:
    return explanation(replace(_game(say), given=6), _CHAIN * 10, 29, say)


def _puzzle(ending: Ending | None, say: Voice) -> Screen:
    puzzle = make_puzzle(Difficulty.MEDIUM, random.Random(1))
    game = Game.from_position(Wish(PUZZLE).settings(puzzle.board), 1, puzzle.secret, puzzle.clues)
    shown, draft = replace(game, ending=ending).visible(), Draft.of(puzzle.secret).pick(0)
    return own_board(replace(view(LARGEST, SOLO, say), game=shown, draft=draft), say)


COACHING: dict[str, Callable[[Voice], Screen]] = {
    "Hint?": lambda say: hint_question(_game(say), say),
    "Hint": _hint,
    "Review": partial(_review, 0),
    "Review, codes left": partial(_review, 1, listing=True),
    "Review, wrong answers": partial(_review, 99, wrong=True),
    "Puzzle": partial(_puzzle, None),
    "Puzzle, solved": partial(_puzzle, Ending.CRACKED),
    "Explanation": _explanation,
    **{f"Lesson, step {n + 1}": partial(lesson_screen, n, 0) for n in range(len(LESSON))},
}
