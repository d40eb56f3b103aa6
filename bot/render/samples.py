"""Every kind of screen at its fullest: `mastermind doctor` posts them, and tests measure them.

A new kind of screen gets a row in SCREENS.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ..engine.board import Board
from ..engine.contest import Card, Stage
from ..engine.daily import Streak
from ..engine.deductions import About, Deduction
from ..engine.game import Ending
from ..engine.hints import STEPS, Hint
from ..engine.modes import DAILY, DUEL, HOST, MODES, SOLO, Mode
from ..engine.preferences import Preferences, PreferencesView
from ..engine.review import ROWS_PER_PAGE, RowReview
from ..engine.settings import Wish
from ..engine.standings import Finish, Ladder, Leaderboard, Place, Stats, Today
from ..engine.themes import themes
from ..engine.view import Pad
from . import notices
from .board import board, give_up_question, more, own_board, second_tap
from .coaching import hint_screen, review_screen
from .daily import shared_daily, today_screen
from .duels import duel_card
from .fullest import ID, LARGEST, NAMES, contest, finished, tally, view
from .help import COMMANDS, RULES, help_page
from .pad import pad_screen
from .preferences import forget_question, settings_screen
from .screen import Press, Screen
from .standings import leaderboard_screen, stats_screen
from .voice import Voice
from .ways import ways_screen


def boards(size: Board, mode: Mode, say: Voice) -> dict[str, Screen]:
    """Each screen that draws a game's rows."""
    running = view(size, mode, say)
    screens = {
        "Board": board(running, say),
        "Own board, scrolled": own_board(running, say, 16),
        "Give up?": give_up_question(running, say),
        "Finished board": board(finished(size, mode, say), say, 16),
        "More": more(running, say),
    }
    if mode.bot_guesses:
        screens["Second tap of an answer"] = second_tap(running, 0, say)
    return screens


def _duel_card(stage: Stage, say: Voice) -> Screen:
    game = view(LARGEST, DUEL, say, None, Ending.OUT_OF_TRIES).game
    return duel_card(Card.of(contest(LARGEST, DUEL, stage), [game] * 2, NAMES), say)


def _hint(say: Voice) -> Screen:
    running = view(LARGEST, SOLO, say)
    deduction = Deduction(About.SLOT, (0, 1, 2, 3, 4))
    return hint_screen(running, Hint(STEPS, 10**6, deduction, running.game.clues[0].guess), say)


def _review(say: Voice) -> Screen:
    ended = view(LARGEST, DUEL, say, None, Ending.OUT_OF_TRIES)
    clue = ended.game.clues[0]
    row = RowReview(16, clue, 10**6, 10**5, 15, 1, 0.5, clue.guess[::-1])
    return review_screen(ended, [row] * ROWS_PER_PAGE, 1, say)


def _shared_daily(say: Voice) -> Screen:
    return shared_daily(view(Board(), DAILY, say, None, Ending.CRACKED), say)


def _today(say: Voice) -> Screen:
    finishes = [Finish(999, ID, 10)] * 11
    return today_screen(Today(20000, 10**5, finishes, Streak(999, 999), NAMES), say)


def _stats(say: Voice) -> Screen:
    return stats_screen(Stats(ID, dict.fromkeys(Ladder, tally()), Streak(999, 999), NAMES), say)


def _leaderboard(say: Voice) -> Screen:
    places = [Place(999, ID, tally())] * 11
    return leaderboard_screen(Leaderboard(Ladder.DUELS, True, places, NAMES), say)


def _settings(say: Voice) -> Screen:
    return settings_screen(PreferencesView(Preferences(), True, True), say.theme, say)


def _pad(say: Voice) -> Screen:
    return pad_screen(Pad(Wish(HOST).settings(LARGEST), 10**13, ID, (9,) * 6), say)


SCREENS: dict[str, Callable[[Voice], Screen]] = {
    **{f"Duel card, {stage.name.lower()}": partial(_duel_card, stage) for stage in Stage},
    "Hint": _hint,
    "Review": _review,
    "Shared daily": _shared_daily,
    "Today's standings": _today,
    "Stats": _stats,
    "Leaderboard": _leaderboard,
    "All games": lambda say: ways_screen(say, ID, in_company=True),
    "Settings": _settings,
    "Forget me?": forget_question,
    "Pad for a secret": _pad,
    "Help, rules": lambda say: help_page(say, RULES),
    "Help, commands": lambda say: help_page(say, COMMANDS),
    "Notice": lambda say: notices.not_saved(say, Press("sample"), busy=True),
}


def samples(say: Voice) -> Iterator[tuple[str, Screen]]:
    """One of each kind, by name: few enough to post in a channel."""
    yield "Classic board", board(view(Board(), SOLO, say, None), say)
    for mode in MODES.values():
        for kind, screen in boards(LARGEST, mode, say).items():
            # Between them, these two have every kind of prompt and button.
            if kind == "Board" or mode.hosted or mode.bot_guesses:
                yield f"{kind} ({mode.name})", screen
    for theme in themes().values():
        if theme != say.theme:  # each has other emoji on its buttons
            themed = replace(say, theme=theme)
            yield f"Board in {theme.name}", board(view(LARGEST, SOLO, themed), themed)
    for name, draw in SCREENS.items():
        yield name, draw(say)
