"""Starts today's bot on what a release recorded."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from bot.store.files import sqlite3
from tests.releases.record import ids
from tests.support import limits
from tests.support.loopback.payloads import EPHEMERAL
from tests.support.world import MINUTE

RELEASES = {
    path.parent: json.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).parent.glob("*/release.json"))
}


async def upgrade(world, folder, changes=""):
    """Restart on the release's file, with its Discord ids swapped for this simulation's.

    `changes` is SQL that brings the file into another state which that release could have left.
    """
    release = RELEASES[folder]
    world.path = Path(shutil.copy(folder / "games.db", world.path.with_name("released.db")))
    swaps = {release["ids"][name]: new for name, new in ids(world).items()}
    columns = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c"
    with closing(sqlite3.connect(world.path)) as db, db:
        db.create_function("swap", 1, lambda value: swaps.get(value, value))
        for table, column in db.execute(columns).fetchall():
            db.execute(f"UPDATE {table} SET {column} = swap({column})")
        db.executescript(changes)
    await world.idle(20 * MINUTE)  # so that no new id repeats an old one
    world.now = release["now"]
    await world.restart()


async def press(world, folder, name, wanted):
    """Press a recorded button by its label, or any custom id, on a stand-in for its message."""
    recorded = RELEASES[folder]["messages"][name]
    custom_id = {label: key for key, label in recorded["buttons"].items()}.get(wanted, wanted)
    player = getattr(world, recorded["player"])
    message = await player.run("help")
    if not recorded["private"]:
        world.env.backend.get_message(world.channel.id, message.id).flags &= ~EPHEMERAL
    button = {"type": limits.BUTTON, "style": 2, "label": "Old", "custom_id": custom_id}
    drawn = [{"type": limits.ROW, "components": [button]}]
    return await player.press_as_drawn(message, drawn, custom_id)


def games(world, player, mode):
    """How each ended, and after how many rows."""
    rows = "SELECT count(*) FROM moves WHERE game = games.id"
    sql = f"SELECT ending, ({rows}) FROM games WHERE owner = ? AND mode = ? ORDER BY id"
    return world.sql(sql, player.id, mode)


def live_secret(world, player, mode):
    sql = "SELECT secret FROM games WHERE owner = ? AND mode = ? AND ending IS NULL"
    ((secret,),) = world.sql(sql, player.id, mode)
    return secret
