import asyncio

import pytest

from bot.cli import NEEDS_A_PERSON
from bot.config import CannotStart
from bot.host.shards import claiming
from bot.store.wal import has_wal_bug
from tests.support.loopback.crowd import Crowd
from tests.support.loopback.server import SERVERS

TWO_WRITERS = pytest.mark.skipif(has_wal_bug(), reason="This SQLite allows one writer")


def start_half(stage, first, second):
    options = ("--shard-count", 4, "--shard-ids", f"{first},{second}")
    return stage.start(*options, shards=(first, second))


async def test_a_second_run_on_the_same_file_refuses_to_start(stage, bot, alice):
    (stage.folder / "link.db").symlink_to(stage.database)
    second = await stage.launch("run", MASTERMIND_DB="link.db")
    assert await second.exited() == NEEDS_A_PERSON
    (line,) = second.log.splitlines()
    assert "already serving" in line
    assert stage.discord.requests["log_in"] == 1
    assert (await alice.run("new")).entered == ""


@TWO_WRITERS
@pytest.mark.parametrize(
    ("count", "shards"), [(None, None), (4, None), (4, [1, 2]), (2, [1]), (8, [5]), (3, [2])]
)
def test_shards_overlap_when_they_could_hold_the_same_server(tmp_path, count, shards):
    path = tmp_path / "games.db"
    with (
        claiming(path, 4, [0, 1]),
        claiming(path, 8, [2, 7]),
        pytest.raises(CannotStart) as refusal,
    ):
        claiming(path, count, shards).__enter__()
    assert "already serving" in str(refusal.value)
    with claiming(path, count, shards):
        pass


async def test_it_takes_as_many_shards_as_discord_recommends(stage):
    stage.discord.recommended_shards = 3
    await stage.start(shards=(0, 1, 2))
    for server in (*SERVERS[:3], None):
        assert (await stage.player(server).run("new")).entered == ""
    assert [identify["shard"] for identify in stage.gateway.identified] == [[0, 3], [1, 3], [2, 3]]


@TWO_WRITERS
async def test_two_processes_share_four_shards_and_one_new_database(stage):
    halves = await asyncio.gather(start_half(stage, 0, 1), start_half(stage, 2, 3))
    async with Crowd(stage).playing(seats=24) as crowd:
        await crowd.play(300)
    for half in halves:
        await half.stop()
        assert " saved in " in half.log
    assert crowd.audit() == crowd.moves
    assert len(list(stage.folder.glob("games.db-backups/*-daily.db"))) == 1
    assert stage.sql("SELECT count(DISTINCT server) FROM games") == [(len(SERVERS),)]


@TWO_WRITERS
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
