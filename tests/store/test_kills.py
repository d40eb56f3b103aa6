"""A backup, a restore and an upgrade, killed before each thing that they do to a file."""

import itertools
import multiprocessing
import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.backups import Backups
from bot.store.files import check_for_damage, sqlite3
from bot.store.opening import open_database
from bot.store.restoring import restore

RELEASED = Path(__file__).parents[1] / "releases/1.1.0/games.db"
STEPS = ("open", "os.rename", "os.remove", "os.chmod", "os.mkdir", "sqlite3.connect")
KILLED = 9


def with_a_move_only_in_its_wal(path):
    shutil.copy(RELEASED, "source.db")
    with closing(sqlite3.connect("source.db", isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO names VALUES (1, 1, 'Newest')")
        for end in ("", "-wal"):
            shutil.copy(f"source.db{end}", f"{path}{end}")


def die_at(step, work, path):
    steps = itertools.count(1)
    sys.addaudithook(lambda event, _: event in STEPS and next(steps) == step and os._exit(KILLED))
    work(path)


@pytest.mark.parametrize(
    ("work", "outcomes"),
    [
        (lambda path: Backups.of(path).make_by_hand(path.with_name("m.db")), {1}),
        (lambda path: restore(Backups.of(path), RELEASED), {0, 1}),
        (open_database, {1}),
    ],
    ids=["backup", "restore", "upgrade"],
)
def test_a_kill_at_any_step_leaves_the_old_state_or_the_new(work, outcomes):
    seen = set()
    for step in itertools.count(1):
        path = Path(str(step), "games.db").absolute()
        path.parent.mkdir()
        with_a_move_only_in_its_wal(path)
        shutil.copy(RELEASED, path.with_name("m.db"))
        child = multiprocessing.get_context("fork").Process(target=die_at, args=(step, work, path))
        child.start()
        child.join()
        with closing(open_database(path)) as db:
            newest = db["names"].count_where("name = 'Newest'")
        copies = [copy.path for copy in Backups.of(path).copies()]
        for file in (path, path.with_name("m.db"), *copies):
            check_for_damage(file)
        assert newest or any(b"Newest" in copy.read_bytes() for copy in copies)
        seen.add(newest)
        if child.exitcode != KILLED:
            break
    assert (child.exitcode, seen) == (0, outcomes) and step > 5
