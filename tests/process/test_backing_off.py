"""A bot that cannot stay connected must not use up its logins."""

from tests.support.loopback.gateway import INVALID_SHARD, UNKNOWN_ERROR
from tests.support.loopback.waiting import until


async def test_failed_starts_make_the_next_wait_until_the_setting_is_corrected(stage):
    stage.gateway.closes_with = INVALID_SHARD
    for _ in range(2):
        failed = await stage.launch("run", "--shard-count", 1)
        assert await failed.exited() == 1
        assert "--shard-count" in failed.log
    ((record,),) = stage.sql("SELECT value FROM kept WHERE name = 'failed starts 0'")
    much_later = record.replace(b", 2, ", b", 10, ")
    stage.sql("UPDATE kept SET value = ? WHERE value = ?", much_later, record)
    waiting = await stage.launch("run", "--shard-count", 1)
    await until(lambda: "last 10 starts failed" in waiting.log)
    await waiting.stop()
    assert stage.discord.requests["log_in"] == 2
    stage.gateway.closes_with = None
    assert "starts failed" not in (await stage.start()).log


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
