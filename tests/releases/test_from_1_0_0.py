"""What release 1.0.0 left open goes on, by the buttons that it posted."""

from pathlib import Path

from tests.releases.replay import games, live_secret, press, upgrade

FOLDER = Path(__file__).parent / "1.0.0"


async def test_its_games_go_on_from_where_they_were(world):
    await upgrade(world, FOLDER)
    alice, bob, carol = world.alice, world.bob, world.carol
    await alice.run("daily")
    assert games(world, alice, "daily") == [("cracked", 2)]

    for label in (*live_secret(world, alice, "solo")[2:], "Submit"):
        await press(world, FOLDER, "solo", label)
    assert games(world, alice, "solo") == [("cracked", 18), ("cracked", 2)]

    await press(world, FOLDER, "bot", "Submit 0·1")  # retired, so the answer is given anew
    await bob.run("feedback", pegs="0 1")
    answers = """SELECT black, white FROM moves JOIN games ON id = game
        WHERE mode = 'bot' AND black IS NOT NULL ORDER BY seq"""
    assert world.sql(answers) == [(1, 0), (0, 1)]

    for label in ("P", "Submit"):
        await press(world, FOLDER, "picker", label)
    assert games(world, carol, "host") == [("cracked", 2)]
    assert world.sql("SELECT 1 FROM moves WHERE guess = 'OPOP' AND player = ?", bob.id)


async def test_its_duels_go_on_from_where_they_were(world):
    await upgrade(world, FOLDER)
    await world.alice.crack(await press(world, FOLDER, "duel", "My board"), 3)
    drawn = "SELECT player, games, draws FROM tallies WHERE ladder = 'duels' AND period = 0"
    assert set(world.sql(drawn)) == {(world.alice.id, 1, 1), (world.carol.id, 1, 1)}

    await press(world, FOLDER, "challenge", "Accept")
    assert live_secret(world, world.bob, "duel") == live_secret(world, world.moderator, "duel")


async def test_its_other_buttons_do_what_they_did(world):
    await upgrade(world, FOLDER)
    for label in ("Digits", "+ Pegs", "+ Colors", "No duplicates"):
        await press(world, FOLDER, "settings", label)
    chosen = "SELECT theme, pegs, colors, duplicates FROM preferences WHERE id = ?"
    assert world.sql(chosen, world.moderator.id) == [("digits", 6, 7, 0)]

    await press(world, FOLDER, "give up", "Yes, give up")
    assert games(world, world.carol, "host") == [("gave_up", 1)]

    await press(world, FOLDER, "already playing", "Give up and start new")
    assert games(world, world.alice, "solo")[-1] == ("gave_up", 1)
    newest = "SELECT mode, pegs, colors, tries, level FROM games ORDER BY id DESC LIMIT 1"
    assert world.sql(newest) == [("bot", 4, 6, 10, "knuth")]

    await press(world, FOLDER, "forget-me", "Keep my data")
    assert games(world, world.alice, "daily")
    await press(world, FOLDER, "forget-me", "Erase everything")
    assert not games(world, world.alice, "daily")
