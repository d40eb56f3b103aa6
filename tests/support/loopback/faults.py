"""What can go wrong between the bot and Discord: errors, delays, and requests held up."""

import asyncio
import math
import random
import time
from collections import deque
from dataclasses import dataclass, field

STATUSES = {
    10003: 404,  # unknown channel
    10008: 404,  # unknown message
    10015: 404,  # unknown webhook
    10062: 404,  # unknown interaction
    40060: 400,  # already acknowledged
    50001: 403,  # missing access
    50013: 403,  # missing permissions
    50027: 401,  # invalid webhook token
    50035: 400,  # invalid form body
    50083: 400,  # archived thread
    50240: 400,  # the entry point command is left out
    200000: 400,  # blocked by AutoMod
}
HANG_UP = 0  # no answer at all: the connection is closed


class Refused(Exception):
    """`error` is one of Discord's own codes, a plain HTTP status, or HANG_UP."""

    def __init__(self, error):
        self.status = STATUSES.get(error, error)
        self.code = error if error in STATUSES else 0


class OverTheLimit(Refused):
    def __init__(self, retry_after):
        super().__init__(429)
        self.retry_after = retry_after


class GlobalLimit:
    """Discord's limit on requests with the bot's token, over any one second."""

    PER_SECOND = 50

    def __init__(self):
        self._admitted, self._blocked_until = deque(maxlen=self.PER_SECOND), 0

    def block(self, seconds):
        self._blocked_until = time.monotonic() + seconds

    def admit(self):
        now, free_at = time.monotonic(), self._blocked_until
        if len(self._admitted) == self.PER_SECOND:
            free_at = max(free_at, self._admitted[0] + 1)
        if now < free_at:
            raise OverTheLimit(free_at - now)
        self._admitted.append(now)


@dataclass
class Fault:
    routes: tuple[str, ...]
    times: float
    error: int | None = None
    carried_out: bool = False  # the request takes effect, and only its answer is lost or held
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    async def strike(self):
        if self.error is not None:
            raise Refused(self.error)
        await self.released.wait()

    def release(self):
        self.times = 0
        self.released.set()


class Faults:
    def __init__(self, seed):
        self.latency = 0  # the most, in seconds, each way
        self._random = random.Random(seed)
        self._planned = []

    def fail(self, error, *routes, times=math.inf, carried_out=False):
        self._planned.append(Fault(routes, times, error, carried_out))
        return self._planned[-1]

    def hold(self, *routes, times=math.inf, carried_out=False):
        """Keep requests waiting until the fault is released."""
        self._planned.append(Fault(routes, times, None, carried_out))
        return self._planned[-1]

    def clear(self):
        for fault in self._planned:
            fault.release()

    async def around(self, route, carry_out):
        fault = next((f for f in self._planned if route in f.routes and f.hits < f.times), None)
        if fault:
            fault.hits += 1
        # Before the request takes effect, so that two sent together land in either order.
        await self._travel()
        if fault and not fault.carried_out:
            await fault.strike()
        result = carry_out()
        if fault and fault.carried_out:
            await fault.strike()
        await self._travel()
        return result

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self._random.uniform(0, self.latency))
