"""What release 1.3.0 left open goes on, by the buttons that it posted."""

from pathlib import Path

from tests.releases.replay import games, live_secret, press, upgrade

FOLDER = Path(__file__).parent / "1.3.0"


async def test_its_solo_game_goes_on_and_is_scored(world):
    await upgrade(world, FOLDER)
    for letter in live_secret(world, world.alice, "solo")[2:]:
        await press(world, FOLDER, "solo", f"p{letter}")
    won = await press(world, FOLDER, "solo", "Submit")
    assert games(world, world.alice, "solo") == [("cracked", 18), ("cracked", 2)]
    assert won.points == 89  # after an opening of one color


async def test_its_game_in_digits_goes_on_in_digits(world):
    await upgrade(world, FOLDER)
    for digit in "17":
        await press(world, FOLDER, "digits", f"{digit}\ufe0f\u20e3")
    assert "`4B0C`" in (await press(world, FOLDER, "digits", "Submit")).text
    assert games(world, world.moderator, "solo") == [("cracked", 2)]
    assert "4 digits" in (await press(world, FOLDER, "help in digits", "New game")).text


async def test_its_challenges_keep_their_boards_and_their_digits(world):
    await upgrade(world, FOLDER)
    assert "4 digits · 0–9" in (await press(world, FOLDER, "duel in digits", "Accept")).text
    board = await press(world, FOLDER, "challenge", "Accept")
    await world.moderator.type(board, board.secret)
    assert games(world, world.bob, "duel") == [("cracked", 2)]
    assert ("cracked", 1) in games(world, world.moderator, "duel")


async def test_its_daily_keeps_its_points_in_the_average(world):
    await upgrade(world, FOLDER)
    ((points,),) = world.sql("SELECT points FROM games WHERE mode = 'daily'")
    assert f"alice **{points}.0**" in (await press(world, FOLDER, "leaderboard", "Month")).text
