"""A host moves the bot or loses its files, does just what the bot says, and counts the moves."""

import asyncio
import re
import shlex
import shutil
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.store.backups import Backups
from bot.store.files import UnusableDatabase, reading, sqlite3
from tests.support import unprivileged
from tests.support.damage import overwrite_a_table, spoil_an_index
from tests.support.loopback.games import begin
from tests.support.loopback.process import complaint
from tests.support.loopback.waiting import until


@pytest.fixture(autouse=True)
def in_a_data_folder(stage):
    """With a space in its name, which a command that is pasted must survive."""
    stage.database = stage.folder / "old home" / "games.db"
    stage.launch = partial(stage.launch, entry_point=unprivileged.ENTRY_POINT)


async def play(stage, moves):
    player = stage.player()
    _, codes = await begin(stage, player)
    for code in codes[:moves]:
        await player.run("guess", code=code)


async def running(stage):
    """A new bot that has made its daily copy, with no move in it."""
    bot = await stage.start()
    await until(lambda: "Backed up" in bot.log)
    return bot


async def run(stage, *arguments):
    process = await stage.launch(*arguments)
    assert await process.exited() == 0, process.log
    return process.log


async def refusal(stage):
    return await complaint(await stage.launch("run"))


async def follow(stage, line, way=0):
    """Paste one of the commands that the line names."""
    return await run(stage, *shlex.split(re.findall(r"`mastermind ([^`]+)`", line)[way]))


async def moves_after_a_start(stage):
    bot = await stage.start()
    await play(stage, 1)
    await bot.stop()
    assert stage.sql("PRAGMA integrity_check") == [("ok",)]
    return stage.sql("SELECT count(*) FROM moves")[0][0] - 1


def moves_in_the_file_alone(path):
    try:
        with reading(path, without_wal=True) as db:
            return db["moves"].count
    except UnusableDatabase:
        return None  # it is being written


def backups(stage):
    return Backups.of(stage.database)


async def test_the_file_alone_has_every_move_of_a_bot_that_was_killed(stage):
    bot = await running(stage)
    await play(stage, 5)
    await until(lambda: moves_in_the_file_alone(stage.database) == 5)
    await bot.kill()
    stage.database = Path(shutil.copy(stage.database, stage.folder))
    assert await moves_after_a_start(stage) == 5


async def test_a_folder_copied_twice_without_deleting_starts_with_every_move(stage):
    bot, new = await running(stage), stage.folder / "new home" / "games.db"
    await play(stage, 2)
    with closing(sqlite3.connect(stage.database)) as reader:  # which keeps the -wal full
        reader.executescript("BEGIN; SELECT * FROM games")
        await play(stage, 2)
        await run_cp(stage.database.parent, new.parent)
    await play(stage, 3)
    await bot.stop()
    await run_cp(stage.database.parent, new.parent)
    stage.database = new

    assert re.search(r"Games +3", await run(stage, "status"))
    assert "undamaged" in await run(stage, "doctor")
    await run(stage, "backup", "copy.db")
    assert moves_in_the_file_alone(stage.folder / "copy.db") == 7
    assert await moves_after_a_start(stage) == 7
    assert "Set aside a stale -wal" in stage.processes[-1].log


async def run_cp(old, new):
    """In another process, since closing a file here would drop this one's locks on it."""
    copying = await asyncio.create_subprocess_exec("cp", "-pR", f"{old}/.", new)
    assert await copying.wait() == 0


async def behind_its_backup(stage):
    """The file has 2 moves, and a backup 5."""
    bot = await running(stage)
    await play(stage, 2)
    await run(stage, "backup", "earlier.db")
    await play(stage, 3)
    await run(stage, "backup", backups(stage).folder)
    await bot.stop()
    shutil.copy(stage.folder / "earlier.db", stage.database)


@pytest.mark.parametrize(("way", "moves"), [(0, 5), (1, 2)])
async def test_a_file_behind_its_backup_waits_for_the_host_to_choose_once(stage, way, moves):
    await behind_its_backup(stage)
    before, logins = stage.database.read_bytes(), stage.discord.requests["log_in"]
    line = await refusal(stage)
    assert (stage.database.read_bytes(), stage.discord.requests["log_in"]) == (before, logins)
    await follow(stage, line, way)
    shutil.rmtree(f"{stage.database}-run")  # the choice is in the database itself
    assert await moves_after_a_start(stage) == moves


async def test_backups_that_cannot_be_read_stop_no_start_and_are_reported(stage):
    await behind_its_backup(stage)
    backups(stage).folder.chmod(0)
    assert await moves_after_a_start(stage) == 2
    status = await run(stage, "status")
    assert "Permission denied" in status and "no daily copy" not in status


