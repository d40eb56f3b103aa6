"""What release 1.1.0 left open goes on, by the buttons that it posted."""

from pathlib import Path

from tests.releases.replay import games, live_secret, press, upgrade
from tests.support.world import HOUR

FOLDER = Path(__file__).parent / "1.1.0"


def pegs(letters):
    """Their buttons have no label, and go by the names of their emoji."""
    return [f"p{letter}" for letter in letters]


async def test_its_games_go_on_from_where_they_were(world):
    await upgrade(world, FOLDER)
    alice, bob = world.alice, world.bob
    for label in (*pegs(live_secret(world, alice, "solo")[2:]), "Submit"):
        await press(world, FOLDER, "solo", label)
    assert games(world, alice, "solo") == [("cracked", 18), ("cracked", 2)]

    await press(world, FOLDER, "bot", "0·1")
    answers = """SELECT black, white FROM moves JOIN games ON id = game
        WHERE mode = 'bot' AND black IS NOT NULL ORDER BY seq"""
    assert world.sql(answers) == [(1, 0), (0, 1)]

    for label in (*pegs(live_secret(world, bob, "puzzle")), "Submit"):
        await press(world, FOLDER, "puzzle", label)
    assert games(world, bob, "puzzle")[0][0] == "cracked"

    assert (await press(world, FOLDER, "devious", "Reuse")).entered == "RRGG"


async def test_its_votes_are_still_counted(world):
    await upgrade(world, FOLDER)
    await press(world, FOLDER, "hosted", "OPOP")
    assert games(world, world.carol, "host") == [("cracked", 1)]
    assert world.sql("SELECT player FROM moves WHERE guess = 'OPOP'") == [(world.bob.id,)]


async def test_its_duels_and_races_go_on_from_where_they_were(world):
    await upgrade(world, FOLDER)
    alice, bob, carol = world.alice, world.bob, world.carol
    await alice.crack(await press(world, FOLDER, "duel", "My board"), 3)
    drawn = "SELECT player, games, draws FROM tallies WHERE ladder = 'duels' AND period = 0"
    assert set(world.sql(drawn)) == {(alice.id, 1, 1), (carol.id, 1, 1)}

    await press(world, FOLDER, "challenge", "Accept")
    assert live_secret(world, bob, "duel") == live_secret(world, world.moderator, "duel")

    await bob.crack(await press(world, FOLDER, "race", "My board"), 2)
    assert "**Races** won 1 of 1" in (await carol.run("stats")).text


async def test_its_other_buttons_do_what_they_did(world):
    await upgrade(world, FOLDER)
    await press(world, FOLDER, "settings", "Digits")
    await press(world, FOLDER, "board size", "+ Pegs")
    chosen = "SELECT theme, pegs FROM preferences WHERE id = ?"
    assert world.sql(chosen, world.moderator.id) == [("digits", 6)]

    await press(world, FOLDER, "daily settings", "Post here daily")
    assert world.sql("SELECT channel FROM daily_plans") == [(world.channel.id,)]

    await press(world, FOLDER, "give up", "Yes, give up")
    assert games(world, world.carol, "host") == [("gave_up", 0)]

    await press(world, FOLDER, "forget-me", "Erase everything")
    assert not games(world, world.alice, "daily")


async def test_a_daily_that_is_open_keeps_its_code_and_adds_to_the_streak(world):
    cracked_yesterday_and_open_today = """
        UPDATE games SET day = day - 1 WHERE mode = 'daily';
        UPDATE games SET mode = 'daily', holds = NULL, day = 20824, secret = 'RGYB'
            WHERE mode = 'solo' AND ending IS NULL;
    """
    await upgrade(world, FOLDER, cracked_yesterday_and_open_today)
    board = await world.alice.run("daily")
    assert board.secret == "RGYB"
    assert "Streak: 2 days" in (await world.alice.type(board, "RGYB")).text
    assert "**Daily** won 2 of 2" in (await world.alice.run("stats")).text


async def test_a_member_who_was_off_the_leaderboards_stays_off_them_and_is_not_barred(world):
    taken_off = f"INSERT INTO barred VALUES ({world.server.id}, {world.alice.id})"
    await upgrade(world, FOLDER, taken_off)
    assert "alice" not in (await world.bob.run("leaderboard", kind="solo")).text
    assert not (await world.alice.at(world.another_channel()).run("new")).private


async def test_its_games_are_in_their_month_and_its_running_duel_has_a_day(world):
    await upgrade(world, FOLDER)
    assert "🥇 alice" in (await world.bob.run("leaderboard", kind="solo", period="month")).text
    world.now += 23 * HOUR
    assert "Submit" in (await press(world, FOLDER, "duel", "My board")).labels
