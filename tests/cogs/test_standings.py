import re
from datetime import UTC, datetime

from tests.support.world import DAY


async def solo(world, player, guesses, par=4, **options):
    board = await player.run("new", **options)
    world.sql("UPDATE games SET par = ? WHERE id = ?", par, board.game_id)
    return await (player.crack(board, guesses) if guesses else player.lose(board))


async def ranking(player, **options):
    text = (await player.run("leaderboard", kind="solo", **options)).text
    return [(who, float(rating)) for who, rating in re.findall(r"(\w+) \*\*([\d.]+)", text)]


async def test_empty_states_say_what_to_do_next(world):
    assert "/mastermind new" in (await world.alice.run("stats")).text
    board = await world.alice.run("leaderboard")
    assert "/mastermind daily" in board.text
    assert board.private and "Post" not in board.labels
    assert "/mastermind duel" in (await world.alice.press(board, "Duels")).text
    assert "Duels · All time" in (await world.alice.press(board, "All time")).text


async def test_stats_add_up(world):
    for guesses in (3, 5, 0, 3):
        await solo(world, world.alice, guesses)
    await world.restart()
    text = (await world.bob.run("stats", player=world.alice)).text
    assert "won 3 of 4\n-# streak 1 (best 2)" in text
    assert "3.7 on average · par 4.0" in text
    assert text.splitlines()[-3:] == ["` 3 ` ▰▰▰▰▰▰▰▰ 2", "` 4 ` ▱▱▱▱▱▱▱▱ 0", "` 5 ` ▰▰▰▰▱▱▱▱ 1"]
    assert "No finished games" in (await world.in_another_server(world.alice).run("stats")).text


async def test_boards_of_different_size_are_compared_through_par(world):
    await solo(world, world.alice, 4, par=2, pegs=4)
    await solo(world, world.bob, 7, par=7, pegs=6, colors=10)
    assert await ranking(world.carol) == [(world.bob.name, 16.7), (world.alice.name, 8.3)]


async def test_a_lucky_newcomer_ranks_below_even_a_struggling_regular(world):
    await solo(world, world.alice, 1)
    for guesses in (6, 0, 0):
        await solo(world, world.bob, guesses)
    assert [who for who, _ in await ranking(world.carol)] == [world.bob.name, world.alice.name]


async def test_giving_up_and_abandoning_count_as_losses(world):
    await solo(world, world.alice, 0)
    board = await world.alice.miss(await world.alice.run("new"))
    world.now += 7 * DAY
    assert "won 0 of 2" in (await world.alice.run("stats")).text
    await world.alice.press(board, "R")
    assert "going idle" in board.text


async def test_the_week_turns_on_monday_and_all_time_does_not(world):
    await solo(world, world.alice, 4)
    world.now += 4.5 * DAY - 1
    assert len(await ranking(world.alice, period="week")) == 1
    world.now += 1
    assert await ranking(world.alice, period="week") == []
    assert len(await ranking(world.alice, period="last-week")) == 1
    assert len(await ranking(world.alice, period="all")) == 1


async def test_human_secrets_and_human_pegs_are_unranked(world):
    await world.bob.crack(await world.alice.host("RGYB"))
    await world.bob.run("new", mode="bot")
    await world.bob.run("feedback", pegs="4 0")
    assert await ranking(world.bob) == []


async def test_a_player_below_the_top_ten_still_sees_their_place(world):
    for number in range(11):
        await solo(world, world.join(f"member{number}"), 1)
    await solo(world, world.alice, 0)
    assert f"`12` {world.alice.name}" in (await world.alice.run("leaderboard", kind="solo")).text
    assert len(await ranking(world.bob)) == 10


async def test_giving_up_again_and_again_earns_no_place_or_medal(world):
    await solo(world, world.alice, 4)
    for _ in range(3):
        await solo(world, world.bob, 0)
    assert f"`2` {world.bob.name}" in (await world.bob.run("leaderboard", kind="solo")).text


async def test_a_regular_is_still_one_when_the_week_turns(world):
    for _ in range(3):
        await solo(world, world.bob, 5)
    world.now += 5 * DAY
    await solo(world, world.alice, 1)
    await solo(world, world.bob, 5)
    assert (await world.carol.run("leaderboard", kind="solo")).text.splitlines()[1:5:2] == [
        "🥇 bob **13.3**",
        "🥈 alice **25.0** · new",
    ]


