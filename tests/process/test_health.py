import asyncio
import socket

import aiohttp
import psutil
import pytest

from tests.support.loopback.trouble import disk_full, locked
from tests.support.loopback.waiting import PATIENCE, until


@pytest.fixture
def port(stage):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


async def until_health_is(port, **wanted):
    async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
        while True:  # until the timeout
            async with session.get(f"http://127.0.0.1:{port}/health") as response:
                if await response.json() == {"requests": True} | wanted:
                    return response.status
            await asyncio.sleep(0.05)


async def probe(stage, port):
    return await (await stage.launch("health", MASTERMIND_HEALTH_PORT=port)).exited()


async def test_health_follows_the_gateway(stage, port):
    bot = await stage.start("--health-port", port)
    assert await until_health_is(port, gateway=True, database=True) == 200
    assert await probe(stage, port) == 0
    stage.gateway.open.clear()
    stage.gateway.drop()
    assert await until_health_is(port, gateway=False, database=True) == 503
    assert await probe(stage, port) == 1
    stage.gateway.open.set()
    assert await until_health_is(port, gateway=True, database=True) == 200
    await bot.stop()
    assert await probe(stage, port) == 1


async def test_health_follows_the_database_and_listens_on_loopback_alone(stage, port):
    bot = await stage.start(MASTERMIND_HEALTH_PORT=port)
    for trouble in (disk_full, locked):
        with trouble(stage, bot):
            assert await until_health_is(port, gateway=True, database=False) == 503
        assert await until_health_is(port, gateway=True, database=True) == 200
    sockets = psutil.Process(bot.pid).net_connections()
    assert [s.laddr for s in sockets if s.status == psutil.CONN_LISTEN] == [("127.0.0.1", port)]


async def test_health_fails_while_discord_takes_no_requests(stage, port):
    stage.schedule_cards(60)
    await stage.start("--health-port", port)
    await until(lambda: stage.discord.messages)
    stage.discord.limit.block(2)
    assert await until_health_is(port, gateway=True, database=True, requests=False) == 503
    assert await until_health_is(port, gateway=True, database=True) == 200
