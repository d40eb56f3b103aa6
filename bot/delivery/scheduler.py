"""The one scheduler. What falls due is read from the store, so a restart forgets nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from ..service import upkeep
from ..service.service import LOOK_AHEAD
from ..store.database import NotSaved
from ..store.messages import Item
from ..store.schedule import Shards
from .boundary import Boundary
from .errors import FAILURES, describe
from .gate import Gate
from .permissions import why_no_post

T = TypeVar("T")
log = logging.getLogger(__name__)

SHORTEST_SLEEP = 0.1  # seconds between two rounds, in which another process can take the database
LONGEST_QUEUE = 0.5  # seconds of waiting at the gate, beyond which only urgent messages are added
SERVERS_CHECKED_EVERY = 60 * 60


class Scheduler:
    """Runs the background loops: deadlines, daily posts, redraws, deletions and clean-up."""

    def __init__(self, client: discord.AutoShardedClient, boundary: Boundary, gate: Gate) -> None:
        self._client, self._boundary, self._gate = client, boundary, gate
        self._service, self._publisher = boundary.service, boundary.publisher
        self.sleep: Callable[[float], Awaitable[None]] = asyncio.sleep  # a simulator sets its own
        self._loops: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self.every(LOOK_AHEAD, "a round", self._tick)
        self.every(SERVERS_CHECKED_EVERY, "the list of servers", self._check_servers)

    def every(self, seconds: float, name: str, job: Callable[[], Awaitable[float | None]]) -> None:
        """Run the job now, and that long after each run, unless it returns a shorter wait."""

        async def repeat() -> None:
            while True:
                sooner = await _logging_failures(job(), name)
                await self.sleep(min(sooner or seconds, seconds))

        self._loops.append(asyncio.create_task(repeat()))

    def stop(self) -> None:
        """Stop the loops. Work that is already taken from the store is still sent."""
        for loop in self._loops:
            loop.cancel()

    async def _tick(self) -> float | None:
        await self._client.wait_until_ready()  # until then, it does not know its servers
        return await asyncio.shield(self._spawn(self._round(), "a round"))

    async def _round(self) -> float:
        """End what is overdue, and send what is due. Returns the seconds until more is due."""
        client, crowded = self._client, self._gate.wait > LONGEST_QUEUE
        shards = Shards(client.shard_count or 1, list(client.shard_ids or client.shards or [0]))
        deadline = await self._service.expire()
        due = await upkeep.take_due(self._service, shards, self._may_post, urgent_only=crowded)
        for post in due.posts:
            self._spawn(self._publisher.post_daily(post), f"the daily of server={post.server}")
        for item in due.redraws:
            self._spawn(self._redraw(item), "a redraw")
        for spent in due.spent:
            self._spawn(self._publisher.discard(spent), "a deletion")
        return max(min(deadline, due.next_at) - self._service.clock(), SHORTEST_SLEEP)

    def _spawn(self, work: Awaitable[T], name: str) -> asyncio.Task[T | None]:
        task = asyncio.create_task(_logging_failures(work, name))
        self._boundary.finish_before_stopping(task)
        return task

    def _may_post(self, server: int, channel: int) -> bool:
        return why_no_post(self._client.get_guild(server), channel) is None

    async def _redraw(self, item: Item) -> None:
        await self._publisher.refresh(item)
        await upkeep.redrawn(self._service, item)

    async def _check_servers(self) -> None:
        # Asked of Discord: the gateway tells only of this process's shards, and can be behind.
        servers = self._client.fetch_guilds(limit=None, with_counts=False)
        await upkeep.erase_deserted(self._service, [guild.id async for guild in servers])


async def _logging_failures(work: Awaitable[T], name: str) -> T | None:
    try:
        return await work
    except NotSaved:
        pass  # the store has logged it
    except FAILURES as failure:
        log.warning("Discord failed on %s: %s", name, describe(failure))
    except Exception:
        log.exception("Failed on %s", name)
    return None
