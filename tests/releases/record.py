"""Records what this release leaves in the world, for every later release to be tested against.

Run `python -m tests.releases.record` once for each release, and commit the folder it makes,
with a `test_from_` file that plays its games on.
"""

import asyncio
import json
import tempfile
import tomllib
from pathlib import Path

from bot.store.backups import Backups
from tests.releases import promises
from tests.support import limits
from tests.support.world import running


def ids(world):
    players = {name: getattr(world, name).id for name in ("alice", "bob", "carol", "moderator")}
    return players | {"server": world.server.id, "channel": world.channel.id}


async def _play(world):
    """Yields each message worth keeping, by name, with the player who may press it."""
    alice, bob, carol, moderator = world.alice, world.bob, world.carol, world.moderator
    settings = await moderator.run("settings", theme="shapes", pegs=5)
    yield "settings", "moderator", settings
    yield "board size", "moderator", await moderator.press(settings, "Board size")
    for page in ("Theme", "Language"):
        yield (
            page.lower(),
            "moderator",
            await moderator.press(await moderator.run("settings"), page),
        )
    settings = await moderator.press(await moderator.run("settings"), "Server defaults")
    yield "server settings", "moderator", settings
    yield "daily settings", "moderator", await moderator.press(settings, "Daily")
    first = await alice.run("new", tries=0)
    yield "first board", "alice", first
    yield "lesson", "alice", await alice.press(first, "Lesson")
    yield "finished", "alice", await alice.crack(first, 18)
    yield "review", "alice", await alice.run("review")
    daily = await alice.crack(await alice.run("daily"), 2)
    yield "daily", "alice", daily
    yield "daily card", "bob", next(card for card in world.public() if card.button("Play today's"))
    yield "shared daily", "bob", await alice.press(daily, "Share")
    challenge = await bob.run("duel", opponent=moderator)
    await bob.crack(await bob.press(challenge, "My board"), 2)
    yield "challenge", "moderator", challenge
    pad = await carol.run("duel", opponent=bob, own_codes=True)
    yield "own code", "carol", pad
    await carol.type(pad, "GGYY")
    yield "own codes", "bob", next(card for card in world.public() if "Set my code" in card.labels)
    card = await alice.run("duel", opponent=carol)
    await carol.crack(await carol.press(card, "Accept"), 3)
    yield "duel", "alice", card
    solo = await alice.miss(await alice.run("new"))
    yield "hint", "alice", await alice.run("hint")
    guided = await moderator.run("new", mode="guided", pegs=4)
    world.sql("UPDATE games SET secret = 'RGGO' WHERE id = ?", guided.game_id)
    yield "guided", "moderator", await moderator.press(guided, *"BBPP", "Submit", *"GGGG", "Submit")
    yield "why", "moderator", await moderator.press(guided, "Why?")
    yield "solo", "alice", await alice.press(solo, *solo.secret[:2])
    yield "more", "alice", await alice.press(solo, "More")
    yield "already playing", "alice", await alice.run("new", mode="bot", level="knuth")
    puzzle = await bob.run("puzzle")
    yield "puzzle", "bob", puzzle
    yield "explain", "bob", await bob.press(puzzle, "Explain")
    await bob.run("new", mode="bot")
    yield "bot", "bob", await bob.run("feedback", pegs="1 0")
    await carol.run("new", mode="devious")
    yield "devious", "carol", await carol.run("guess", code="RRGG")
    yield "pad", "carol", await carol.run("new", mode="host", votes=2)
    hosted = await carol.host("OPOP", votes=2)
    picker = await bob.press(hosted, "Make a guess")
    yield "picker", "bob", await bob.press(picker, *"OPOP", "Submit")
    yield "hosted", "moderator", hosted
    yield "give up", "carol", await carol.menu(hosted, "Give up")
    race = await carol.run("race", minutes=60)
    yield "race lobby", "alice", race
    await bob.press(race, "Join")
    await carol.crack(await carol.press(race, "Start"))
    yield "race", "bob", race
    await bob.crack(await bob.press(race, "My board"), 2)
    yield "race result", "carol", race
    digits = await moderator.solo(secret="WYRC", digits=True)
    yield "help in digits", "moderator", await moderator.press(digits, "Help")
    yield "digits", "moderator", await moderator.press(digits, *"WRGY", "Submit", *"WY")
    yield "duel in digits", "alice", await moderator.run("duel", opponent=alice, digits=True)
    yield "all games", "alice", await alice.press(await alice.run("help"), "All games")
    yield "stats of another", "moderator", await moderator.run("stats", player=alice)
    for command in ("stats", "leaderboard", "help", "forget-me"):
        yield command, "alice", await alice.run(command)


async def record(folder):
    folder.mkdir()  # a release that is recorded stays as it is
    with tempfile.TemporaryDirectory() as scratch:
        async with running(Path(scratch) / "games.db") as world:
            messages = {
                name: {
                    "player": player,
                    "private": message.private,
                    "buttons": {
                        button["custom_id"]: button.get("label") or button["emoji"]["name"]
                        for button in limits.buttons(message.components)
                        if not button.get("disabled")
                    },
                }
                async for name, player, message in _play(world)
            }
            release = {"now": world.now, "ids": ids(world)}
            promises.write(folder, world.commands())
            Backups.of(world.path).make_by_hand(folder / "games.db")
    text = json.dumps(release | {"messages": messages}, indent=1, ensure_ascii=False)
    (folder / "release.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    here = Path(__file__).parent
    project = tomllib.loads((here.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    asyncio.run(record(here / project["version"]))
