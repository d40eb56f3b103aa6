"""What fits a phone of 390 by 844 px, as Chromium lays it out."""

import itertools
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.delivery.components import payload
from bot.engine.board import Board
from bot.engine.coach.hints import guide
from bot.engine.daily import Streak
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game
from bot.engine.modes import BOT, COOP, GUIDED, HOST, SOLO, Ladder
from bot.engine.preferences import Preferences, PreferencesView, ServerSettings
from bot.engine.settings import Wish
from bot.engine.standings import Finish, Leaderboard, Period, Place, Stats, Tally
from bot.engine.text.languages import ENGLISH, language
from bot.engine.text.phrases import Names
from bot.engine.text.themes import own_theme, themes
from bot.engine.view import View
from bot.render.board import settings_lines
from bot.render.daily import finish_lines
from bot.render.help import COMMANDS, help_page
from bot.render.modes import screens_of
from bot.render.preferences import settings_screen
from bot.render.screen import Screen
from bot.render.standings import earned_lines, leaderboard_screen
from bot.render.stats import stats_screen
from bot.render.voice import Voice
from tests.render import fullest
from tests.support.phone import give_pegs, phone

IN_VIEW = 844 - 200  # pixels of a phone's height, less its own bars and Discord's
NAMES = (
    *("W" * 32, "m" * 32, "O" * 32, "GD" * 16, "Alexandra Papadopoulos", "x_*~" * 8, "8" * 32),
    *(
        "Щ" * 32,
        "дю" * 16,
        "さくら" * 10,
        "김" * 32,
        "🌸" * 16,
        "ﷺ﷽" * 9,
        "محمد بن سلمان" * 2,
        "𝓦" * 32,
    ),
)


def board(view, say):
    return screens_of(view.game.mode).board(view, say)


def screens(say):
    for pegs in range(2, 7):
        size = Board(pegs, 10)
        for tries in (5, 0):  # for row numbers of one digit and of three
            yield board(fullest.view(size, SOLO, tries), say)
            yield board(fullest.view(size, HOST, tries), say)
        yield board(fullest.view(size, BOT, 12), say)
        yield board(fullest.view(size, BOT, 12, Ending.WRONG_ANSWERS), say)
    for name in NAMES:
        named = Names({fullest.ID: name})
        yield board(fullest.view(Board(6, 10), HOST, 2, names=named), say)
        yield board(fullest.view(Board(3, 6), HOST, 2, names=named), say)
    yield from fullest.others(say)


async def test_no_row_and_no_row_of_buttons_wraps(world):
    drawn = [own_theme(give_pegs(world.env)), *(t for t in themes().values() if not t.spoken)]
    shown = [screen for theme in drawn for screen in screens(Voice(ENGLISH, theme))]
    assert await wrapped_rows(world, shown) == set()


async def wrapped_rows(world, shown):
    async with phone(world.env, world.channel, world.alice.actor) as opened:
        measured = await opened.measure(payload(screen)["components"] for screen in shown)
    rows = [line for screen in measured for line in screen.lines if is_a_row(line.text)]
    assert len(rows) > len(shown)
    buttons = [row for screen in measured for row in screen.button_rows]
    return {(line.text, round(line.width)) for line in (*rows, *buttons) if line.wraps}


def is_a_row(text):
    """It begins with a number or sign and holds pegs, or it is a place in the standings."""
    return re.match(
        r"\s*([\d/]+|[?»]) (:\w\w:|[^\w\s]|\d\ufe0f)|\s*([X🥇🥈🥉⏳🏁❌]|999) \S*Sam", text
    )


