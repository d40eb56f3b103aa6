"""Each release's database opens whole, and the buttons that it posted still work."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.releases.record import ids, interface
from tests.support import limits
from tests.support.world import MINUTE

RELEASES = {
    path.parent: json.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).parent.glob("*/release.json"))
}
MESSAGES = [(folder, name) for folder, release in RELEASES.items() for name in release["messages"]]


def short(value):
    return getattr(value, "name", value)


async def upgrade(world, folder):
    """Restart on the release's file, with its Discord ids swapped for this simulation's."""
    release = RELEASES[folder]
    world.path = Path(shutil.copy(folder / "games.db", world.path.with_name("released.db")))
    swaps = {release["ids"][name]: new for name, new in ids(world).items()}
    columns = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
    with closing(sqlite3.connect(world.path)) as db, db:
        db.create_function("swap", 1, lambda value: swaps.get(value, value))
        for table, column in db.execute(columns).fetchall():
            db.execute(f"UPDATE {table} SET {column} = swap({column})")
    await world.idle(20 * MINUTE)  # so that no new id repeats an old one
    world.now = release["now"]
    await world.restart()


async def press(world, folder, name, wanted):
    """Press a recorded button, by label or id, on a stand-in for its message."""
    recorded = RELEASES[folder]["messages"][name]
    custom_id = next(key for key, label in recorded["buttons"].items() if wanted in (key, label))
    player = getattr(world, recorded["player"])
    message = await player.run("help" if recorded["private"] else "leaderboard")
    button = {"type": limits.BUTTON, "style": 2, "label": "Old", "custom_id": custom_id}
    drawn = [{"type": limits.ROW, "components": [button]}]
    return await player.press_as_drawn(message, drawn, custom_id)


def test_there_is_a_release_to_test_against():
    assert RELEASES


@pytest.mark.parametrize("folder", RELEASES, ids=short)
async def test_every_command_option_and_flag_is_still_offered(world, folder):
    assert set(RELEASES[folder]["interface"]) <= set(interface(world))


@pytest.mark.parametrize(("folder", "name"), MESSAGES, ids=short)
async def test_every_posted_button_is_still_understood(world, folder, name):
    await upgrade(world, folder)
    for custom_id in RELEASES[folder]["messages"][name]["buttons"]:
        said = getattr(await press(world, folder, name, custom_id), "text", "a form")
        assert "don't know that button" not in said
        assert "no longer stored" not in said


@pytest.mark.parametrize("folder", RELEASES, ids=short)
async def test_its_games_go_on_from_where_they_were(world, folder):
    await upgrade(world, folder)
    stats = (await world.alice.run("stats")).text
    assert "**Solo** won 1 of 1" in stats
    assert "10.00 on average" in stats
    assert "**shapes**" in (await world.moderator.run("settings")).text
    assert "cracked it in 2" in (await world.alice.run("daily")).text

    secret = (await world.alice.run("board")).secret
    for label in (*secret[2:], "Submit"):
        solo = await press(world, folder, "solo", label)
    assert "cracked it in 2" in solo.text
    assert "hinted" in solo.text

    answered = await press(world, folder, "bot", "Submit 0·1")
    assert [row[-5:] for row in answered.rows] == ["`0·1`", "`1·0`"]

    for label in ("P", "Submit"):
        await press(world, folder, "picker", label)
    assert f"{world.bob.mention} cracked it in 2" in (await world.moderator.run("board")).text

    await world.alice.crack(await press(world, folder, "duel", "My board"), 3)
    assert "0 won · 1 drawn" in (await world.carol.run("stats")).text
