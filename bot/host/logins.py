"""Spaces out logins: Discord resets a token after 1,000 of them in a day."""

import asyncio
import logging
import time
from collections.abc import Callable

import discord
import yarl
from discord.shard import EventItem, EventType

from ..client import MastermindBot

log = logging.getLogger(__name__)

FREE_RECONNECTIONS = 4  # in a row: a network that stumbles costs no wait
SPARE_LOGINS = 100  # for the processes that are running, should they lose their sessions
STEADY = 300  # seconds after which a connection counts as having worked


def wait_to_log_in(limits: discord.SessionStartLimits, shards: int) -> float:
    """Seconds. Once half of the day's logins are used, the rest are spread until the reset."""
    if limits.remaining - shards >= limits.total / 2:
        return 0
    starts_left = max(1, (limits.remaining - SPARE_LOGINS) // shards)
    return limits.reset_after / 1000 / starts_left


class Pace:
    """One shard's run of connections that did not last."""

    def __init__(self, shard: int, shards: int) -> None:
        self._shard, self._shards = shard, shards
        self._in_a_row, self._connected_at = 0, time.monotonic()

    def next_wait(self) -> int:
        now = time.monotonic()
        self._in_a_row = self._in_a_row + 1 if now - self._connected_at < STEADY else 1
        failures = self._in_a_row - FREE_RECONNECTIONS
        # Each shard logs in for itself, so many must wait longer to stay under 400 a day.
        seconds = min(1 << failures, max(900, 225 * self._shards)) if failures > 0 else 0
        self._connected_at = now + seconds
        if seconds:
            log.warning("Shard %d keeps losing the gateway; next try in %d s", self._shard, seconds)
        return seconds


class PacedBot(MastermindBot):
    """discord.py resumes a closed gateway at once, however often, and has no hook before it."""

    async def launch_shards(self) -> None:
        self._paces: dict[int, Pace] = {}
        # Discord's own count, since a process that is killed again and again can keep none.
        limits = await self.fetch_session_start_limits()
        if seconds := wait_to_log_in(limits, len(self.shard_ids or range(self.shard_count or 1))):
            log.warning("Only %d logins are left today; waiting %d s", limits.remaining, seconds)
            await asyncio.sleep(seconds)
        await super().launch_shards()

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        if shard_id in self._paces:  # it calls itself until the first connection is made
            await asyncio.sleep(self._paces[shard_id].next_wait())
            await super().launch_shard(gateway, shard_id, initial=initial)
            return
        pace = self._paces[shard_id] = Pace(shard_id, len(self._connection.shard_ids))
        await super().launch_shard(gateway, shard_id, initial=initial)
        shard = self.shards[shard_id]._parent
        shard._queue_put = _paced(shard._queue_put, pace)


def _paced(request: Callable[[EventItem], None], pace: Pace) -> Callable[[EventItem], None]:
    """Hold back a shard's requests to connect again. Other shards' are served meanwhile."""

    def later(item: EventItem) -> None:
        again = item.type in (EventType.resume, EventType.identify, EventType.reconnect)
        asyncio.get_running_loop().call_later(pace.next_wait() if again else 0, request, item)

    return later
