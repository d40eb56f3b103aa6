"""What a host sees when the bot starts, or cannot."""

import json
import re
import signal
from contextlib import closing

import discord
import pytest

from bot.cli import NEEDS_A_PERSON
from bot.store.files import sqlite3
from tests.support.loopback import payloads
from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.games import begin
from tests.support.loopback.gateway import AUTHENTICATION_FAILED
from tests.support.loopback.payloads import APPLICATION
from tests.support.loopback.process import ROOT, complaint
from tests.support.loopback.registration import ENTRY_POINT
from tests.support.loopback.server import TOKEN
from tests.support.loopback.waiting import until


async def test_it_logs_its_invite_link_and_asks_for_the_guilds_intent_alone(stage, bot):
    (identify,) = stage.gateway.identified
    assert identify["intents"] == discord.Intents(guilds=True).value
    await bot.stop()
    assert re.search(rf"/oauth2/authorize\?client_id={APPLICATION}&scope=bot", bot.log)
    assert "WARNING" not in bot.log and "integration_type" not in bot.log
    (command,) = stage.discord.commands
    assert (command["integration_types"], command["contexts"]) == ([0], [0, 1])


async def test_user_installs_are_registered_and_linked_once_allowed(stage, bot, monkeypatch):
    await bot.stop()
    monkeypatch.setattr(payloads, "INSTALL_TYPES", (payloads.SERVER_INSTALL, payloads.USER_INSTALL))
    bot = await stage.start()
    await until(lambda: "scope=applications.commands&integration_type=1" in bot.log)
    (command,) = stage.discord.commands
    assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_the_log_names_the_database_and_says_when_it_is_new(stage, bot):
    await bot.stop()
    assert f"Creating a new database, {stage.database}" in bot.log
    await (again := await stage.start(MASTERMIND_DB="games.db")).stop()
    assert f"Using the database {stage.database}" in again.log


async def test_status_works_beside_a_running_bot(stage, alice):
    await alice.run("new")
    status = await stage.launch("status", "--json", DISCORD_TOKEN=None)
    assert await status.exited() == 0
    facts = json.loads(status.log)
    assert (facts["games"], facts["players_this_week"]) == ({"solo": 1}, 1)


async def test_a_rejected_registration_gives_discords_reason(stage):
    stage.faults.fail(50035, "put_commands")
    line = await complaint(await stage.launch("run"))
    assert "rejected the commands: Refused (HTTP 400, code 50035)" in line
    assert stage.discord.requests["put_commands"] == 2
    assert "Registered" not in stage.processes[0].log


async def test_it_starts_with_activities_on_and_keeps_their_command(stage):
    launch = {"id": "7", "type": ENTRY_POINT, "name": "launch", "description": "Go", "handler": 2}
    stage.discord.commands = [launch]
    await stage.start()
    assert {command["name"] for command in stage.discord.commands} == {"launch", "mastermind"}
    assert (await stage.player().run("new")).entered == ""


async def test_a_rejected_token_is_one_line_and_is_not_tried_again(stage):
    bot = await stage.launch("run", DISCORD_TOKEN="a-mistyped-token")
    assert "rejected the token" in await complaint(bot)
    assert "a-mistyped-token" not in bot.log
    assert stage.discord.requests == {"log_in": 1}


async def test_a_token_reset_while_it_runs_is_one_line(stage, bot):
    await stage.gateway.close(AUTHENTICATION_FAILED)
    assert "rejected the token" in await complaint(bot)


async def test_a_discord_that_cannot_be_reached_is_one_line(stage):
    stage.faults.fail(HANG_UP, "log_in")
    assert "Could not reach Discord" in await complaint(await stage.launch("run"), 1)


def test_the_unit_stops_on_the_status_that_needs_a_person_and_restarts_on_the_other():
    unit = (ROOT / "deploy/mastermind.service").read_text("utf-8")
    (statuses,) = re.findall(r"^RestartPreventExitStatus=(.*)", unit, re.M)
    assert str(NEEDS_A_PERSON) in statuses.split() and "1" not in statuses.split()
    assert "\nRestart=on-failure\n" in unit


async def test_the_token_can_come_from_a_file(stage):
    stage.forks = False  # so that one test starts the bot from nothing
    (stage.folder / "token").write_text(f"{TOKEN}\n")
    await stage.start(DISCORD_TOKEN=None, DISCORD_TOKEN_FILE="token")
    assert (await stage.player().run("new")).entered == ""


async def test_an_unwritable_database_is_one_line_before_any_login(stage):
    (stage.folder / "file").touch()
    bot = await stage.launch("run", MASTERMIND_DB="file/games.db")
    assert f"Cannot write the database {stage.folder}/file/games.db" in await complaint(bot)
    assert len(bot.log.splitlines()) == 1
    assert not stage.discord.requests


async def test_a_folder_given_as_the_database_is_one_line(stage):
    (stage.folder / "data").mkdir()
    line = await complaint(await stage.launch("run", MASTERMIND_DB="data"))
    assert "Add the name of a file" in line
    assert [path.name for path in stage.folder.iterdir()] == ["data"]


def overwrite_the_header(path):
    with path.open("r+b") as file:
        file.write(b"not a database")


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def upgrade(path):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO _sqlite_migrations (migration_set, name, applied_at)"
            " VALUES ('mastermind', '999_future', '2099-01-01')"
        )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (overwrite_the_header, "damaged"),
        (cut_short, "damaged"),
        (upgrade, "newer release"),
    ],
)
async def test_a_database_it_cannot_trust_is_refused_and_left_untouched(stage, bot, change, cause):
    await stage.player().run("new")
    await bot.stop()
    change(stage.database)
    before = stage.database.read_bytes()
    assert cause in await complaint(await stage.launch("run"))
    assert stage.database.read_bytes() == before


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_while_it_waits_for_the_database_exits_0(stage, number):
    with closing(sqlite3.connect(stage.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        bot = await stage.launch("run")
        await until(lambda: list(stage.folder.glob("games.db-run/shard-*")))
        bot.signal(number)
        assert await bot.exited() == 0


async def test_commands_are_synced_only_when_they_have_changed(stage, bot):
    await bot.stop()
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 1
    stage.discord.commands = []  # removed by someone else
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 2
    stage.sql("UPDATE kept SET value = x'00' WHERE name = 'commands'")  # another release's
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 3
    stage.discord.commands[0]["options"].pop()  # replaced by another program
    await stage.start()
    assert stage.discord.requests["put_commands"] == 4


async def test_a_move_is_logged_with_its_game_and_interaction_but_no_secret(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice, pegs=6)
    await (move := alice.run("guess", code=code))
    line = await until(lambda: re.search(rf".*interaction={move.id}\b.*", bot.log))
    assert re.search(rf"game={board.game}\b", line[0])
    await bot.stop()
    assert stage.sql("SELECT secret FROM games")[0][0] not in bot.log


async def test_each_action_is_logged_with_what_it_was_how_it_ended_and_its_time(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice)
    await alice.press(board, "R")
    await alice.run("guess", code="pinkish")
    await alice.run("guess", code=code)
    await alice.run("help")
    await bot.stop()
    assert sorted(re.findall(r"INFO \S+ (.*) in \d+ ms", bot.log)) == [
        "/guess refused (Unreadable)",
        "/guess saved",
        "/help shown",
        "/new saved",
        "press:fill saved",
    ]
    assert "pinkish" not in bot.log and str(alice.id) not in bot.log
