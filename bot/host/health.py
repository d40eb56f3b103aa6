"""The health endpoint. It listens on loopback only."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from ..client import MastermindBot
from ..config import LOOPBACK, CannotStart
from ..service import upkeep
from ..service.service import Service
from ..store.database import NotSaved


@asynccontextmanager
async def serving_health(bot: MastermindBot, port: int) -> AsyncIterator[None]:
    """Serve GET /health while the context is open. Raises CannotStart if it cannot listen."""

    async def health(_: web.Request) -> web.Response:
        checks = {
            "gateway": bot.is_ready() and not any(s.is_closed() for s in bot.shards.values()),
            "database": await _is_writable(bot.service),
            "requests": bot.gate.is_open,
        }
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    app = web.Application()
    app.router.add_get("/health", health)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            raise CannotStart(f"Cannot serve health on port {port}: {cause}.") from error
        yield
    finally:
        await runner.cleanup()


async def _is_writable(service: Service) -> bool:
    try:
        # A new value each time: SQLite skips a write that changes nothing.
        await upkeep.remember(service, "checked", str(service.clock()).encode())
    except NotSaved:
        return False
    return True
