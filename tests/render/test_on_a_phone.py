"""No row wraps at 390 px, as Chromium lays it out."""

import re

from bot.delivery.components import payload
from bot.engine.board import Board
from bot.engine.game import Ending
from bot.engine.modes import BOT, HOST, SOLO
from bot.engine.text.languages import ENGLISH
from bot.engine.text.phrases import Names
from bot.engine.text.themes import own_theme, themes
from bot.render.modes import screens_of
from bot.render.voice import Voice
from tests.render import fullest
from tests.support.phone import give_pegs, phone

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
