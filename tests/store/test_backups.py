"""The copies that are made by themselves, `mastermind backup` and `mastermind restore`."""

import gzip
import json
import os
import re
import shutil
import time
from collections import namedtuple
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.engine.daily import DAY
from bot.store import migrations
from bot.store.backups import Backups, Occasion
from bot.store.database import Database
from bot.store.files import Damaged, UnusableDatabase, sqlite3
from bot.store.history import COMMITS_WRAP_AT
from bot.store.opening import open_database
from tests.support.damage import overwrite_a_table, spoil_an_index

RELEASED = Path(__file__).parents[1] / "releases/1.1.0/games.db"
NOW = time.time()


def mastermind(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def refusal(*arguments):
    result = mastermind(*arguments)
    (line,) = result.output.splitlines()
    assert result.exit_code == 1
    return line


async def play(path, *players):
    """One run of a bot, in which each of the players gets a name."""
    with closing(Database(path)) as database:
        for player in players:
            await database.run(lambda store, p=player: store.names.put(1, p, "Ann"), writes=True)


def players(path):
    with closing(sqlite3.connect(path)) as db:
        return {player for (player,) in db.execute("SELECT player FROM names WHERE server = 1")}


@pytest.fixture
def live():
    return Path(os.environ["MASTERMIND_DB"])


@pytest.fixture
async def backups(live):
    await play(live, 1)
    return Backups.of(live)


async def test_one_copy_a_day_is_made_and_the_newest_seven_are_kept(backups, live):
    live.chmod(0o640)
    for day in range(10):
        await play(live, 10 + day)
        for _ in range(2):
            backups.make_daily(NOW + day * DAY)
    copies = backups.copies()
    assert [max(players(copy.path)) for copy in copies] == list(range(13, 20))
    assert sorted(backups.folder.iterdir()) == [copy.path for copy in copies]
    assert {path.stat().st_mode & 0o777 for path in backups.folder.iterdir()} == {0o640}
    assert backups.folder.stat().st_mode & 0o777 == 0o750


async def test_only_its_own_automatic_copies_are_ever_dropped(backups, live):
    backups.make_daily(NOW)
    by_hand = backups.make_by_hand(backups.folder)
    (lost,) = backups.copies(Occasion.DAILY)
    live.unlink()
    assert mastermind("init").exit_code == 0
    backups.make_by_hand(backups.folder)
    for day in range(0, 90, 10):
        backups.make_daily(NOW + day * DAY)
    assert lost.path.exists() and by_hand.exists()
    assert len(backups.copies(Occasion.MANUAL)) == 2
    assert len(backups.copies(Occasion.DAILY)) == 1 + 7


def test_copies_under_a_name_that_the_file_once_had_go_after_30_days(backups, live):
    backups.make_daily(NOW)
    (old,) = backups.copies()
    renamed = Backups(live.with_name("renamed.db"), backups.folder)
    live.rename(renamed.database)
    open_database(renamed.database, renamed.folder).close()
    renamed.make_daily(NOW + 29 * DAY)
    assert old.path.exists()
    renamed.make_daily(NOW + 31 * DAY)
    assert not old.path.exists()


async def test_a_rehearsed_move_does_not_outrank_the_real_one(backups, live, tmp_path, monkeypatch):
    old_machine = tmp_path / "old.db"
    shutil.copy(live, old_machine)
    mastermind("restore", old_machine)
    await play(live)
    backups.make_daily(NOW)

    monkeypatch.setattr(time, "time", lambda: NOW + DAY)
    await play(old_machine, 2)
    shutil.copy(old_machine, live)
    await play(live, 3)
    backups.make_daily(NOW + DAY)
    live.unlink()
    mastermind("restore")
    assert players(live) == {1, 2, 3}


async def test_a_restore_that_leaves_play_behind_says_how_to_undo_it(backups, live):
    backups.make_daily(NOW)
    assert "To undo" not in mastermind("restore").output
    await play(live, 2)
    (kept,) = re.findall(r"To undo, run `mastermind restore (.*)`", mastermind("restore").output)
    assert players(live) == {1}
    mastermind("restore", kept)
    assert players(live) == {1, 2}


async def test_the_newest_copy_is_the_furthest_on_whatever_its_date(backups, live):
    backups.make_daily(NOW + 3 * DAY)
    for player, day in ((2, 0), (3, -400)):
        await play(live, player)
        backups.make_daily(NOW + day * DAY)
        facts = json.loads(mastermind("status", "--json").output)["backups"]
        assert player in players(facts["newest"])
    await play(live, 4)
    backups.make_daily(NOW + 3 * DAY)  # the day has come, and its copy is not the early one
    live.unlink()
    assert mastermind("restore").exit_code == 0
    assert players(live) == {1, 2, 3, 4}


async def test_what_a_restore_passed_over_does_not_come_back_with_the_next(backups, live):
    backups.make_by_hand(Path("monday.db"))
    await play(live, *range(10, 30))
    backups.make_daily(NOW)
    assert mastermind("restore", "monday.db").exit_code == 0
    await play(live, 2)
    backups.make_daily(NOW)
    live.unlink()
    assert mastermind("restore").exit_code == 0
    assert players(live) == {1, 2}


@pytest.mark.parametrize("damage", [spoil_an_index, lambda path: path.write_bytes(b"junk" * 999)])
async def test_a_damaged_copy_stops_no_start_and_is_passed_over_aloud(backups, live, damage):
    backups.make_daily(NOW - DAY)
    shutil.copy(live, "earlier.db")
    await play(live, 2)
    backups.make_daily(NOW)
    whole, damaged = (copy.path for copy in backups.copies())
    damage(damaged)
    shutil.copy("earlier.db", live)
    await play(live)
    live.unlink()
    passed_over, *_, restored = mastermind("restore").output.splitlines()
    assert str(damaged) in passed_over and str(whole) in restored and players(live) == {1}


async def test_a_file_from_before_an_upgrade_is_known_to_be_behind(live):
    shutil.copy(RELEASED, live)
    await play(live, 2)
    Backups.of(live).make_daily(NOW)
    shutil.copy(RELEASED, live)
    assert "behind" in refusal("status")
    assert mastermind("restore", live).exit_code == 0
    assert "starts" not in tables(live)  # the old release can still open it
    await play(live, 3)
    assert players(live) == {3}


def test_copies_dated_by_a_wrong_clock_push_out_no_real_one(backups):
    for day in (*range(1000, 1007), 0, 1):
        backups.make_daily(NOW + day * DAY)
    assert len([copy for copy in backups.copies() if copy.made_at < NOW + 2 * DAY]) == 2


@pytest.mark.parametrize("damage", [overwrite_a_table, spoil_an_index])
def test_damage_is_found_before_any_older_copy_is_dropped(backups, live, damage):
    for day in range(7):
        backups.make_daily(NOW + day * DAY)
    good = sorted(backups.folder.iterdir())
    damage(live)
    with pytest.raises(Damaged, match="mastermind restore"):
        backups.make_daily(NOW + 7 * DAY)
    assert "damaged" in refusal("backup", backups.folder)
    assert sorted(backups.folder.iterdir()) == good


def test_a_copy_that_would_fill_the_disk_is_skipped_and_reported(backups, monkeypatch, caplog):
    backups.make_daily(NOW - 3 * DAY)
    with monkeypatch.context() as nearly_full:
        nearly_full.setattr(shutil, "disk_usage", lambda _: namedtuple("Disk", "free")(20_000_000))
        backups.make_daily(NOW)
    for said in (caplog.text, mastermind("status").output, mastermind("doctor").output):
        assert "20 MB free" in said and "3 days old" in said
    assert len(backups.copies()) == 1
    backups.make_daily(NOW)
    facts = json.loads(mastermind("status", "--json").output)["backups"]
    assert facts["failure"] is None and facts["newest"] == str(backups.copies()[1].path)


def test_a_folder_that_cannot_be_made_skips_the_copy_and_stops_an_upgrade(backups, live, caplog):
    backups.folder.touch()
    backups.make_daily(NOW)
    assert "Skipped" in caplog.text and backups.failure()
    shutil.copy(RELEASED, live)
    with pytest.raises(UnusableDatabase, match="MASTERMIND_BACKUPS"):
        open_database(live)
    assert "starts" not in tables(live)


def tables(path):
    with closing(sqlite3.connect(path)) as db:
        return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def test_an_upgrade_is_copied_first_once_and_the_copy_goes_after_30_days(live, caplog, monkeypatch):
    caplog.set_level("INFO")
    shutil.copy(RELEASED, live)
    backups = Backups.of(live)
    with monkeypatch.context() as failing:
        failing.setattr(migrations.migrations, "apply", lambda db, **_: 1 / 0)
        for _ in range(2):
            with pytest.raises(ZeroDivisionError):
                open_database(live)
    open_database(live).close()
    (copy,) = backups.copies()
    assert "starts" in tables(live) - tables(copy.path)
    assert "from 007_daily_cards to 0" in caplog.text and str(copy.path) in caplog.text
    assert "dated copies" in refusal("backup", copy.path)
    for days, kept in ((29, True), (31, False)):
        backups.make_daily(NOW + days * DAY)
        assert copy.path.exists() == kept


def test_a_second_upgrade_after_going_back_gets_a_copy_of_its_own(live):
    shutil.copy(RELEASED, live)
    open_database(live).close()
    assert mastermind("restore").exit_code == 0
    with closing(sqlite3.connect(live)) as db, db:  # the old release plays on
        db.execute("INSERT INTO actions SELECT max(id) + 1, 0 FROM actions")
    open_database(live).close()
    assert len(Backups.of(live).copies(Occasion.UPGRADE)) == 2


def test_a_backup_that_cannot_be_made_says_why_and_keeps_the_last_one(live):
    assert "no database" in refusal("backup", "copy.db")
    open_database(live).close()
    assert "is the live database" in refusal("backup", live.name)
    assert "No such file" in refusal("backup", "nowhere/copy.db")
    assert "no folder" in refusal("backup", "nowhere/")
    for _ in range(2):
        assert mastermind("backup", "copy.db").exit_code == 0
    good = Path("copy.db").read_bytes()
    live.write_bytes(b"not a database" * 100)
    assert "damaged" in refusal("backup", "copy.db")
    assert Path("copy.db").read_bytes() == good


def test_a_backup_replaces_nothing_but_an_earlier_backup(backups):
    open_database(Path("another-bots.db")).close()
    Path("notes.txt").write_text("Mine")
    with closing(sqlite3.connect("notes.db")) as other:
        other.execute("CREATE TABLE notes (text)")
    for target in map(Path, ("notes.txt", "notes.db", "another-bots.db")):
        before = target.read_bytes()
        assert "not an earlier backup" in refusal("backup", target)
        assert target.read_bytes() == before


async def test_the_nightly_backup_of_a_new_empty_database_is_refused(backups, live):
    assert mastermind("backup", "m.db").exit_code == 0
    live.unlink()
    await play(live, 2, 3, 4)
    assert "different database" in refusal("backup", "m.db")
    assert players("m.db") == {1}


@pytest.mark.parametrize("wrapped_at", [None, 4, 6, 8])
async def test_a_copy_with_play_that_a_restore_lost_is_never_replaced(live, wrapped_at):
    await play(live)
    if wrapped_at:
        with closing(sqlite3.connect(live)) as db:
            db.execute(f"PRAGMA user_version = {COMMITS_WRAP_AT - wrapped_at}")
    with closing(Database(live)) as database:
        for player, copy in enumerate(["monday.db", "m.db", "m.db", "m.db", "m.db"]):
            await database.run(lambda store, p=player: store.names.put(1, p, "Ann"), writes=True)
            assert mastermind("backup", copy).exit_code == 0
    assert mastermind("restore", "monday.db").exit_code == 0
    assert "holds play" in refusal("backup", "m.db")
    await play(live, *range(10, 30))
    assert "holds play" in refusal("backup", "m.db")
    assert mastermind("backup", "monday.db").exit_code == 0


def test_a_released_copy_is_replaced_unless_it_has_newer_games(live):
    for name in (live, "m.db", "ahead.db"):
        shutil.copy(RELEASED, name)
    with closing(sqlite3.connect("ahead.db")) as db, db:
        db.execute("UPDATE sqlite_sequence SET seq = seq + 1")
    open_database(live).close()
    assert mastermind("backup", "m.db").exit_code == 0
    assert "holds play" in refusal("backup", "ahead.db")


async def test_restore_takes_the_newest_copy_and_keeps_what_it_replaced(backups, live):
    backups.make_daily(NOW - 2 * DAY)
    await play(live, 2)
    backups.make_daily(NOW - DAY)
    await play(live, 3)
    for _ in range(2):
        assert mastermind("restore").exit_code == 0
        assert players(live) == {1, 2}
    kept = backups.copies(Occasion.RESTORE)
    assert sorted(len(players(copy.path)) for copy in kept) == [2, 3]
    assert live.stat().st_mode & 0o777 == 0o600
    backups.make_daily(NOW + 31 * DAY)
    assert not list(backups.folder.glob("*restore*"))


@pytest.mark.parametrize(
    "loss", [Path.unlink, overwrite_a_table, lambda path: path.write_bytes(b"junk" * 999)]
)
async def test_a_lost_or_damaged_database_is_restored(backups, live, loss):
    backups.make_daily(NOW)
    loss(live)
    assert mastermind("restore").exit_code == 0
    await play(live, 2)
    assert players(live) == {1, 2}


@pytest.mark.parametrize("loss", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_missing_database_with_backups_is_not_started_anew_unasked(backups, live, loss):
    backups.make_daily(NOW)
    assert "already" in refusal("init")
    loss(live)
    with pytest.raises(UnusableDatabase, match=r"mastermind restore.*mastermind init"):
        open_database(live)
    assert "mastermind init" in mastermind("doctor").output
    assert mastermind("init").exit_code == 0
    assert players(live) == set()
    backups.make_daily(NOW)
    live.unlink()
    assert "several databases" in refusal("restore")


def test_a_restore_that_is_refused_changes_nothing(backups, live):
    assert "no automatic copy" in refusal("restore")
    assert "no copy" in refusal("restore", "nowhere.db")
    backups.make_by_hand(Path("good.db"))
    Path("good.db.gz").write_bytes(gzip.compress(Path("good.db").read_bytes()))
    assert "good.db.gz is not a database file" in refusal("restore", "good.db.gz")
    spoil_an_index(shutil.copy("good.db", "bad.db"))
    before = live.read_bytes()
    assert "bad.db is damaged" in refusal("restore", "bad.db")
    with closing(sqlite3.connect(live)) as litestream:
        litestream.execute("SELECT * FROM games")
        assert "has" in refusal("restore", "good.db")
    with closing(sqlite3.connect("notes.db")) as other:
        other.execute("CREATE TABLE notes (text)")
    assert "another program's" in refusal("restore", "notes.db")
    assert live.read_bytes() == before and not backups.copies()
    os.environ["MASTERMIND_DB"] = "notes.db"
    assert "another program's" in refusal("restore", "good.db")


def test_the_folder_is_a_setting(backups, monkeypatch):
    monkeypatch.setenv("MASTERMIND_BACKUPS", "elsewhere/")
    assert "elsewhere has no automatic copy" in refusal("restore")
    Backups.of(backups.database, Path("elsewhere")).make_daily(NOW)
    assert mastermind("restore").exit_code == 0


def test_another_user_may_not_restore_what_the_bot_could_then_not_write(backups, monkeypatch):
    backups.make_daily(NOW)
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert "user who owns" in refusal("restore")
