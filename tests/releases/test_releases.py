"""Each release's database opens whole, and the buttons that it posted still work."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cogs import custom_ids
from tests.releases.record import ids
from tests.support import limits
from tests.support.world import MINUTE, Form

RELEASES = {
    path.parent: json.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).parent.glob("*/release.json"))
}
MESSAGES = [(folder, name) for folder, release in RELEASES.items() for name in release["messages"]]
# What a button gets when it is not understood, or its game or duel is not found.
DEAD_ENDS = ("mm0:unknown", "mm1:unknown:0:0:0", "mm1:submit:9999:1:0", "mm1:card:9999:0:0")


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
    """Press a recorded button by its label, or any custom id, on a stand-in for its message."""
    recorded = RELEASES[folder]["messages"][name]
    custom_id = {label: key for key, label in recorded["buttons"].items()}.get(wanted, wanted)
    player = getattr(world, recorded["player"])
    message = await player.run("help" if recorded["private"] else "leaderboard")
    button = {"type": limits.BUTTON, "style": 2, "label": "Old", "custom_id": custom_id}
    drawn = [{"type": limits.ROW, "components": [button]}]
    return await player.press_as_drawn(message, drawn, custom_id)


async def not_understood(world, folder, name):
    """The message's buttons that get the same answer as a dead end, however that is worded."""

    async def answer(custom_id):
        seen = await press(world, folder, name, custom_id)
        return Form if isinstance(seen, Form) else re.sub(r"mm\d:\S+|\d+", "", seen.text)

    await upgrade(world, folder)
    dead_ends = {await answer(custom_id) for custom_id in DEAD_ENDS}
    buttons = RELEASES[folder]["messages"][name]["buttons"]
    return [custom_id for custom_id in buttons if await answer(custom_id) in dead_ends]


def games(world, player, mode):
    """How each ended, and after how many rows."""
    rows = "SELECT count(*) FROM moves WHERE game = games.id"
    sql = f"SELECT ending, ({rows}) FROM games WHERE owner = ? AND mode = ? ORDER BY id"
    return world.sql(sql, player.id, mode)


def live_secret(world, player, mode):
    sql = "SELECT secret FROM games WHERE owner = ? AND mode = ? AND ending IS NULL"
    ((secret,),) = world.sql(sql, player.id, mode)
    return secret


def test_there_is_a_release_to_test_against():
    assert RELEASES


@pytest.mark.parametrize(("folder", "name"), MESSAGES, ids=short)
async def test_every_posted_button_is_still_understood(world, folder, name):
    assert await not_understood(world, folder, name) == []


@pytest.mark.parametrize(
    "misread",
    [lambda text: "", lambda text: re.sub(r"^(mm1:[^:]+):\d+", r"\1:777", text)],
    ids=["no id is known", "the wrong game is read"],
)
async def test_broken_decoding_is_noticed(world, monkeypatch, misread):
    decode, folder = custom_ids.decode, next(iter(RELEASES))
    monkeypatch.setattr("bot.cogs.router.decode", lambda text: decode(misread(text)))
    buttons = RELEASES[folder]["messages"]["give up"]["buttons"]
    assert await not_understood(world, folder, "give up") == list(buttons)


@pytest.mark.parametrize("folder", RELEASES, ids=short)
async def test_its_games_go_on_from_where_they_were(world, folder):
    await upgrade(world, folder)
    alice, bob, carol = world.alice, world.bob, world.carol
    await alice.run("daily")
    assert games(world, alice, "daily") == [("cracked", 2)]

    for label in (*live_secret(world, alice, "solo")[2:], "Submit"):
        await press(world, folder, "solo", label)
    assert games(world, alice, "solo") == [("cracked", 18), ("cracked", 2)]

    await press(world, folder, "bot", "Submit 0·1")
    answers = """SELECT black, white FROM moves JOIN games ON id = game
        WHERE mode = 'bot' AND black IS NOT NULL ORDER BY seq"""
    assert world.sql(answers) == [(1, 0), (0, 1)]

    for label in ("P", "Submit"):
        await press(world, folder, "picker", label)
    assert games(world, carol, "host") == [("cracked", 2)]
    assert world.sql("SELECT 1 FROM moves WHERE guess = 'OPOP' AND player = ?", bob.id)


@pytest.mark.parametrize("folder", RELEASES, ids=short)
async def test_its_duels_go_on_from_where_they_were(world, folder):
    await upgrade(world, folder)
    await world.alice.crack(await press(world, folder, "duel", "My board"), 3)
    drawn = "SELECT player, games, draws FROM tallies WHERE ladder = 'duels' AND period = 0"
    assert set(world.sql(drawn)) == {(world.alice.id, 1, 1), (world.carol.id, 1, 1)}

    await press(world, folder, "challenge", "Accept")
    assert live_secret(world, world.bob, "duel") == live_secret(world, world.moderator, "duel")


@pytest.mark.parametrize("folder", RELEASES, ids=short)
async def test_its_other_buttons_do_what_they_did(world, folder):
    await upgrade(world, folder)
    for label in ("Digits", "+ Pegs", "+ Colors", "No duplicates"):
        await press(world, folder, "settings", label)
    chosen = "SELECT theme, pegs, colors, duplicates FROM preferences WHERE id = ?"
    assert world.sql(chosen, world.moderator.id) == [("digits", 6, 7, 0)]

    await press(world, folder, "give up", "Yes, give up")
    assert games(world, world.carol, "host") == [("gave_up", 1)]

    await press(world, folder, "already playing", "Give up and start new")
    assert games(world, world.alice, "solo")[-1] == ("gave_up", 1)
    newest = "SELECT mode, pegs, colors, tries, level FROM games ORDER BY id DESC LIMIT 1"
    assert world.sql(newest) == [("bot", 4, 6, 10, "knuth")]

    await press(world, folder, "forget-me", "Keep my data")
    assert games(world, world.alice, "daily")
    await press(world, folder, "forget-me", "Erase everything")
    assert not games(world, world.alice, "daily")
