"""What the write-ahead log could do to a database, and what erased data could leave in it."""

import asyncio
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.config import CannotStart
from bot.engine.daily import DAY
from bot.host.shards import claiming
from bot.store import wal
from bot.store.backups import Backups
from bot.store.database import Database, NotSaved
from bot.store.files import Damaged, UnusableDatabase, side_folder, sqlite3
from bot.store.opening import open_database
from bot.store.restoring import restore
from tests.support.damage import spoil_an_index

LIVE, KILLED = Path("live.db"), Path("killed.db")


@pytest.fixture(autouse=True)
def no_checkpoints_unasked(monkeypatch):
    monkeypatch.setattr("bot.store.database.CHECKPOINT_EVERY", 3600)


def write(database, player):
    return database.run(lambda store: store.names.put(1, player, "Ann" * 20), writes=True)


def names(path):
    with closing(open_database(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        return db["names"].count


def kill():
    """Leave in KILLED what a kill would leave of LIVE now."""
    for end in ("", "-wal", "-shm"):
        shutil.copy(f"{LIVE}{end}", f"{KILLED}{end}")


def by_sqlite(copy):
    with closing(sqlite3.connect(LIVE)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def by_backup(copy):
    Backups.of(LIVE).make_by_hand(copy)


async def test_a_kill_at_any_moment_leaves_a_wal_that_is_accepted():
    rng = random.Random(1)
    with closing(Database(LIVE)) as database, closing(sqlite3.connect(LIVE)) as other:
        for player in range(1, 60):
            await write(database, player)
            if rng.random() < 0.3:
                other.execute(f"PRAGMA wal_checkpoint({rng.choice(['PASSIVE', 'TRUNCATE'])})")
            if rng.random() < 0.2:
                with other:
                    other.execute("CREATE TABLE IF NOT EXISTS other (a)")
                    other.execute("INSERT INTO other VALUES (zeroblob(5000))")
            kill()
            assert names(KILLED) == player


@pytest.mark.parametrize("copier", [by_backup, by_sqlite, lambda copy: shutil.copy(LIVE, copy)])
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_file_copied_over_a_later_wal_is_refused_until_restored(copier, restarted):
    database = Database(LIVE)
    await write(database, 1)
    await database.scrub()
    copier(Path("copy.db"))
    await write(database, 2)
    if restarted:
        database.close()
        database = Database(LIVE)
    else:
        await database.scrub()
    await write(database, 3)
    kill()
    database.close()
    shutil.copy("copy.db", KILLED)
    with pytest.raises(UnusableDatabase, match="mastermind restore"):
        open_database(KILLED)
    nightly = CliRunner().invoke(main, "backup nightly.db", env={"MASTERMIND_DB": str(KILLED)})
    assert nightly.exit_code == 1 and "mastermind restore" in nightly.output
    restore(Backups.of(KILLED), Path("copy.db"))
    assert names(KILLED) == 1


async def test_a_copy_of_a_stopped_bots_file_is_not_silently_undone_by_the_next_runs_wal():
    open_database(LIVE).close()
    shutil.copy(LIVE, "copy.db")
    with closing(Database(LIVE)) as database:
        await write(database, 1)
        kill()
    shutil.copy("copy.db", KILLED)
    with pytest.raises(UnusableDatabase, match="mastermind restore"):
        open_database(KILLED)


async def test_a_restore_after_a_kill_keeps_the_moves_that_were_only_in_the_wal():
    with closing(Database(LIVE)) as database:
        by_backup(Path("copy.db"))
        await write(database, 1)
        kill()
    restore(Backups.of(KILLED), Path("copy.db"))
    (kept,) = Backups.of(KILLED).copies()
    assert (names(KILLED), names(kept.path)) == (0, 1)


async def first_of_two_passes():
    """Leave in KILLED the files of a bot that then plays on and stops."""
    with closing(Database(LIVE)) as database:
        await write(database, 1)
        kill()
        await write(database, 2)


def files():
    return [Path(f"{KILLED}{end}").read_bytes() for end in ("", "-wal", "-shm")]


async def test_a_wal_from_before_the_rewrite_at_a_stop_is_stale():
    with closing(Database(LIVE)) as database:
        await asyncio.gather(*(write(database, player) for player in range(1, 300)))
        await database.scrub()
        await database.run(lambda store: store.erasure.forget_player(1), writes=True)
        kill()
    shutil.copy(LIVE, KILLED)
    assert names(KILLED) == 298
    assert list(side_folder(KILLED).glob("wal-*"))


async def test_a_stale_wal_is_dropped_with_the_copies_of_its_age():
    await first_of_two_passes()
    shutil.copy(LIVE, KILLED)
    assert names(KILLED) == 2
    for days, left in ((29, 1), (31, 0)):
        Backups.of(KILLED).make_daily(time.time() + days * DAY)
        assert len(list(side_folder(KILLED).glob("wal-*"))) == left


async def test_a_stale_wal_stays_if_the_file_is_damaged():
    await first_of_two_passes()
    spoil_an_index(LIVE)
    shutil.copy(LIVE, KILLED)
    before = files()
    with pytest.raises(Damaged):
        open_database(KILLED)
    assert files() == before


async def test_a_stale_wal_stays_while_another_program_has_the_database_open():
    await first_of_two_passes()
    hold = "import sqlite3; db = sqlite3.connect('killed.db'); db.execute('PRAGMA user_version')"
    command = [sys.executable, "-uc", f"{hold}; print(); open(0).read()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        Path(shutil.copy(LIVE, "arriving")).replace(KILLED)  # as rsync does
        before = files()
        with pytest.raises(UnusableDatabase, match="Another program has"):
            open_database(KILLED)
        assert files() == before


@pytest.mark.parametrize("moves", range(5))
@pytest.mark.parametrize("same_past", [True, False])
async def test_a_wal_of_other_play_is_refused_whatever_the_counts(moves, same_past):
    if same_past:
        open_database(LIVE).close()
        shutil.copy(LIVE, "other.db")
    with closing(Database(LIVE)) as database:
        await write(database, 1)
        await database.scrub()
        await write(database, 2)
        kill()
    with closing(Database(Path("other.db"))) as database:
        for player in range(moves):
            await write(database, 10 + player)
    shutil.copy("other.db", KILLED)
    before = files()
    with pytest.raises(UnusableDatabase, match="belongs to another file"):
        open_database(KILLED)
    assert files() == before


async def test_a_kill_before_a_starts_first_checkpoint_leaves_a_wal_that_is_accepted(monkeypatch):
    open_database(LIVE).close()
    monkeypatch.setattr(wal, "checkpoint", lambda db: None)
    with closing(Database(LIVE)) as database:
        await write(database, 1)
        kill()
    assert names(KILLED) == 1


@pytest.mark.parametrize(
    ("version", "has_bug"),
    {
        (3, 40, 1): True,
        (3, 44, 5): True,
        (3, 44, 6): False,
        (3, 46, 1): True,
        (3, 50, 7): False,
        (3, 51, 2): True,
        (3, 51, 3): False,
        (3, 54, 1): False,
    }.items(),
)
def test_the_versions_with_the_wal_bug_allow_one_process(monkeypatch, version, has_bug):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    with claiming(LIVE, 2, [0]):
        if has_bug:
            with pytest.raises(UnusableDatabase, match="two writers"):
                claiming(LIVE, 2, [1]).__enter__()
        else:
            with claiming(LIVE, 2, [1]), pytest.raises(CannotStart):
                claiming(LIVE).__enter__()


async def test_with_the_wal_bug_nothing_is_written_beside_litestream(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    with closing(sqlite3.connect(LIVE)) as litestream:
        with closing(Database(LIVE)) as database:
            await write(database, 1)
            litestream.execute("CREATE TABLE _litestream_seq (id INTEGER PRIMARY KEY, seq INTEGER)")
            with pytest.raises(NotSaved):
                await write(database, 2)
            assert "Litestream" in str(database.unusable.result(0))
        with pytest.raises(UnusableDatabase, match="Litestream"):
            open_database(LIVE)
    with closing(Database(LIVE)) as database:  # Litestream has stopped
        await write(database, 3)
    assert names(LIVE) == 2


async def test_no_forgotten_id_is_in_the_file_after_a_clean_stop():
    rng = random.Random(2)
    everyone = [rng.randrange(2**59, 2**60) for _ in range(6000)]
    forgotten = everyone[:1200]
    with closing(Database(LIVE)) as database:
        await asyncio.gather(*(write(database, player) for player in everyone))
        await asyncio.gather(
            *(
                database.run(lambda store, p=player: store.erasure.forget_player(p), writes=True)
                for player in forgotten
            )
        )
    stored = LIVE.read_bytes()
    assert everyone[-1].to_bytes(8) in stored
    assert [player for player in forgotten if player.to_bytes(8) in stored] == []
    assert wal.is_live(LIVE) and names(LIVE) == len(everyone) - len(forgotten)
