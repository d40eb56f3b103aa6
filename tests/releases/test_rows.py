"""Every row of each release's database survives the upgrade."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bot.service.service import Service
from bot.store.files import sqlite3

FILES = sorted(Path(__file__).parent.glob("*/games.db"))
# A row of these tables may be spread over new ones, in rows that hold its id and these facts.
# test_from_1_0_0.py plays them on, which shows that their state came along too.
RESHAPED = {
    "duels": ("server", "challenger", "opponent", "pegs", "colors", "message"),
}
# Columns of `tallies` that were worked out from the games, for a rating that is gone.
DERIVED = ("par", "regular", "rating")


def tables(path):
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in db.execute(f"SELECT * FROM {name}")]
            for (name,) in names
            if not name.startswith("sqlite_")
        }


def lost(before, after):
    def survives(table, old):
        if table == "attempts":
            return any(new["mark"] == old["mark"] for new in after.get(table) or after["marks"])
        if table == "tallies" and "total" not in old:
            old = {column: old[column] for column in old if column not in DERIVED}
            old["total"] = old.pop("points")  # the name now belongs to another column
        if table not in RESHAPED:
            return any(holds(new, old) for new in after.get(table, []))
        homes = [name for name in after if name == table or name not in before]
        rows = [row.values() for name in homes for row in after[name] if old["id"] in row.values()]
        return {old[fact] for fact in RESHAPED[table]} - {None} <= set().union(*rows)

    return [(name, row) for name, rows in before.items() for row in rows if not survives(name, row)]


def holds(new, old):
    """A column may be renamed, but its value stays in the row."""
    added = [value for column, value in new.items() if column not in old]
    if old.get("mode") == "duel" and new["expires_at"] > old["expires_at"]:
        new = new | {"expires_at": old["expires_at"]}  # a running duel is given more time
    return all(new[c] == value if c in new else value in added for c, value in old.items())


def upgraded(file, folder):
    path = Path(shutil.copy(file, folder))
    before = tables(path)
    Service(path).close()
    return before, tables(path), path


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)
def test_every_row_survives(file, tmp_path):
    before, after, path = upgraded(file, tmp_path)
    assert lost(before, after) == []
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_lost_row_is_noticed_and_a_reshaped_one_is_not(tmp_path):
    before, _, _ = upgraded(FILES[0], tmp_path)
    duels, sides = before["duels"], ("challenger", "opponent")
    after = before | {
        "duels": [],
        "contests": [{key: duel[key] for key in duel if key not in sides} for duel in duels],
        "entrants": [{"of": duel["id"], "player": duel[side]} for duel in duels for side in sides],
    }
    assert lost(before, after) == []
    after["entrants"].pop()
    after["moves"] = after["moves"][1:]
    assert lost(before, after) == [("moves", before["moves"][0]), ("duels", duels[-1])]
