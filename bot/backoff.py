"""Spaces out attempts that keep failing: Discord resets a token after 1,000 logins in a day."""

import asyncio
import hashlib
import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import yarl
from discord.shard import EventItem, EventType

from .client import MastermindBot
from .service import hosting
from .service.service import Service
from .store.database import NotSaved

log = logging.getLogger(__name__)

FREE_RECONNECTIONS = 4  # in a row: a network that stumbles costs no wait
STEADY = 300  # seconds after which a connection counts as having worked


def longest_wait(shards: int) -> int:
    """Each shard logs in for itself, so many must wait longer to stay under 400 a day."""
    return max(900, 225 * shards)


def wait_after(failures: int, shards: int) -> int:
    return min(1 << failures, longest_wait(shards)) if failures > 0 else 0


class FailedStarts:
    """Kept in the database, since whatever restarts the process may do so every minute."""

    def __init__(
        self, service: Service, token: str, shard_count: int | None, shard_ids: Sequence[int] | None
    ) -> None:
        shards = list(shard_ids or range(shard_count or 1))
        self._service, self._first, self._shards = service, shards[0], len(shards)
        # So that a corrected token or shard option is tried at once.
        self._tried = hashlib.sha256(repr((token, shard_count, shards)).encode()).hexdigest()[:16]

    async def wait(self) -> None:
        failures, ago = await self._recall()
        if (seconds := wait_after(failures - 1, self._shards) - ago) > 0:
            log.warning("The last %d starts failed; logging in in %.0f s", failures, seconds)
            await asyncio.sleep(seconds)

    async def add_one(self) -> None:
        with suppress(NotSaved):
            failures, _ = await self._recall()
            record = json.dumps([self._tried, failures + 1, self._service.clock()])
            await hosting.note_failed_starts(self._service, self._first, record.encode())

    async def _recall(self) -> tuple[int, float]:
        """How many failed in a row, and the seconds since the last."""
        if record := await hosting.failed_starts(self._service, self._first):
            tried, failures, at = json.loads(record)
            ago = max(0, self._service.clock() - at)  # the clock may have been set back
            if tried == self._tried and ago < 2 * longest_wait(self._shards):
                return failures, ago
        return 0, 0


class Pace:
    """One shard's run of connections that did not last."""

    def __init__(self, shard: int, shards: int) -> None:
        self._shard, self._shards = shard, shards
        self._in_a_row, self._connected_at = 0, time.monotonic()

    def next_wait(self) -> int:
        now = time.monotonic()
        self._in_a_row = self._in_a_row + 1 if now - self._connected_at < STEADY else 1
        seconds = wait_after(self._in_a_row - FREE_RECONNECTIONS, self._shards)
        self._connected_at = now + seconds
        if seconds:
            log.warning("Shard %d keeps losing the gateway; next try in %d s", self._shard, seconds)
        return seconds


class PacedBot(MastermindBot):
    """discord.py resumes a closed gateway at once, however often, and has no hook before it."""

    async def launch_shards(self) -> None:
        self._paces: dict[int, Pace] = {}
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
