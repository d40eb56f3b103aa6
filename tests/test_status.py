import json
import os
import shutil
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.store.files import sqlite3

RELEASED = Path(__file__).parent / "releases/1.0.0/games.db"


def status(*options):
    return CliRunner().invoke(main, ["status", *options], catch_exceptions=False)


@pytest.fixture
def database():
    return Path(os.environ["MASTERMIND_DB"])


def test_status_counts_a_first_release_database_without_changing_it(database):
    shutil.copy(RELEASED, database)
    with closing(sqlite3.connect(database)) as db:
        db.executescript(f"""
            DELETE FROM servers;
            INSERT INTO servers VALUES (1, NULL), (2, NULL), (3, 1000);
            DELETE FROM games WHERE id > 3;
            UPDATE games SET mode = 'solo', owner = id, moved_at = {time.time() - 7 * 86400};
            UPDATE games SET mode = 'unheard-of', moved_at = {time.time()} WHERE id = 1;
            DELETE FROM moves;
            INSERT INTO moves (game, seq, guess, player, probe) VALUES
                (1, 0, 'RGBY', 1, 0), (1, 1, 'RGBY', 7, 0), (1, 2, 'RGBY', NULL, 0),
                (2, 0, 'RGBY', 8, 0);
        """)
    before = database.read_bytes()
    assert json.loads(status("--json").output) == {
        "version": version("mastermind-discord"),
        "database": {"path": str(database), "bytes": len(before)},
        "backups": {"newest": None, "age_seconds": None, "failure": None},
        "servers": 2,
        "players_this_week": 2,
        "games": {"solo": 2, "unheard-of": 1},
    }
    words = " ".join(status().output.split())
    assert str(database) in words
    assert words.endswith("Servers 2 Players this week 2 Games 3 solo 2 unheard-of 1")
    assert database.read_bytes() == before


def test_status_makes_no_database_and_names_a_wrong_one(database):
    assert "no database" in status().output
    assert not list(Path().iterdir())
    with closing(sqlite3.connect(database)) as other:
        other.execute("CREATE TABLE games (mode)")
    assert "another program" in status().output
    database.write_text("Not a database at all. " * 50)
    result = status("--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "damaged" in result.stderr
