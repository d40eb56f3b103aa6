"""Spaces out logins: Discord resets a token after 1,000 of them in a day."""

import asyncio
import logging
import time

import discord

from ..client import MastermindBot
from ..delivery.internals import pace_reconnections

log = logging.getLogger(__name__)

FREE_RECONNECTIONS = 3  # in a row, after the first, with no wait: a brief outage costs no delay
SPARE_LOGINS = 100  # for the processes that are running, should they lose their sessions
STEADY = 300  # seconds after which a connection counts as having worked


def wait_to_log_in(limits: discord.SessionStartLimits, shards: int) -> float:
    """Seconds to wait. Once half of the day's logins are used, the rest are spread evenly."""
    if limits.remaining - shards >= limits.total / 2:
        return 0
    starts_left = max(1, (limits.remaining - SPARE_LOGINS) // shards)
    return limits.reset_after / 1000 / starts_left


class Pace:
    """The backoff for one shard: it grows with each connection in a row that did not last."""

    def __init__(self, shard: int, shards: int) -> None:
        self._shard, self._shards = shard, shards
        self._in_a_row, self._connected_at = 0, time.monotonic()

    def next_wait(self) -> int:
        """Count a lost connection, and return the seconds to wait before the next try."""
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
    """The bot, with waits before logins and reconnections to stay within Discord's limit."""

    async def connect(self, *, reconnect: bool = True) -> None:
        self._paces: dict[int, Pace] = {}
        # Ask Discord for the count, since a process in a crash loop cannot keep its own.
        limits = await self.fetch_session_start_limits()
        if seconds := wait_to_log_in(limits, self._shards):
            log.warning("Only %d logins are left today; waiting %d s", limits.remaining, seconds)
            await asyncio.sleep(seconds)
        await super().connect(reconnect=reconnect)

    async def on_shard_disconnect(self, shard: int) -> None:
        """Pacing starts at a shard's first disconnect, whose reconnection is not delayed."""
        if shard not in self._paces:
            self._paces[shard] = Pace(shard, self._shards)
            pace_reconnections(self.shards[shard], self._paces[shard].next_wait)

    @property
    def _shards(self) -> int:
        return len(self.shard_ids or range(self.shard_count or 1))