async def test_the_newest_row_and_submit_are_on_the_screen_together(world):
    shown = []
    for theme in (own_theme(give_pegs(world.env)), themes()["classic"], themes()["words"]):
        for size, mode, rows in itertools.product(
            (Board(), Board(6, 10)), (SOLO, GUIDED, COOP), (1, 2, 3, 5, 8, 16)
        ):
            source = random.Random(rows)
            secret, *guesses = (size.random_code(source) for _ in range(rows + 1))
            game = Game.begin(Wish(mode, tries=0).settings(size), 1, secret)
            for guess in guesses:
                game = game.play(guess, 1)
            view = View(
                game.visible(), 1, Draft.empty(size.pegs), ServerSettings(), for_beginner=rows == 1
            )
            view = replace(view, guide=guide(size, game.clues))
            shown.append((rows, screens_of(mode).own_board(view, Voice(ENGLISH, theme))))
    async with phone(world.env, world.channel, world.alice.actor) as opened:
        measured = await opened.measure(payload(screen)["components"] for _, screen in shown)
    for (rows, screen), drawn in zip(shown, measured, strict=True):
        *_, newest = (
            line for line in drawn.lines if re.match(rf"\s*{rows} |Row {rows}: [a-z]+,", line.text)
        )
        (submit,) = (row for row in drawn.button_rows if "[Submit]" in row.text)
        assert submit.bottom - newest.top <= IN_VIEW, screen.lines


async def test_no_line_of_help_stats_settings_or_a_heading_wraps_in_english_or_german(world):
    pegs, shown = own_theme(give_pegs(world.env)), []
    tally = Tally(24, 18, 2, 1500, 18, 1735, 3, 11, lengths=Counter({4: 9, 5: 9}))
    stats = Stats(1, dict.fromkeys(Ladder, tally), Streak(3, 11), Names({1: "Alexandra"}))
    stats = stats._replace(averages={Ladder.SOLO: [96.4, 95.8], Ladder.DAILY: [100, 100]})
    hinted = replace(Game.begin(Wish().settings(Board()), 1), hints=2).visible()
    for say in (Voice(language(tag), pegs, 1) for tag in ("en", "de")):
        shown += [Screen(help_page(say, COMMANDS).lines[:-1]), stats_screen(stats, say)]
        shown += [
            settings_screen(
                PreferencesView(Preferences(), Preferences(), ServerSettings(), False, True), say
            ),
            Screen(settings_lines(hinted, say)),
        ]
    async with phone(world.env, world.channel, world.alice.actor) as opened:
        measured = await opened.measure(payload(screen)["components"] for screen in shown)
    assert {line.text for screen in measured for line in screen.wrapped} == set()


def lines_with_points(say):
    newcomer, regular = Tally(24, 10, 0, 0, 4, 400), Tally(365, 360, 0, 12_500, 300, 30_000)
    for name in NAMES:
        names = Names({1: name})
        finishes = [Finish(rank, 1, 10, 100) for rank in (1, 10, 100)]
        yield from finish_lines([*finishes, Finish(100, 1, None)], names, say)
        places = [Place(1, 1, regular), Place(10, 1, newcomer, 11), Place(100, 1, newcomer, 11)]
        places.append(Place(10, 1, Tally(120, 110, 0, 12_500), 15))
        for period in (Period.ALL, Period.LAST_MONTH):
            lines = leaderboard_screen(Leaderboard(Ladder.DAILY, period, places, names), say).lines
            yield from lines[1 : lines.index("")]
    won = replace(Game.begin(Wish().settings(Board()), 1), ending=Ending.CRACKED, points=100)
    view = View(
        won.visible(), 1, Draft.empty(4), ServerSettings(), place=Place(100, 1, newcomer, 1)
    )
    yield from earned_lines(view, say)


@pytest.mark.parametrize("tag", ["en", "de"])
async def test_no_place_in_a_table_and_no_line_of_points_wraps(world, tag):
    say = Voice(language(tag), own_theme(give_pegs(world.env)), 1)
    shown = [Screen([line]) for line in set(lines_with_points(say))]
    async with phone(world.env, world.channel, world.alice.actor) as opened:
        measured = await opened.measure(payload(screen)["components"] for screen in shown)
    assert {(line.text, round(line.width)) for one in measured for line in one.wrapped} == set()
