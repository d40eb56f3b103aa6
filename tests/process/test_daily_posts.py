"""Scheduled posts, which are most of what the bot sends on its own token."""

import asyncio

import pytest

from bot.store.wal import has_wal_bug
from tests.support.loopback.games import begin
from tests.support.loopback.server import SERVERS
from tests.support.loopback.waiting import until

needs_two_writers = pytest.mark.skipif(has_wal_bug(), reason="This SQLite allows one writer")


def start_shard(stage, shard):
    return stage.start("--shard-count", 2, "--shard-ids", shard, shards=(shard,))


def posted(stage):
    return sorted(message.channel for message in stage.discord.messages.values())


@needs_two_writers
async def test_a_card_is_posted_once_by_the_process_that_has_its_server(stage):
    stage.schedule_cards(2)
    first = await start_shard(stage, 0)
    await until(lambda: stage.discord.public(1))
    await first.stop()
    assert stage.sql("SELECT server FROM daily_plans WHERE post_at = 1") == [(SERVERS[1],)]
    await asyncio.gather(start_shard(stage, 0), start_shard(stage, 1))
    await until(lambda: stage.discord.public(2))
    assert stage.discord.requests["post_in_channel"] == 2


@needs_two_writers
async def test_two_processes_stay_under_the_global_limit_together(stage):
    channels = stage.schedule_cards(120)
    await asyncio.gather(start_shard(stage, 0), start_shard(stage, 1))
    await until(lambda: posted(stage) == list(channels))
    assert not stage.discord.refusals


async def test_a_post_that_hangs_holds_up_no_other(stage):
    channels, hung = stage.schedule_cards(30), stage.faults.hold("post_in_channel", times=1)
    await stage.start()
    await until(lambda: len(posted(stage)) == len(channels) - 1)
    hung.release()
    await until(lambda: posted(stage) == list(channels))


async def test_play_goes_on_during_a_global_429_and_every_card_goes_out_after_it(stage):
    channels = stage.schedule_cards(60)
    await stage.start()
    await until(lambda: posted(stage))
    stage.discord.limit.block(2)
    await until(lambda: stage.discord.refusals[429])
    board, _ = await begin(stage, stage.player())
    await until(lambda: posted(stage) == [*channels, board.channel])
    assert stage.discord.refusals[429] < 10  # those that were already on their way


async def test_a_stop_amid_the_posts_loses_and_repeats_none(stage):
    channels = stage.schedule_cards(80)
    bot = await stage.start()
    await until(lambda: posted(stage))
    await bot.stop()
    assert len(posted(stage)) < len(channels)
    await stage.start()
    await until(lambda: posted(stage) == list(channels))
