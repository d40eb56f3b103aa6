"""The other tests prove something only if the loopback can catch a bot out."""

import sys

import aiohttp
import pytest

from bot.delivery.user_agent import USER_AGENT
from tests.support.loopback.crowd import Crowd
from tests.support.loopback.launch import stay_on_loopback
from tests.support.loopback.payloads import APPLICATION, COMMAND
from tests.support.loopback.registration import check_commands


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.getaddrinfo", ("example.invalid", 443, 0, 0, 0)),
        ("socket.connect", (None, ("192.0.2.1", 443))),
        ("socket.bind", (None, ("0.0.0.0", 8080))),
    ],
)
def test_the_launcher_refuses_any_other_address(event, arguments):
    # The hook is called as a plain function: no socket is opened.
    with pytest.raises(RuntimeError, match="Refused"):
        stay_on_loopback(event, arguments)


def announce_a_connection():
    try:
        sys.audit("socket.connect", None, ("192.0.2.1", 443))  # the event alone, with no socket
    except RuntimeError as refusal:
        sys.exit(str(refusal))


async def test_what_the_launcher_runs_is_under_that_guard(stage):
    process = await stage.launch(entry_point="tests.process.test_loopback:announce_a_connection")
    assert await process.exited() == 1
    assert "Refused" in process.log


@pytest.mark.parametrize(
    "options",
    [
        [{"name": "Upper", "description": "x", "type": 3}],
        [{"name": "long", "description": "x" * 101, "type": 3}],
        [{"name": f"n{number}", "description": "x", "type": 1} for number in range(26)],
        [
            {"name": "optional", "description": "x", "type": 3},
            {"name": "required", "description": "x", "type": 3, "required": True},
        ],
    ],
)
def test_a_registration_beyond_discords_limits_is_rejected(options):
    with pytest.raises(AssertionError):
        check_commands([{"name": "mastermind", "description": "x", "options": options}])


def callback_url(stage):
    sent = stage.discord.interact(stage.player(), COMMAND, {})
    return f"http://127.0.0.1:{stage.discord.port}/api/interactions/{sent.id}/{sent.token}/callback"


@pytest.mark.parametrize(
    ("headers", "data", "rule"),
    [
        ({}, {}, "check_user_agent"),
        (USER_AGENT, {"allowed_mentions": {"users": [7]}}, "check_ids"),
        (USER_AGENT, {"components": [{"emoji": {"id": APPLICATION}}]}, "check_ids"),
    ],
)
async def test_a_missing_user_agent_or_a_number_for_an_id_is_complained_of(
    stage, headers, data, rule
):
    async with aiohttp.ClientSession(headers=headers) as session:
        await session.post(callback_url(stage), json={"type": 5, "data": data})
    assert stage.discord.complaints.pop().startswith(rule)


async def test_an_interaction_takes_one_callback(stage):
    url = callback_url(stage)
    async with aiohttp.ClientSession(headers=USER_AGENT) as session:
        first = await session.post(url, json={"type": 5})
        second = await session.post(url, json={"type": 5})
        assert (first.status, (await second.json())["code"]) == (204, 40060)


async def test_the_audit_notices_a_move_played_twice_or_lost(stage, bot):
    async with Crowd(stage).playing(seats=2) as crowd:
        await crowd.play(4)
    await bot.stop()
    assert crowd.audit() == crowd.moves
    stage.sql(
        "INSERT INTO moves (game, seq, guess, probe) SELECT game, 99, guess, 0 FROM moves LIMIT 1"
    )
    with pytest.raises(AssertionError):
        crowd.audit()
    stage.sql("DELETE FROM moves WHERE seq IN (1, 99)")
    with pytest.raises(AssertionError):
        crowd.audit()
