"""Every button that a release posted is still understood, unless it has been retired."""

import re

import pytest

from bot.delivery import components
from bot.render.screen import Action
from tests.releases.replay import RELEASES, press, upgrade
from tests.support.world import Form

MESSAGES = [(folder, name) for folder, release in RELEASES.items() for name in release["messages"]]
# What a button gets when it is not understood, or its game or duel is not found.
DEAD_ENDS = ("mm0:unknown", "mm1:unknown:0:0:0", "mm1:submit:9999:1:0", "mm1:card:9999:0:0")
# Actions that a release posted and that no screen draws now. None may get a new meaning.
RETIRED = {"answer", "black", "white", "clear", "next-theme", "forget?", "pad", "pad-back"}


def short(value):
    return getattr(value, "name", value)


async def not_understood(world, folder, name):
    """The message's buttons that get the same answer as a dead end, however that is worded."""

    async def answer(custom_id):
        seen = await press(world, folder, name, custom_id)
        return Form if isinstance(seen, Form) else re.sub(r"mm\d:\S+|\d+", "", seen.text)

    await upgrade(world, folder)
    dead_ends = {await answer(custom_id) for custom_id in DEAD_ENDS}
    buttons = RELEASES[folder]["messages"][name]["buttons"]
    return [custom_id for custom_id in buttons if await answer(custom_id) in dead_ends]


def test_there_is_a_release_to_test_against():
    assert RELEASES


@pytest.mark.parametrize(("folder", "name"), MESSAGES, ids=short)
async def test_every_posted_button_is_still_understood_or_retired(world, folder, name):
    buttons = RELEASES[folder]["messages"][name]["buttons"]
    retired = [custom_id for custom_id in buttons if custom_id.split(":")[1] in RETIRED]
    assert await not_understood(world, folder, name) == retired


def test_no_retired_action_is_used_again():
    declared = {action for family in Action.__subclasses__() for action in family}
    assert declared and declared & RETIRED == set()


async def test_a_retired_button_gets_a_private_note_that_points_to_the_board(world):
    folder = next(iter(RELEASES))
    await upgrade(world, folder)
    for action in (*RETIRED, "secret"):  # which is still the action of a form
        note = await press(world, folder, "bot", f"mm1:{action}:6:1:0")
        assert note.private
        assert "/mastermind board" in note.text


@pytest.mark.parametrize(
    "misread",
    [lambda text: "", lambda text: re.sub(r"^(mm1:[^:]+):\d+", r"\1:777", text)],
    ids=["no id is known", "the wrong game is read"],
)
async def test_broken_decoding_is_noticed(world, monkeypatch, misread):
    decode, folder = components.decode, next(iter(RELEASES))
    monkeypatch.setattr("bot.cogs.router.decode", lambda text: decode(misread(text)))
    buttons = RELEASES[folder]["messages"]["give up"]["buttons"]
    assert await not_understood(world, folder, "give up") == list(buttons)
