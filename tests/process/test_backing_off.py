"""A bot that cannot stay connected must not use up its logins."""

from tests.support.loopback.gateway import UNKNOWN_ERROR
from tests.support.loopback.waiting import until


async def test_with_few_logins_left_a_start_waits_before_it_uses_one(stage):
    stage.gateway.logins_left = 104
    waiting = await stage.launch("run", "--shard-count", 2)
    await until(lambda: "Only 104 logins are left today; waiting 1800 s" in waiting.log)
    await waiting.stop()
    assert not stage.gateway.connections


async def test_a_gateway_that_keeps_closing_is_tried_ever_more_slowly_until_it_works(stage, bot):
    stage.gateway.closes_with = UNKNOWN_ERROR
    await stage.gateway.close(UNKNOWN_ERROR)
    await until(lambda: "next try in 2 s" in bot.log)
    assert stage.gateway.connections <= 6
    stage.gateway.closes_with = None
    await until(stage.gateway.connected)
    assert (await stage.player().run("new")).entered == ""
    stage.gateway.drop()
    await until(lambda: "next try in" in bot.log.partition("next try in 2 s")[2])
    await bot.stop()
