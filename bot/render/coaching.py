"""The buttons that lead to hints, reviews, puzzles and the lesson."""

from ..engine.game import VisibleGame
from .screen import Action, Button, Press
from .voice import Voice


class Coach(Action):
    # For all three, the value is the price that the player has accepted.
    ASK_TO_HINT = "hint?"
    HINT = "hint"
    MORE_HINT = "more"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"
    RETRY = "retry"
    PUZZLE = "puzzle"  # the value is the difficulty, from 1, or 0 for as before
    EXPLAIN = "explain"
    EXPLAIN_STEP = "explain-step"
    LESSON = "lesson"
    LESSON_STEP = "lesson-step"  # the revision is a color that was tapped wrongly, from 1


def hint_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Hint"), Press.on(game, Coach.HINT))


def review_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Review"), Press.on(game, Coach.REVIEW))


def puzzle_button(say: Voice) -> Button:
    return Button(say("Puzzle"), Press(Coach.PUZZLE))


def explain_button(game: VisibleGame, say: Voice) -> Button:
    # Translators: one of four buttons in a row on a phone, so about 7 letters at most.
    return Button(say("Explain"), Press.on(game, Coach.EXPLAIN))


def lesson_button(say: Voice) -> Button:
    # Translators: one of four buttons in a row on a phone, so about 7 letters at most.
    return Button(say("Lesson"), Press(Coach.LESSON))
