"""Every kind of screen at its fullest: `mastermind doctor` posts them, and tests measure them.

A new kind of screen gets a row in SCREENS.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ..engine.board import Board
from ..engine.contest import RACERS, Card, Entrant, Stage
from ..engine.daily import Streak
from ..engine.daily_card import DailyCard, Placing, Plan, PlanView, Yesterday
from ..engine.draft import Draft
from ..engine.game import Ending, Row
from ..engine.modes import BOT, DAILY, DUEL, HOST, MODES, RACE, SOLO, Mode
from ..engine.preferences import Preferences, PreferencesView
from ..engine.settings import VOTES, Wish
from ..engine.standings import Finish, Ladder, Leaderboard, Place, Stats, Today
from ..engine.themes import themes
from ..engine.view import Pad, View
from ..engine.votes import Proposal
from . import notices
from .board import board, give_up_question, more, own_board, second_tap
from .coaching_samples import COACHING
from .daily import shared_daily, today_screen
from .daily_card import daily_card, plan_screen
from .duels import duel_card
from .fullest import ID, LARGEST, NAMES, contest, finished, tally, view
from .help import COMMANDS, RULES, help_page
from .pad import pad_screen
from .preferences import board_screen, forget_question, settings_screen
from .races import race_card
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


def _race_card(stage: Stage, say: Voice) -> Screen:
    entrants = tuple(Entrant(ID - n % 2, n + 1, 125) for n in range(RACERS[-1]))
    race = replace(contest(LARGEST, RACE, stage), entrants=entrants, minutes=60, round=12)
    game = replace(view(LARGEST, RACE, say, None, Ending.CRACKED).game, moved_at=race.expires_at)
    games = [replace(game, owner=entrant.player) for entrant in entrants]
    return race_card(Card.of(race, games, NAMES), say)


def _proposals(draw: Callable[[View, Voice], Screen], say: Voice) -> Screen:
    voting = view(LARGEST, HOST, say)
    game = replace(voting.game, settings=replace(voting.game.settings, votes=VOTES[-1]))
    proposals = tuple(Proposal((9,) * 5 + (color,), (ID,) * 4) for color in range(10))
    return draw(replace(voting, game=game.visible(), proposals=proposals, held=True), say)


def _answers(say: Voice) -> Screen:
    """To a guess that can get every one."""
    asking = view(Board(), BOT, say, 2)
    rows = (*asking.game.rows[:-1], Row((0, 1, 2, 3), None, left=100))
    return board(replace(asking, game=replace(asking.game, rows=rows).visible()), say)


def _daily_card(say: Voice) -> Screen:
    finishes, placing = [Finish(1, ID, 10)] * 99, Placing(1, ID, 20000, ID, ID, 0)
    yesterday = Yesterday((5,) * 4, finishes, [ID] * 10)
    return daily_card(DailyCard(placing, 2e9, finishes, 999, yesterday, None, NAMES), say)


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
    **{
        f"Race card, {stage.name.lower()}": partial(_race_card, stage)
        for stage in (Stage.OFFERED, Stage.PLAYING, Stage.WON)
    },
    "Proposals": partial(_proposals, board),
    "First board": lambda say: board(
        replace(view(Board(), SOLO, say, 1), draft=Draft.empty(4)), say
    ),
    "Answers": _answers,
    "Held row": partial(_proposals, own_board),
    **COACHING,
    "Daily card": _daily_card,
    "Daily settings": lambda say: plan_screen(PlanView(Plan(channel=ID), 2e9), say),
    "Board settings": lambda say: board_screen(PreferencesView(Preferences(), True, True), say),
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
