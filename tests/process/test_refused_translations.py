"""Discord refuses the commands for their translations."""

import pytest

from tests.process.test_doctor import doctor
from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.process import complaint
from tests.support.loopback.registration import ENTRY_POINT


def is_translated(stage):
    return "_localizations" in str(stage.discord.commands)


@pytest.fixture
async def bot(stage):
    launch = {"id": "7", "type": ENTRY_POINT, "name": "launch", "description": "Go", "handler": 2}
    stage.discord.commands = [launch]
    stage.faults.fail(50035, "put_commands", times=1)
    return await stage.start()


async def test_they_are_registered_in_english_and_the_log_says_so_once(stage, bot, alice):
    assert (await alice.run("new")).entered == ""
    await bot.stop()
    assert not is_translated(stage)
    assert {command["name"] for command in stage.discord.commands} == {"launch", "mastermind"}
    (line,) = (line for line in bot.log.splitlines() if "Registered" in line)
    assert "in English only" in line and "code 50035" in line


async def test_the_translations_are_sent_again_only_when_the_commands_change(stage, bot):
    await bot.stop()
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 2
    stage.sql("UPDATE kept SET value = x'00' WHERE name = 'commands'")  # another release's
    await stage.start()
    assert is_translated(stage)


async def test_the_doctor_finds_no_fault_with_english_commands(stage, bot):
    assert "Commands" in (await doctor(stage)).marked("ok")


@pytest.mark.parametrize("outage", [503, HANG_UP])
async def test_an_outage_costs_no_translation(stage, outage):
    # One request of discord.py's is two at a hang-up, since aiohttp repeats it.
    stage.faults.fail(outage, "put_commands", times=2 if outage == HANG_UP else 1)
    assert "rejected" not in await complaint(await stage.launch("run"), status=1)
    assert not stage.discord.commands
    await stage.start()
    assert is_translated(stage)
