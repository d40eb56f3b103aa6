"""A place's data goes only when the bot is known not to be in it, and nobody plays there."""

import shutil
from pathlib import Path

import pytest

from bot.service.upkeep import KEPT_AFTER_REMOVAL
from bot.store.opening import open_database
from tests.support.loopback.guests import FOREIGN_SERVER
from tests.support.loopback.server import SERVERS
from tests.support.loopback.waiting import until

SERVERS_WITH_GAMES = "SELECT DISTINCT server FROM games ORDER BY server"


def a_month_passes(stage):
    stage.sql("UPDATE servers SET left_at = left_at - ?", KEPT_AFTER_REMOVAL + 60)


async def test_a_server_that_was_invited_back_is_kept_whichever_shard_starts_first(stage, bot):
    gone, back = SERVERS[2], SERVERS[1]
    for server in (gone, back):
        await stage.player(server).run("new")
    await bot.stop()
    stage.gateway.servers = [SERVERS[0]]
    bot = await stage.start()
    await until(lambda: stage.sql("SELECT id FROM servers WHERE left_at IS NULL")[1:] == [])
    await bot.stop()
    a_month_passes(stage)
    stage.gateway.servers = [*range(1, 300), SERVERS[0], back]  # on the list's second page
    unlisted = stage.faults.hold("list_servers")
    await stage.start("--shard-count", 2, "--shard-ids", 0)
    await stage.player(SERVERS[0]).run("help")
    await until(lambda: unlisted.hits)
    assert stage.sql(SERVERS_WITH_GAMES) == [(back,), (gone,)]
    unlisted.release()
    await until(lambda: stage.sql("SELECT count(*) FROM servers WHERE left_at") == [(0,)])
    assert stage.sql(SERVERS_WITH_GAMES) == [(back,)]


async def test_a_server_with_only_the_commands_is_kept_while_it_plays(stage, bot):
    playing, quiet = FOREIGN_SERVER, FOREIGN_SERVER + 1
    for server in (playing, quiet):
        await stage.player(server).run("new")
    a_month_passes(stage)
    await stage.player(playing).run("new")
    await bot.stop()
    await stage.start()
    await until(lambda: stage.sql("SELECT 1 FROM servers WHERE id = ?", quiet) == [])
    assert stage.sql("SELECT server FROM games") == [(playing,)] * 2


@pytest.mark.parametrize("row", ["DELETE FROM servers", "UPDATE servers SET left_at = 1"])
async def test_an_upgrade_counts_the_play_that_the_release_did_not(stage, row):
    shutil.copy(Path(__file__).parents[1] / "releases/1.1.0/games.db", stage.database)
    stage.sql(row)
    open_database(stage.database).close()
    ((server, last_move),) = stage.sql("SELECT server, max(moved_at) FROM games")
    assert stage.sql("SELECT * FROM servers") in ([(server, None)], [(server, last_move)])
