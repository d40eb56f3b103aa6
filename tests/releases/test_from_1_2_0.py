"""What release 1.2.0 left open goes on, by the buttons that it posted."""

from pathlib import Path

from tests.releases.replay import games, live_secret, press, upgrade

FOLDER = Path(__file__).parent / "1.2.0"


async def test_its_games_go_on_from_where_they_were(world):
    await upgrade(world, FOLDER)
    for letter in live_secret(world, world.alice, "solo")[2:]:
        await press(world, FOLDER, "solo", f"p{letter}")
    await press(world, FOLDER, "solo", "Submit")
    assert games(world, world.alice, "solo") == [("cracked", 18), ("cracked", 2)]

    assert "In the code: 🍀🍀" in (await press(world, FOLDER, "guided", "Back")).text
    assert "Row 1 scored nothing" in (await press(world, FOLDER, "why", "Back")).text


async def test_its_challenges_keep_the_board_played_ahead_and_the_code_that_was_set(world):
    await upgrade(world, FOLDER)
    board = await press(world, FOLDER, "challenge", "Accept")
    await world.moderator.type(board, board.secret)
    assert (games(world, world.bob, "duel"), games(world, world.moderator, "duel")) == (
        [("cracked", 2)],
        [("cracked", 1)],
    )
    board = await world.bob.type(await press(world, FOLDER, "own codes", "Set my code"), "RRRR")
    assert board.secret == "GGYY"


async def test_its_series_and_its_month_keep_their_scores(world):
    await upgrade(world, FOLDER)
    question = await press(world, FOLDER, "race result", "Finish")
    assert "carol wins" in (await world.carol.press(question, "Yes, end it")).text
    assert "🥇 alice" in (await press(world, FOLDER, "leaderboard", "Month")).text


async def test_its_settings_buttons_do_what_they_did(world):
    await upgrade(world, FOLDER)
    await press(world, FOLDER, "theme", "Digits")
    await press(world, FOLDER, "language", "Deutsch")
    await press(world, FOLDER, "server settings", "Play only here")
    chosen = "SELECT theme, language, games_channel FROM preferences ORDER BY for_server"
    assert world.sql(chosen) == [("digits", "de", None), (None, None, world.channel.id)]
