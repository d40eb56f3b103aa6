"""The gate by itself, in front of a server on 127.0.0.1. tests/process/ has it in the bot."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery.gate import Gate, on_behalf_of


class Discord:
    def __init__(self):
        self.gate, self.seen, self.answer = Gate(), [], web.Response

    async def handle(self, request):
        self.seen.append(int(request.query["server"]))
        return self.answer()

    async def request(self, server, *, as_bot=True):
        headers = {"Authorization": "Bot x"} if as_bot else {}
        with on_behalf_of(server):
            await self.session.get(self.url, params={"server": server}, headers=headers)


@pytest.fixture
async def discord():
    discord, app = Discord(), web.Application()
    app.router.add_get("/", discord.handle)
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession(trace_configs=[discord.gate.trace]) as discord.session,
    ):
        discord.url = server.make_url("/")
        yield discord


async def test_a_busy_server_takes_turns_with_the_others(discord):
    await asyncio.gather(*map(discord.request, [1] * 20 + [2, 3]))
    assert {2, 3} <= set(discord.seen[:8])


async def test_a_limit_on_one_route_shuts_out_nothing_else(discord):
    limited = {"global": False, "retry_after": 64}
    discord.answer = lambda: web.json_response(limited, status=429, headers={"Via": "1.1 google"})
    await discord.request(1)
    assert discord.gate.is_open


@pytest.mark.parametrize(
    "answer",
    [
        lambda: web.json_response({"global": True, "retry_after": 64}, status=429),
        lambda: web.Response(text="<html>", status=429, headers={"Retry-After": "64"}),
    ],
    ids=["Discord", "Cloudflare"],
)
async def test_a_long_429_shuts_the_gate_but_not_to_replies(discord, answer):
    discord.answer = answer
    await discord.request(1)
    assert not discord.gate.is_open and 30 < discord.gate.wait <= 64
    await discord.request(2, as_bot=False)
    assert discord.seen == [1, 2]
