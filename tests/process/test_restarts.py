import signal

import pytest

from tests.support.loopback.crowd import Crowd
from tests.support.loopback.games import begin, boards
from tests.support.loopback.kills import kill_repeatedly
from tests.support.loopback.waiting import until


async def test_sigkill_under_load_loses_no_move_and_plays_none_twice(stage):
    crowd = await kill_repeatedly(stage, kills=5, seats=12, seed=1)
    assert crowd.cut_off
    assert sum(party.audit() for party in crowd.parties)
    assert crowd.audit() >= crowd.moves


async def test_a_half_entered_row_and_an_open_form_outlive_sigkill(stage, bot, alice):
    board, (first, second, *_) = await begin(stage, alice)
    await alice.enter(board, first[:2])
    await (opened := alice.press(board, "Type"))
    await bot.kill()
    await stage.start()
    await alice.enter(board, first[2:])
    await alice.press(board, "Submit")
    await alice.fill_in(opened, second)
    assert board.guesses == stage.stored(board.game) == [first, second]


async def test_a_move_saved_but_never_answered_is_not_played_again_after_sigkill(stage, bot, alice):
    board, (first, second, *_) = await begin(stage, alice)
    held = stage.faults.hold("callback", times=1)
    cut_off = alice.run("guess", code=first)
    await until(lambda: stage.stored(board.game) and held.hits)
    await bot.kill()
    await stage.start()
    stage.discord.deliver(cut_off)
    assert (await alice.run("guess", code=second)).guesses == [first, second]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
async def test_a_signal_to_stop_finishes_what_is_in_flight_and_exits_0(stage, bot, alice, number):
    board, (code, *_) = await begin(stage, alice)
    held = stage.faults.hold("callback")
    alice.run("guess", code=code)
    await until(lambda: held.hits)
    bot.signal(number)
    await until(lambda: "Stopping" in bot.log)
    held.release()
    assert await bot.exited() == 0
    assert boards(stage, alice) == [stage.stored(board.game)] == [[code]]
    assert not stage.database.with_name("games.db-wal").exists()


async def test_sigterm_under_load_answers_every_move_that_it_saved(stage, bot):
    stage.faults.latency = 0.02
    async with Crowd(stage).playing(seats=12) as crowd:
        await crowd.play(30)
        async with crowd.outage():
            await bot.stop()
            await until(lambda: crowd.audit() == crowd.moves)
            await stage.start()
        await crowd.play(12)
    assert crowd.audit() >= crowd.moves


async def test_sigterm_while_discord_keeps_the_bot_waiting_exits_0(stage):
    held = stage.faults.hold("log_in")
    bot = await stage.launch("run")
    await until(lambda: held.hits)
    bot.signal(signal.SIGTERM)
    assert await bot.exited() == 0


async def test_sigterm_while_the_gateway_is_down_exits_0(stage, bot, alice):
    await alice.run("new")
    stage.gateway.open.clear()
    stage.gateway.drop()
    await until(lambda: stage.gateway.connections > 1)
    bot.signal(signal.SIGTERM)
    assert await bot.exited() == 0


async def test_a_dropped_gateway_resumes_and_plays_what_it_missed(stage, alice):
    board, (code, *_) = await begin(stage, alice)
    stage.gateway.drop()
    assert (await alice.run("guess", code=code)).guesses == stage.stored(board.game) == [code]
    assert (stage.gateway.resumed, len(stage.gateway.identified)) == (1, 1)


async def test_a_gateway_dropped_again_and_again_under_load_costs_no_move(stage, bot):
    async with Crowd(stage).playing(seats=12) as crowd:
        for _ in range(3):
            await crowd.play(20)
            await until(stage.gateway.connected)
            stage.gateway.drop()
        await crowd.play(20)
    assert crowd.audit() == crowd.moves
    assert stage.gateway.resumed == 3


async def test_a_session_that_cannot_be_resumed_is_replaced(stage, alice):
    board, (code, *_) = await begin(stage, alice)
    stage.gateway.drop()
    stage.gateway.sessions.clear()
    await until(stage.gateway.connected)
    assert (await alice.run("guess", code=code)).guesses == stage.stored(board.game) == [code]
    assert len(stage.gateway.identified) == 2
