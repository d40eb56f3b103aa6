import asyncio

from tests.support.loopback.crowd import Crowd
from tests.support.loopback.server import SERVERS


def start_half(stage, first, second):
    options = ("--shard-count", 4, "--shard-ids", f"{first},{second}")
    return stage.start(*options, shards=(first, second))


async def test_it_takes_as_many_shards_as_discord_recommends(stage):
    stage.discord.recommended_shards = 3
    await stage.start(shards=(0, 1, 2))
    for server in (*SERVERS[:3], None):
        assert (await stage.player(server).run("new")).entered == ""
    assert [identify["shard"] for identify in stage.gateway.identified] == [[0, 3], [1, 3], [2, 3]]


async def test_two_processes_share_four_shards_and_one_new_database(stage):
    halves = await asyncio.gather(start_half(stage, 0, 1), start_half(stage, 2, 3))
    async with Crowd(stage).playing(seats=24) as crowd:
        await crowd.play(300)
    for half in halves:
        await half.stop()
        assert "Saved" in half.log
    assert crowd.audit() == crowd.moves
    assert stage.sql("SELECT count(DISTINCT server) FROM games") == [(len(SERVERS),)]


async def test_one_process_is_killed_and_restarted_while_the_other_plays_on(stage):
    await start_half(stage, 0, 1)
    other = await start_half(stage, 2, 3)
    survivor, victim = stage.player(SERVERS[0]), stage.player(SERVERS[2])
    await victim.run("new")
    await other.kill()
    await survivor.run("new")
    assert (await survivor.run("guess", code="RGBY")).guesses == ["RGBY"]
    await start_half(stage, 2, 3)
    assert (await victim.run("guess", code="YBGR")).guesses == ["YBGR"]
