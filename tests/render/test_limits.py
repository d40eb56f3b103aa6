"""Every board, at its fullest, fits Discord's limits."""

from dataclasses import replace

import pytest

from bot.cogs.components import Layout, modal
from bot.engine.board import BOARDS, Board
from bot.engine.draft import Draft
from bot.engine.game import Ending, Game, Row
from bot.engine.modes import BOT, HOST, MODES
from bot.engine.scoring import Feedback
from bot.engine.settings import Wish
from bot.engine.themes import themes
from bot.engine.view import View
from bot.render import forms
from bot.render.board import board as draw
from bot.render.board import give_up_question, own_board
from bot.render.help import COMMANDS, RULES, help_page
from tests.support import limits

LONG_ID = 2**63 - 1


def fullest(board, mode, theme, tries, ending=None):
    wish = Wish(mode, board.pegs, board.colors, board.duplicates, tries, take_turns=mode.shared)
    settings = wish.settings(board)
    code = tuple((board.colors - 1 - slot) % board.colors for slot in range(board.pegs))
    # Every peg is drawn, and for the audit every answer is wrong.
    rows = (Row(code, Feedback(0, board.pegs), LONG_ID, 10**6, True),) * (settings.last_row - 1)
    if ending:
        rows += rows[:1]
    elif mode is BOT:
        rows += (replace(rows[0], feedback=None),)
    game = Game(
        settings,
        LONG_ID,
        code,
        rows,
        ending,
        revision=10**6,
        id=LONG_ID,
        par=9,
        hinted=True,
        server=1,
    )
    draft = replace(Draft.of(code), answer=Feedback(1, board.pegs - 1))
    return View(game.visible(), 1, draft, theme, theme, streak=1000)


def components(screen):
    return Layout(screen).to_components()


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_fullest_board_fits(board):
    for mode in MODES.values():
        for theme in themes().values():
            running = fullest(board, mode, theme, tries=0)
            ending = Ending.WRONG_ANSWERS if mode is BOT else Ending.CRACKED
            ended = fullest(board, mode, theme, 0, ending)
            screens = (
                draw(running),
                own_board(running, 16),
                give_up_question(running),
                draw(ended, 16),
            )
            for screen in screens:
                limits.check_message(components(screen))


@pytest.mark.parametrize(
    "mode", [mode for mode in MODES.values() if mode is not BOT], ids=lambda mode: mode.name
)
@pytest.mark.parametrize("ending", [None, Ending.CRACKED, Ending.OUT_OF_TRIES])
def test_a_whole_default_board_stays_under_200_nodes(mode, ending):
    view = fullest(Board(), mode, themes()["classic"], None, ending)
    for screen in (draw(view), own_board(view)):
        assert sum(map(limits.markdown_nodes, limits.texts(components(screen)))) < 200


@pytest.mark.parametrize("theme", themes().values(), ids=themes())
def test_help_fits_even_if_nodes_count_per_message(theme):
    for page in (RULES, COMMANDS):
        drawn = components(help_page(theme, page))
        limits.check_message(drawn)
        assert sum(map(limits.markdown_nodes, limits.texts(drawn))) < 200


async def test_every_form_fits():
    for board in BOARDS:
        game = fullest(board, HOST, themes()["classic"], 30).game
        typed = (form(game) for form in (forms.guess_form, forms.answer_form, forms.secret_form))
        for form in (*typed, forms.host_form(game.settings, LONG_ID)):
            limits.check_modal(modal(form).to_dict())
