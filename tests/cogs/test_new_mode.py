"""A mode that is one row of rules, with every other default, can be played through the bot."""

import pytest

from bot.engine.modes import MODES, Ladder, Mode
from bot.engine.text.phrases import phrase
from tests.support.world import MINUTE


@pytest.fixture
def start(world, monkeypatch):
    async def start(**rules):
        words = {"label": phrase("Sprint"), "pitch": phrase("Sprint: think fast")}
        monkeypatch.setitem(MODES, "sprint", Mode("sprint", **words, **rules))
        ways = await world.alice.press(await world.alice.run("help"), "All games")
        return await world.alice.press(ways, "Sprint")

    return start


async def test_it_is_practice_and_a_win_shows_no_points(world, start):
    won = await world.alice.crack(await start(), 2)
    assert "Congratulations" in won.text
    assert "Unranked" in won.text and "point" not in won.text
    assert "**Practice** won 1 of 1" in (await world.alice.run("stats")).text
    assert "Sprint" in (await world.alice.press(won, "Play again")).text


async def test_on_a_ranked_ladder_a_win_earns_points(world, start):
    won = await world.alice.crack(await start(ladder=Ladder.SOLO))
    assert "**100 points**" in won.text and "Unranked" not in won.text


async def test_a_short_idle_limit_is_shown_renewed_by_a_guess_and_ends_the_game(world, start):
    board = await start(idle=10 * MINUTE)
    assert f"<t:{world.now + 10 * MINUTE:.0f}:R>" in board.text
    await world.idle(9 * MINUTE)
    board = await world.alice.miss(board)
    assert f"<t:{world.now + 10 * MINUTE:.0f}:R>" in board.text
    await world.idle(10 * MINUTE)
    assert "Time is up" in board.text


async def test_a_long_idle_limit_is_not_shown(start):
    assert "<t:" not in (await start()).text
