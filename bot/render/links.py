"""Buttons that lead from one part of the game to another."""

from ..engine.game import VisibleGame
from ..engine.settings import Wish
from .screen import Action, Button, Buttons, Press, Tone
from .voice import Voice


class Go(Action):
    """The actions of buttons that many screens share."""

    NEW = "new"
    SWITCH = "switch"  # a new game, in the place of one that is over or has no row yet
    WAYS = "ways"  # the value is 1 to offer them in private
    RESUME = "resume"
    HELP = "help"  # the target is 1 to offer games in private, and a wish shows it in digits
    DAILY = "daily"
    TODAY = "today"
    CHALLENGE = "challenge"
    CARD = "card"
    MY_BOARD = "duel-board"
    ASK_TO_END = "end?"
    END = "end"
    DECLINE = "no"
    STATS = "stats"
    LEADERBOARD = "ranks"
    SETTINGS = "settings"


def new_game(say: Voice, *, private: bool = False) -> Button:
    wish = Wish(private=private, digits=say.is_for_a_digit_game)
    return Button(say("New game"), Press(Go.NEW, wish=wish), Tone.MAIN)


def decline(say: Voice) -> Button:
    return Button(say("No, thanks"), Press(Go.DECLINE))


def ways(say: Voice, *, private: bool = False) -> Button:
    return Button(say("All games"), Press(Go.WAYS, value=private))


def play_daily(say: Voice) -> Button:
    return Button(say("Play today's"), Press(Go.DAILY), Tone.MAIN)


def guide(say: Voice, *, private: bool = False) -> Button:
    wish = Wish(digits=True) if say.is_for_a_digit_game else None
    return Button(say("Help"), Press(Go.HELP, private, wish=wish))


def stats(say: Voice) -> Button:
    return Button(say("Stats"), Press(Go.STATS))


def leaderboard(say: Voice) -> Button:
    return Button(say("Leaderboard"), Press(Go.LEADERBOARD))


def settings(say: Voice) -> Button:
    return Button(say("Settings"), Press(Go.SETTINGS))


class Coach(Action):
    ASK_TO_HINT = "hint?"
    HINT = "hint"
    MORE_HINT = "more"  # the value is a `hints.Wanted`
    HINT_STEP = "hint-step"  # the value is a step of the hint, from 1
    # For both, the value is a step of what a game's rows prove, from 1.
    WHY = "why"
    WHY_STEP = "why-step"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"
    RETRY = "retry"
    PUZZLE = "puzzle"
    EXPLAIN = "explain"
    EXPLAIN_STEP = "explain-step"
    LESSON = "lesson"
    LESSON_STEP = "lesson-step"


def review(game: VisibleGame, say: Voice) -> Buttons:
    """The Review button, unless no row was played or a contest still hides the secret."""
    if game.played == game.given or (game.contest and not game.secret):
        return []
    return [Button(say("Review"), Press.on(game, Coach.REVIEW))]


def puzzle(say: Voice) -> Button:
    return Button(say("Puzzle"), Press(Coach.PUZZLE))


def lesson(say: Voice, *, private: bool = False) -> Button:
    return Button(say("Lesson"), Press(Coach.LESSON, private))
