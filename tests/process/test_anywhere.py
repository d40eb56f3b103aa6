"""As a user-installed app, in places that the bot is no member of."""

import pytest
from discord import Permissions

from bot.service.upkeep import KEPT_AFTER_REMOVAL
from tests.support.loopback.guests import FOREIGN_SERVER, Guest
from tests.support.loopback.waiting import until

PLACES = pytest.mark.parametrize("server", [None, FOREIGN_SERVER], ids=["group DM", "server"])


def guests(stage, server, number=2):
    channel = stage.discord.snowflake()
    return [Guest(stage.discord, server, channel) for _ in range(number)]


async def crack(stage, player, board):
    ((secret,),) = stage.sql("SELECT secret FROM games WHERE id = ?", board.game)
    for label in (*secret, "Submit"):
        await player.press(board, label)


async def private_board(interaction):
    return await until(lambda: next((m for m in interaction.drawn if m.entered is not None), None))


@PLACES
async def test_every_mode_is_played_by_tokens_alone(stage, bot, server):
    ann, ben = guests(stage, server)
    for mode in ("bot", "devious"):
        await ann.run("new", mode=mode)
    await crack(stage, ann, await ann.run("new"))
    await crack(stage, ben, await ben.press(await ann.run("new", mode="coop"), "Make a guess"))
    pad = await ann.run("new", mode="host")
    for label in (*"OPOP", "Submit"):
        await ann.press(pad, label)
    await until(lambda: stage.sql("SELECT 1 FROM games WHERE mode = 'host' AND message"))
    await ben.run("guess", code="OPOP")
    await crack(stage, ann, await private_board(ann.run("daily")))

    duel = await ann.run("duel", opponent=str(ben.id))
    await crack(stage, ben, await private_board(ben.press(duel, "Accept")))
    await crack(stage, ann, await ann.press(duel, "My board"))
    race = await ann.run("race")
    await ben.press(race, "Join")
    await crack(stage, ann, await private_board(ann.press(race, "Start")))
    await crack(stage, ben, await ben.press(race, "My board"))
    await bot.stop()

    assert duel.button("Rematch") and race.button("Next round")
    cracked = stage.sql("SELECT DISTINCT mode FROM games WHERE ending = 'cracked'")
    assert {mode for (mode,) in cracked} == {"solo", "coop", "host", "daily", "duel", "race"}
    assert not [route for route in stage.discord.requests if "channel" in route]


async def test_each_group_dm_has_its_own_daily_and_standings(stage, bot):
    (ann,), (ben,) = guests(stage, None, 1), guests(stage, None, 1)
    await crack(stage, ann, await private_board(ann.run("daily")))
    assert "🥇" in (await ann.run("leaderboard")).text
    assert "Nobody is ranked" in (await ben.run("leaderboard")).text
    ann.channel = ben.channel
    assert (await private_board(ann.run("daily"))).entered == ""


@pytest.mark.parametrize(("command", "options"), [("new", {"mode": "coop"}), ("race", {})])
async def test_where_replies_are_forced_private_a_shared_game_says_why_not(
    stage, bot, command, options
):
    (ann,) = guests(stage, FOREIGN_SERVER, 1)
    stage.discord.muted.add(ann.id)
    answer = await ann.run(command, **options)
    await until(lambda: "keeps my replies private" in answer.text)
    assert (
        stage.sql("SELECT 1 FROM games UNION SELECT 1 FROM contests WHERE stage = 'offered'") == []
    )
    solo = await ann.run("new")
    await crack(stage, ann, solo)
    assert (solo.private, solo.button("Play again") is not None) == (True, True)


async def test_a_member_whose_replies_are_private_does_not_take_the_channels_board_away(stage, bot):
    ann, ben = guests(stage, FOREIGN_SERVER)
    stage.discord.muted.add(ben.id)
    board = await ann.run("new", mode="coop", pegs=6)
    await until(lambda: stage.sql("SELECT 1 FROM games WHERE message"))
    await ben.run("guess", code="RRGGYY")
    await bot.stop()
    assert stage.discord.public(ann.channel) == [board]
    assert board.guesses == ["RRGGYY"]


@PLACES
async def test_its_data_goes_30_days_after_the_last_game_there(stage, bot, server):
    (ann,), member = guests(stage, server, 1), stage.player()
    for player in (ann, member):
        await crack(stage, player, await player.run("new"))
    await bot.stop()
    stage.sql("UPDATE servers SET left_at = left_at - ?", KEPT_AFTER_REMOVAL)
    await stage.start()
    await member.run("help")
    for table, column in (("games", "owner"), ("tallies", "player"), ("names", "player")):
        await until(lambda: stage.sql(f"SELECT DISTINCT {column} FROM {table}") == [(member.id,)])  # noqa: B023


async def test_a_guest_who_cannot_write_is_not_spoken_for(stage, bot):
    (ann,) = guests(stage, FOREIGN_SERVER, 1)
    ann.permissions &= ~Permissions(send_messages=True).value
    assert "where you can write" in (await ann.run("race")).text
    await crack(stage, ann, await ann.run("new"))
    await crack(stage, ann, await private_board(ann.run("daily")))
    await bot.stop()
    assert stage.discord.public(ann.channel) == []


async def test_a_table_that_discord_kept_private_leaves_the_hours_post_free(stage, bot):
    ann, ben = guests(stage, FOREIGN_SERVER)
    await crack(stage, ann, await ann.run("new"))
    stage.discord.muted.add(ann.id)
    assert (await ann.press(await ann.run("leaderboard"), "Post")).private
    await until(lambda: stage.sql("SELECT count(*) FROM marks") == [(0,)])
    assert not (await ben.press(await ben.run("leaderboard"), "Post")).private
