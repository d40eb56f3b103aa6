"""Every screen, at its fullest, fits Discord's limits."""

import pytest

from bot.delivery.components import modal, payload
from bot.engine.board import BOARDS, Board
from bot.engine.game import Ending
from bot.engine.modes import MODES
from bot.render.help import COMMANDS, RULES, help_page
from bot.render.modes import screens_of
from bot.render.samples import boards, samples
from bot.render.voice import bar
from tests.render import fullest
from tests.support import limits

VOICES = fullest.voices()
in_every_theme = pytest.mark.parametrize("say", VOICES.values(), ids=VOICES)


def check(screen):
    components = payload(screen)["components"]
    limits.check_message(components)
    assert "None" not in "".join(screen.lines)
    return sum(map(limits.markdown_nodes, limits.texts(components)))


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_fullest_board_fits(board):
    for mode in MODES.values():
        for say in VOICES.values():
            for screen in boards(board, mode, say).values():
                check(screen)


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if not mode.bot_guesses])
@pytest.mark.parametrize("ending", [None, Ending.CRACKED, Ending.OUT_OF_TRIES])
@in_every_theme
def test_a_whole_default_board_stays_under_200_nodes(mode, ending, say):
    view = fullest.view(Board(), MODES[mode], None, ending)
    assert check(screens_of(view.game.mode).board(view, say)) < 200
    assert check(screens_of(view.game.mode).own_board(view, say)) < 200


@in_every_theme
def test_every_sample_fits(say):
    for _, screen in samples(say):
        check(screen)


@in_every_theme
def test_help_fits_even_if_nodes_count_per_message(say):
    assert all(check(help_page(say, page)) < 200 for page in (RULES, COMMANDS))


@in_every_theme
async def test_every_form_fits(say):
    for board in BOARDS:
        for form in fullest.typed_forms(board, say):
            limits.check_modal(modal(form).to_dict())


def test_a_bar_is_empty_or_full_only_at_the_very_ends():
    assert [bar(share).count("▰") for share in (0, 0.01, 0.5, 0.97, 1)] == [0, 1, 4, 7, 8]