async def test_a_late_hint_is_a_game_played_for_no_points(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.alice.menu(board, "Hint", "hint")
    await world.alice.crack(board)
    counted = "SELECT ladder, games, wins, points FROM tallies WHERE period = 0"
    assert world.sql(counted) == [("solo", 1, 0, 0)]


async def test_boards_smaller_than_the_classic_one_are_unranked(world):
    for options in ({"pegs": 3, "colors": 10}, {"duplicates": False}):
        assert "too few codes" in (await solo(world, world.alice, 1, **options)).text
    assert world.sql("SELECT ladder, games FROM tallies") == [("unranked", 2)]


async def test_a_moderator_bars_a_member_from_the_leaderboards_and_lifts_it(world):
    await solo(world, world.alice, 1)
    await solo(world, world.bob, 5)
    assert len((await world.bob.run("stats", player=world.alice)).labels) == 2
    stats = await world.bar(world.alice)
    await solo(world, world.alice, 1)
    assert "🥇 bob" in (await world.alice.run("leaderboard", kind="solo")).text
    assert await ranking(world.alice) == [("bob", 13.3)]
    await world.moderator.press(stats, "Lift the bar")
    assert await ranking(world.bob) == [("alice", 42.9), ("bob", 13.3)]


async def test_every_figure_can_be_worked_out_from_the_screen(world):
    for guesses in (4, 6, 0):
        board = await solo(world, world.alice, guesses)
    assert "**+0 points**\n-# This week: place 1, rating 20.9" in board.text
    assert (await world.bob.run("leaderboard")).text.splitlines() == [
        "**Leaderboard** · Solo · This week",
        "🥇 alice **20.9**",
        "-# 167 points · 3 games · 5.0 guesses",
        "",
        "-# **Rating** = points ÷ (games + 5)",
        "-# A win earns 100 × par ÷ guesses, at most 150. Par is the guesses that I need.",
        "-# Guesses are the average for a cracked code.",
    ]
    assert "**+63 points**\n-# This week: place 2" in (await solo(world, world.bob, 8, par=5)).text


async def test_a_game_in_a_dm_names_no_place(world):
    text = (await solo(world, world.alice.in_dm(), 4)).text
    assert "+100 points" in text and "This week" not in text


async def test_a_place_leaves_out_members_who_are_unranked(world):
    await solo(world, world.alice, 1)
    await world.bar(world.alice)
    assert "This week: place 1" in (await solo(world, world.bob, 9)).text


async def test_the_first_leaderboard_opens_on_a_table_with_someone_in_it(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.bob.crack(await world.bob.press(card, "Accept"))
    await world.alice.crack(await world.alice.press(card, "My board"), 2)
    for days, period in ((0, "This week"), (7, "This month"), (40, "All time")):
        world.now += days * DAY
        assert f"Duels · {period}" in (await world.carol.run("leaderboard")).text
    stats = await world.bob.run("stats")
    assert "🥇 bob" in (await world.bob.press(stats, "Leaderboard")).text
    assert "Nobody is ranked" in (await world.carol.run("leaderboard", kind="daily")).text


async def test_a_month_turns_at_the_servers_own_midnight(world):
    await world.moderator.run("settings", timezone="Asia/Tokyo")
    world.now = datetime(2027, 1, 31, 15, tzinfo=UTC).timestamp() - 1
    await solo(world, world.alice, 4)
    world.now += 1
    await solo(world, world.bob, 4)
    assert await ranking(world.carol, period="last-month") == [("alice", 16.7)]
    board = await world.carol.press(await world.carol.run("leaderboard"), "Month")
    assert "bob" in board.text and "alice" not in board.text
    assert "alice" in (await world.carol.press(board, "Last month")).text
    assert "Last month" in (await world.carol.press(board, "Post")).text


async def test_the_first_card_of_a_month_names_its_champion_on_whatever_day(world):
    await world.alice.crack(await world.alice.run("daily"), 2)
    await world.bob.lose(await world.bob.run("daily"))
    named = []
    for days in (1, 28, 1):
        world.now += days * DAY
        await world.carol.run("daily")
        named.append("**Champion of last month:** alice" in world.public()[-1].text)
    assert named == [False, True, False]


async def test_stats_count_wins_in_every_mode_and_each_board_says_why_it_is_unranked(world):
    alice, bob = world.alice, world.bob
    hosted = await alice.host("RGYB", tries=1)
    assert "Unranked: a team game" in hosted.text
    assert "Unranked: a team game" in (await bob.guess("OOOO")).text
    await alice.host("RGYB")
    await bob.guess("RGYB")
    for size in ({"pegs": 2, "colors": 4}, {"pegs": 3, "colors": 4}):
        board = await alice.run("new", mode="devious", tries=0, **size)
        while "Submit" in board.labels:
            board = await alice.run("guess", code=board.secret)
        assert "Unranked: a code that dodges" in board.text
    assert (await alice.run("stats")).text.splitlines()[1:] == [
        "**As host** code held in 1 of 2",
        "**Devious** won 2 of 2",
        f"-# best {len(board.rows)} guesses on 3x4",
    ]
    assert "**Hosted** cracked 1 of 2" in (await bob.run("stats")).text


async def test_a_daily_given_up_before_a_guess_has_nothing_to_share(world):
    await world.alice.run("daily")
    board = await world.alice.give_up()
    assert "in no table" in board.text and "Share" not in board.labels
