"""The gate that every request on the bot's token passes. Interaction replies need no token.

Discord allows 50 such requests a second over all processes, and bans a host that keeps going over.
The gate is an aiohttp trace, so it also sees the requests that discord.py retries by itself.

Never cancel such a request: if it is waiting out a global 429, discord.py never sends another.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp

from .user_agent import add_user_agent

log = logging.getLogger(__name__)

PER_SECOND = 40  # the rest is for `doctor`, and for requests that the network bunches together

_server = ContextVar("server", default=0)


@contextmanager
def on_behalf_of(server: int) -> Iterator[None]:
    """The requests made within wait in that server's queue."""
    token = _server.set(server)
    try:
        yield
    finally:
        _server.reset(token)


class Gate:
    """Lets requests through evenly, one from each waiting server in turn."""

    def __init__(self, share: float = 1) -> None:
        """`share` is this process's part of the shards, and so of the limit."""
        self._gap = 1 / (PER_SECOND * share)
        self._queues: dict[int, deque[asyncio.Future[None]]] = {}
        self._next_at = self._shut_until = 0.0
        self._admitting: asyncio.Task[None] | None = None
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.extend([add_user_agent, self._wait_for_turn])
        self.trace.on_request_end.append(self._note_a_429)

    @property
    def is_open(self) -> bool:
        return time.monotonic() >= self._shut_until

    @property
    def wait(self) -> float:
        """The seconds that a new request would wait, if its server has none queued."""
        return max(0, self._shut_until - time.monotonic()) + len(self._queues) * self._gap

    async def _wait_for_turn(
        self, _: object, __: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if "Authorization" not in request.headers:
            return
        turn = asyncio.get_running_loop().create_future()
        self._queues.setdefault(_server.get(), deque()).append(turn)
        if self._admitting is None or self._admitting.done():
            self._admitting = asyncio.create_task(self._admit())
        await turn

    async def _admit(self) -> None:
        while self._queues:
            if (pause := max(self._next_at, self._shut_until) - time.monotonic()) > 0:
                await asyncio.sleep(pause)
                continue
            server = next(iter(self._queues))
            queue = self._queues.pop(server)
            turn = queue.popleft()
            if queue:
                self._queues[server] = queue  # to the back
            if not turn.done():
                turn.set_result(None)
                self._next_at = time.monotonic() + self._gap

    async def _note_a_429(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        """Shut the gate after a global 429. discord.py retries the refused request itself."""
        response = end.response
        if response.status != HTTPStatus.TOO_MANY_REQUESTS or "Authorization" not in end.headers:
            return
        # Without Discord's own JSON, it is Cloudflare that has blocked the host.
        body = {"global": True, "retry_after": response.headers.get("Retry-After", 60)}
        with suppress(aiohttp.ClientError, ValueError):
            body = await response.json()
        if body.get("global") or "Via" not in response.headers:
            seconds = float(body.get("retry_after", 60))
            log.warning("Discord takes no requests for %.0f s", seconds)
            self._shut_until = max(self._shut_until, time.monotonic() + seconds)
