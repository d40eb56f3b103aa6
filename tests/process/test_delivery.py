"""A Discord that is slow, or that rejects what it is sent."""

import pytest

from tests.support import limits
from tests.support.loopback.games import begin, boards
from tests.support.loopback.waiting import until


async def test_taps_behind_a_stuck_edit_are_drawn_and_the_last_screen_is_true(stage, bot, alice):
    board, _ = await begin(stage, alice)
    stuck = stage.faults.hold("callback", times=1)
    alice.press(board, "R")
    await until(lambda: stuck.hits)
    for label in "GY":
        alice.press(board, label)
    await until(lambda: board.entered == "RGY")
    stuck.release()  # and so the oldest screen lands last
    await bot.stop()
    assert board.entered == "RGY"


async def test_a_stuck_edit_of_a_channels_board_holds_up_no_later_row(stage, bot, alice):
    board, (first, second, *_) = await begin(stage, alice, mode="coop")
    picker = await alice.press(board, "Make a guess")
    stuck = stage.faults.hold("edit_by_token", times=1)
    for code in (first, second):
        await alice.enter(picker, code)
        await alice.press(picker, "Submit")
    await until(lambda: board.guesses == [first, second])
    stuck.release()
    await bot.stop()
    assert boards(stage, alice) == [[first, second]]


async def test_accepting_on_a_deleted_card_brings_a_new_card_and_the_board(stage, bot, alice):
    bob = stage.beside(alice)
    card = await alice.run("duel", opponent=str(bob.id))
    stage.discord.delete(card)
    await (accepted := bob.press(card, "Accept"))
    await bot.stop()
    assert any(message.button("End") for message in stage.discord.public(alice.channel))
    assert [m.entered for m in accepted.drawn if m.private] == [""]


@pytest.mark.parametrize("way", ["typed", "tapped"])
async def test_a_rejected_board_is_sent_plain_with_discords_reason_logged(stage, bot, alice, way):
    board, (code, *_) = await begin(stage, alice)
    await alice.enter(board, code)
    stage.faults.fail(50035, "callback", times=1)
    board = await (
        alice.run("guess", code=code) if way == "typed" else alice.press(board, "Submit")
    )
    await bot.stop()
    assert board.guesses == [code]
    assert board.button("Submit")
    assert not any("emoji" in button for button in limits.buttons(board.components))
    assert "Refused (HTTP 400, code 50035)" in bot.log