@pytest.mark.parametrize("backed_up", [False, True])
async def test_a_file_beside_a_later_wal_goes_on_from_the_furthest_there_is(stage, backed_up):
    bot = await running(stage)
    await play(stage, 2)
    await run(stage, "backup", "earlier.db")
    await play(stage, 3)
    if backed_up:
        await run(stage, "backup", backups(stage).folder)
    with closing(sqlite3.connect(stage.database)) as reader:  # which keeps the -wal full
        reader.executescript("BEGIN; SELECT * FROM games")
        await play(stage, 0)
        await bot.kill()
        await run_cp(stage.database.parent, stage.folder / "new home")
    stage.database = stage.folder / "new home" / "games.db"
    shutil.copy(stage.folder / "earlier.db", stage.database)
    await follow(stage, await refusal(stage))
    assert await moves_after_a_start(stage) == (5 if backed_up else 2)
    for kept in backups(stage).copies():
        await run(stage, "restore", kept.path)


@pytest.mark.parametrize(
    ("damage", "moves"),
    [
        (spoil_an_index, 5),
        (partial(overwrite_a_table, name="games_of_player"), 5),
        (partial(overwrite_a_table, name="names"), 5),
        (partial(overwrite_a_table, name="moves"), 2),  # the others are no longer on disk
    ],
)
async def test_damage_costs_only_the_moves_that_it_destroyed(stage, damage, moves):
    bot = await running(stage)
    await play(stage, 2)
    await run(stage, "backup", backups(stage).folder)
    await play(stage, 3)
    await bot.stop()
    damaged = Path(shutil.copy(stage.database, stage.folder / "damaged.db"))
    damage(damaged)
    damaged.replace(stage.database)
    told = await follow(stage, await refusal(stage))
    assert ("all of its games and moves" in told) == (moves == 5)
    assert await moves_after_a_start(stage) == moves
    assert stage.sql("SELECT count(*) FROM names")[0][0] >= 2


@pytest.mark.parametrize("closed", ["folder", "copy"])
async def test_backups_that_cannot_be_read_are_not_taken_for_absent(stage, closed):
    await behind_its_backup(stage)
    stage.database.unlink()
    (newest,) = backups(stage).folder.glob("*manual*")
    barrier = newest if closed == "copy" else newest.parent
    barrier.chmod(0)
    for line in (await refusal(stage), await complaint(await stage.launch("restore"), 1)):
        assert str(newest.parent) in line
    assert "Let this user read and write" in line and str(barrier) in line
    assert not stage.database.exists()
    barrier.chmod(0o700)
    await follow(stage, await refusal(stage))
    assert await moves_after_a_start(stage) == 5


async def test_a_restore_names_the_folder_that_it_cannot_write_to(stage):
    await behind_its_backup(stage)
    backups(stage).folder.chmod(0o500)
    line = await complaint(await stage.launch("restore"), 1)
    assert f"the folder {backups(stage).folder}: Permission denied" in line
    backups(stage).folder.chmod(0o700)
    await run(stage, "restore")
    assert await moves_after_a_start(stage) == 5


@pytest.mark.parametrize("loss", ["file deleted", "folder deleted", "moved", "replaced"])
async def test_a_database_taken_from_under_the_bot_stops_it_and_loses_no_move(stage, loss):
    bot, elsewhere = await running(stage), stage.folder / "elsewhere.db"
    await run(stage, "backup", elsewhere)
    await play(stage, 4)
    if loss == "file deleted":
        stage.database.unlink()
    elif loss == "folder deleted":
        shutil.rmtree(stage.database.parent)
    elif loss == "moved":
        stage.database.replace(elsewhere)
    else:
        elsewhere.replace(stage.database)
    line = await complaint(bot)
    if loss == "moved":
        assert "Put it back" in line and moves_in_the_file_alone(elsewhere) == 4
        elsewhere.replace(stage.database)
    elif loss == "replaced":
        assert "Start the bot again" in line
        await follow(stage, await refusal(stage))
    else:
        await follow(stage, line)
    assert await moves_after_a_start(stage) == 4


async def test_a_folder_given_as_the_database_names_the_file_that_has_the_moves(stage):
    bot = await running(stage)
    await play(stage, 2)
    await bot.stop()
    folder = stage.database = stage.database.parent
    (name,) = re.findall(r"MASTERMIND_DB: (\S+)\.$", await refusal(stage))
    stage.database = folder / name
    assert await moves_after_a_start(stage) == 2
