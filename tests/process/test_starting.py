"""What a host sees when the bot starts, or cannot."""

import re
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.games import begin
from tests.support.loopback.gateway import AUTHENTICATION_FAILED
from tests.support.loopback.payloads import APPLICATION
from tests.support.loopback.server import TOKEN
from tests.support.loopback.waiting import until


async def complaint(process):
    """The one line, apart from its log, with which a process gives up."""
    assert await process.exited() == 1, process.log
    (line,) = (line for line in process.log.splitlines() if not re.match(r"\d{4}-\d\d", line))
    return line


async def test_it_logs_its_invite_link_and_asks_for_the_guilds_intent_alone(stage, bot):
    (identify,) = stage.gateway.identified
    assert identify["intents"] == discord.Intents(guilds=True).value
    await bot.stop()
    assert re.search(rf"/oauth2/authorize\?client_id={APPLICATION}&scope=bot", bot.log)
    assert "WARNING" not in bot.log


async def test_a_rejected_token_is_one_line_and_is_not_tried_again(stage):
    bot = await stage.launch("run", DISCORD_TOKEN="a-mistyped-token")
    assert "rejected the token" in await complaint(bot)
    assert len(bot.log.splitlines()) == 1
    assert "a-mistyped-token" not in bot.log
    assert stage.discord.requests == {"log_in": 1}


async def test_a_token_reset_while_it_runs_is_one_line(stage, bot):
    await stage.gateway.close(AUTHENTICATION_FAILED)
    assert "rejected the token" in await complaint(bot)


async def test_a_discord_that_cannot_be_reached_is_one_line(stage):
    stage.faults.fail(HANG_UP, "log_in")
    assert "Could not reach Discord" in await complaint(await stage.launch("run"))


async def test_the_token_can_come_from_a_file(stage):
    (stage.folder / "token").write_text(f"{TOKEN}\n")
    await stage.start(DISCORD_TOKEN=None, DISCORD_TOKEN_FILE="token")
    assert (await stage.player().run("new")).entered == ""


async def test_an_unwritable_database_is_one_line_before_any_login(stage):
    (stage.folder / "file").touch()
    bot = await stage.launch("run", MASTERMIND_DB="file/games.db")
    assert "Cannot write the database file/games.db" in await complaint(bot)
    assert len(bot.log.splitlines()) == 1
    assert not stage.discord.requests


def overwrite_the_header(path):
    with path.open("r+b") as file:
        file.write(b"not a database")


def overwrite_the_moves(path):
    with closing(sqlite3.connect(path)) as db:
        ((page,),) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
        ((size,),) = db.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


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
        (overwrite_the_moves, "damaged"),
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


async def test_commands_are_synced_only_when_they_have_changed(stage, bot):
    await bot.stop()
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 1
    stage.discord.commands = []  # removed by someone else
    await (await stage.start()).stop()
    assert stage.discord.requests["put_commands"] == 2
    stage.sql("UPDATE kept SET value = x'00' WHERE name = 'commands'")  # another release's
    await stage.start()
    assert stage.discord.requests["put_commands"] == 3


async def test_a_move_is_logged_with_its_game_and_interaction_but_no_secret(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice, pegs=6)
    await (move := alice.run("guess", code=code))
    line = await until(lambda: re.search(rf".*interaction={move.id}\b.*", bot.log))
    assert re.search(rf"game={board.game}\b", line[0])
    await bot.stop()
    assert stage.sql("SELECT secret FROM games")[0][0] not in bot.log
