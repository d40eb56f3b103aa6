"""The one scheduler. What falls due is read from the store, so a restart forgets nothing."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import tasks

from ..service import upkeep
from ..service.daily_cards import Post
from ..service.service import LOOK_AHEAD
from ..store.database import NotSaved
from ..store.messages import Item
from ..store.schedule import Shards
from .boundary import Boundary
from .errors import FAILURES, describe
from .gate import Gate

log = logging.getLogger(__name__)

SHORTEST_SLEEP = 0.1  # seconds between two rounds, in which another process can take the database
LONGEST_QUEUE = 0.5  # seconds of waiting at the gate, beyond which only urgent messages are added
SERVERS_CHECKED_EVERY = 60 * 60


class Scheduler:
    def __init__(self, client: discord.AutoShardedClient, boundary: Boundary, gate: Gate) -> None:
        self._client, self._boundary, self._gate = client, boundary, gate
        self._service, self._publisher = boundary.service, boundary.publisher
        self._next_at = 0.0
        self._loops: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._loops.append(self._tick.start())
        self.every(SERVERS_CHECKED_EVERY, "the list of servers", self._check_servers)

    def every(self, seconds: float, name: str, job: Callable[[], Awaitable[None]]) -> None:
        """Run the job now, and again that long after each run."""

        async def repeat() -> None:
            while True:
                await _logging_failures(job(), name)
                await asyncio.sleep(seconds)

        self._loops.append(asyncio.create_task(repeat()))

    def stop(self) -> None:
        """What has been taken from the store is still sent."""
        for loop in self._loops:
            loop.cancel()

    @tasks.loop(seconds=LOOK_AHEAD)
    async def _tick(self) -> None:
        began = time.monotonic()
        await self._client.wait_until_ready()  # until then, it does not know its servers
        self._next_at = self._service.clock() + LOOK_AHEAD
        await asyncio.shield(self._spawn(self._round(), "a round"))
        wait = min(max(self._next_at - self._service.clock(), SHORTEST_SLEEP), LOOK_AHEAD)
        self._tick.change_interval(seconds=time.monotonic() - began + wait)

    async def _round(self) -> None:
        client, crowded = self._client, self._gate.wait > LONGEST_QUEUE
        shards = Shards(client.shard_count or 1, list(client.shard_ids or client.shards or [0]))
        deadline = await self._service.expire()
        due = await upkeep.take_due(self._service, shards, self._is_member, urgent_only=crowded)
        self._next_at = min(deadline, due.next_at)
        for post in due.posts:
            self._spawn(self._post(post), f"the daily of server={post.server}")
        for item in due.redraws:
            self._spawn(self._redraw(item), "a redraw")
        for spent in due.spent:
            self._spawn(self._publisher.discard(spent), "a deletion")

    def _spawn(self, work: Awaitable[None], name: str) -> asyncio.Task[None]:
        task = asyncio.create_task(_logging_failures(work, name))
        self._boundary.finish_before_stopping(task)
        return task

    def _is_member(self, server: int) -> bool:
        guild = self._client.get_guild(server)
        return guild is not None and not guild.unavailable

    async def _post(self, post: Post) -> None:
        if guild := self._client.get_guild(post.server):
            await self._publisher.post_daily(post, guild)

    async def _redraw(self, item: Item) -> None:
        await self._publisher.refresh(item)
        await upkeep.redrawn(self._service, item)

    async def _check_servers(self) -> None:
        # Asked of Discord: the gateway tells only of this process's shards, and can be behind.
        servers = self._client.fetch_guilds(limit=None, with_counts=False)
        await upkeep.erase_deserted(self._service, [guild.id async for guild in servers])


async def _logging_failures(work: Awaitable[None], name: str) -> None:
    try:
        with suppress(NotSaved):  # which the store has logged
            await work
    except FAILURES as failure:
        log.warning("Discord failed on %s: %s", name, describe(failure))
    except Exception:
        log.exception("Failed on %s", name)
