import asyncio

import pytest

from bot.store.opening import open_database
from bot.store.wal import has_wal_bug
from tests.support.loopback.server import SERVERS
from tests.support.loopback.waiting import until


@pytest.mark.skipif(has_wal_bug(), reason="This SQLite allows one writer")
async def test_a_card_is_posted_once_by_the_process_that_has_its_server(stage):
    def start(shard):
        return stage.start("--shard-count", 2, "--shard-ids", shard, shards=(shard,))

    open_database(stage.database).close()
    for channel, server in enumerate(SERVERS[:2], 1):
        stage.sql("INSERT INTO daily_plans VALUES (?, 'UTC', 0, 0, 1, ?, 1)", server, channel)
    first = await start(0)
    await until(lambda: stage.discord.public(1))
    await first.stop()
    assert stage.sql("SELECT server FROM daily_plans WHERE post_at = 1") == [(SERVERS[1],)]
    await asyncio.gather(start(0), start(1))
    await until(lambda: stage.discord.public(2))
    assert stage.discord.requests["post_in_channel"] == 2
