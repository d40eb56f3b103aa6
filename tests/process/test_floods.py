import asyncio
import signal

from bot.service.limits import ACTIONS_AT_ONCE, SEARCHES_AT_ONCE
from tests.support.loopback.games import begin
from tests.support.loopback.waiting import acknowledged, until

SLOWED = "That is a lot"


async def test_a_burst_of_60_actions_passes(stage, bot, alice):
    board, _ = await begin(stage, alice)
    presses = [alice.press(board, label) for label in ["R", "Back"] * 29 + ["G", "Y"]]
    await acknowledged(*presses)
    await bot.stop()
    assert board.entered == "GY"
    assert not any(press.told for press in presses)


async def test_a_flood_is_slowed_politely_while_another_player_plays(stage, bot, alice):
    bob = stage.player()
    _, (code, *_) = await begin(stage, bob)
    flood = [alice.run("help") for _ in range(3 * ACTIONS_AT_ONCE)]
    assert (await bob.run("guess", code=code)).guesses == [code]
    await asyncio.gather(*flood)
    slowed = [action for action in flood if SLOWED in action.told]
    assert slowed
    assert all("please" in action.told for action in slowed)
    assert not set(slowed) & set(flood[:ACTIONS_AT_ONCE])


async def test_one_players_large_searches_are_limited_and_anothers_goes_ahead(stage, bot, alice):
    bob, flood = stage.player(), []
    large = {"mode": "bot", "pegs": 6, "colors": 10, "level": "casual"}
    bot.signal(signal.SIGSTOP)  # so that they all reach it together
    for _ in range(SEARCHES_AT_ONCE + 20):
        alice.channel = stage.discord.snowflake()
        flood.append(alice.run("new", **large))
    last = bob.run("new", **large)
    await until(stage.gateway.sessions[0].link.outbox.empty)
    bot.signal(signal.SIGCONT)
    await asyncio.gather(*flood)
    assert not any(action.told for action in flood[:SEARCHES_AT_ONCE])
    assert any(SLOWED in action.told for action in flood)
    started_before = stage.sql("SELECT id FROM games WHERE id < ?", (await last).game)
    assert len(started_before) < SEARCHES_AT_ONCE - 1
