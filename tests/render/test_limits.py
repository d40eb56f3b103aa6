"""Every screen, at its fullest, fits Discord's limits."""

from itertools import chain

import pytest

from bot.delivery.components import modal, payload
from bot.engine.board import BOARDS, Board
from bot.engine.game import Ending
from bot.engine.modes import MODES
from bot.render import samples as posted
from bot.render.help import COMMANDS, RULES, help_page
from bot.render.modes import screens_of
from bot.render.voice import bar
from tests.render import fullest
from tests.render.samples import boards, samples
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


@pytest.mark.parametrize("theme", ["letters", "classic"])  # with and without uploaded pegs
def test_what_the_doctor_posts_comes_as_close_to_each_limit_as_any_screen(theme):
    say = VOICES[theme]

    def measures(screens):
        messages = [payload(screen)["components"] for screen in screens]
        buttons = [button for message in messages for button in limits.buttons(message)]
        extremes = (
            max(map(limits.size, messages)),
            max(len(list(limits.buttons(message))) for message in messages),
            max(len(button["custom_id"]) for button in buttons),
        )
        emoji = (button["emoji"] for button in buttons if "emoji" in button)
        return extremes, {one["name"] for one in emoji if "id" not in one}

    fullest_boards = (boards(posted.LARGEST, mode, say).values() for mode in MODES.values())
    every = [*(screen for _, screen in samples(say)), *chain(*fullest_boards)]
    sent, sent_emoji = measures(screen for _, screen in posted.samples(say))
    most, all_emoji = measures(every)
    assert all(ours >= 0.95 * any_screens for ours, any_screens in zip(sent, most, strict=True))
    assert sent_emoji >= all_emoji
    for _, screen in posted.samples(say):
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
