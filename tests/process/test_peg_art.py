"""Uploading the pegs, with discord.py's real HTTP client against the loopback Discord."""

import asyncio
import logging

import discord
import pytest
import yarl

from bot.delivery import peg_art
from bot.delivery.peg_art import PegArt, images
from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.server import TOKEN
from tests.support.loopback.waiting import until

ALL = len(images())


@pytest.fixture
async def log_in(stage, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{stage.discord.port}/api")
    gateway = yarl.URL(stage.gateway.url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    clients = []

    async def log_in():
        clients.append(discord.Client(intents=discord.Intents(guilds=True)))
        await clients[-1].login(TOKEN)
        return clients[-1]

    yield log_in
    for client in clients:
        await client.close()


@pytest.fixture
def start(log_in, monkeypatch):
    monkeypatch.setattr(peg_art, "FIRST_RETRY_SECONDS", 0.01)
    arts = []

    async def start():
        art = PegArt()
        arts.append(art)
        art.start(await log_in())
        return art

    yield start
    for art in arts:
        art.stop()


def held_by(stage):
    return {name: f"<:{name}:{id_}>" for name, id_ in stage.discord.emoji.ids.items()}


def warnings(caplog):
    ours = (record for record in caplog.records if record.name == peg_art.__name__)
    return [record.getMessage() for record in ours if record.levelno == logging.WARNING]


async def at_rest():
    await until(lambda: not any("PegArt" in repr(task.get_coro()) for task in asyncio.all_tasks()))


async def test_only_what_is_missing_is_uploaded_and_only_once(stage, start):
    del stage.discord.emoji.ids["pR"], stage.discord.emoji.ids["w3"]
    for _ in range(2):
        art = await start()
        await at_rest()
        assert art.emoji == held_by(stage) and len(art.emoji) == ALL
        assert stage.discord.requests["create_emoji"] == 2


async def test_none_is_offered_until_all_are_there(stage, start):
    del stage.discord.emoji.ids["w6"]
    stage.discord.emoji.add("the_hosts_own")
    upload = stage.faults.hold("create_emoji")
    art = await start()
    await until(lambda: upload.hits)
    before = art.emoji
    upload.release()
    await at_rest()
    assert art.emoji.keys() == images().keys()
    assert not before


async def test_two_that_start_together_end_with_the_same_emoji(stage, start, caplog):
    stage.discord.emoji.have_none()
    stage.faults.latency = 0.003
    uploads = stage.faults.hold("create_emoji")
    one, other = await start(), await start()
    await until(lambda: uploads.hits == 2)
    uploads.release()
    await at_rest()
    assert one.emoji == other.emoji == held_by(stage) and len(one.emoji) == ALL
    assert stage.discord.refusals[50035] and not warnings(caplog)


@pytest.mark.parametrize(
    ("route", "error"), [("create_emoji", 50013), ("create_emoji", 50035), ("list_emoji", 50001)]
)
async def test_a_refusal_is_one_line_and_final(stage, start, caplog, route, error):
    stage.discord.emoji.have_none()
    stage.faults.fail(error, route)
    art = await start()
    await at_rest()
    art.recheck()
    await at_rest()
    (line,) = warnings(caplog)
    assert str(error) in line
    assert not art.emoji and stage.discord.requests[route] == 1


@pytest.mark.parametrize("carried_out", [False, True])
@pytest.mark.parametrize("error", [503, HANG_UP])
async def test_a_passing_failure_is_tried_again(stage, start, caplog, error, carried_out):
    stage.discord.emoji.have_none()
    stage.faults.fail(error, "create_emoji", times=2, carried_out=carried_out)
    art = await start()
    await at_rest()
    assert art.emoji == held_by(stage) and len(art.emoji) == ALL
    assert len(warnings(caplog)) == 2 and TOKEN not in caplog.text


async def test_stopping_does_not_wait_for_an_upload(stage, start):
    stage.discord.emoji.have_none()
    upload = stage.faults.hold("create_emoji")
    art = await start()
    await until(lambda: upload.hits)
    art.stop()
    await at_rest()
    assert not art.emoji and upload.hits == 1


async def test_a_second_check_brings_back_a_deleted_emoji_and_the_next_must_wait(
    stage, start, monkeypatch
):
    monkeypatch.setattr(peg_art, "BETWEEN_CHECKS_SECONDS", 0.5)
    art = await start()
    await at_rest()
    del stage.discord.emoji.ids["pG"]
    began = asyncio.get_running_loop().time()
    for lists in (2, 3):
        for _ in range(10):
            art.recheck()
        assert not art.emoji
        await at_rest()
        assert art.emoji == held_by(stage) and len(art.emoji) == ALL
        assert stage.discord.requests["list_emoji"] == lists
    assert asyncio.get_running_loop().time() - began >= 0.49


async def test_the_loopback_refuses_a_name_that_discord_would(stage, log_in):
    client = await log_in()
    with pytest.raises(discord.HTTPException, match="50035"):
        await client.create_application_emoji(name="R", image=images()["pR"].read_bytes())
    assert "not a valid name" in stage.discord.complaints.pop()
