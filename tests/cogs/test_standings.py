import re
from datetime import UTC, datetime

import pytest

from tests.support.world import DAY

MISSES = {100: [], 99: ["RRGG"], 89: ["RRRR"]}  # that leave a win so many points


async def solo(world, player, guesses, **options):
    board = await player.run("new", **options)
    return await (player.crack(board, guesses) if guesses else player.lose(board))


async def win(player, *points):
    """One solo game for each figure."""
    for wanted in points:
        board = await player.solo(*MISSES[wanted], "OPOP")
        assert board.points == wanted
    return board


async def places(player, **options):
    text = (await player.run("leaderboard", **{"kind": "solo"} | options)).text
    return [line for line in text.splitlines()[1:] if line and not line.startswith("-#")]


async def ranking(player, **options):
    text = (await player.run("leaderboard", kind="solo", **options)).text
    return [(who, float(average)) for who, average in re.findall(r"(\w+) \*\*([\d.]+)", text)]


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
    assert "**Guesses** 3.7 on average\n" in text
    assert text.splitlines()[-3:] == ["` 3 ` ▰▰▰▰▰▰▰▰ 2", "` 4 ` ▱▱▱▱▱▱▱▱ 0", "` 5 ` ▰▰▰▰▱▱▱▱ 1"]
    assert "No finished games" in (await world.in_another_server(world.alice).run("stats")).text


async def test_regulars_rank_by_the_average_as_shown_and_then_by_wins(world):
    await win(world.alice, 99, *[100] * 4)
    await win(world.bob, 99, 99, *[100] * 7)  # 99.78
    await win(world.carol, *[100] * 4, 99)
    await win(world.moderator, 89, *[100] * 10)
    await win(world.join("dave"), *[100] * 5)
    first, second, *tied, last = await places(world.alice)
    assert (first, second, last) == (
        "🥇 dave **100.0**",
        "🥈 bob **99.8**",
        "`5` moderator **99.0**",
    )
    assert sorted(tied) == ["🥉 alice **99.8**", "🥉 carol **99.8**"]


async def test_those_with_few_wins_come_after_the_regulars_with_most_wins_first(world):
    await win(world.alice, 100)
    await win(world.bob, *[89] * 5)
    await win(world.carol, 99, 99)
    await win(world.moderator, 99)
    await solo(world, world.join("dave"), 0)
    assert await places(world.alice) == [
        "🥇 bob **89.0**",
        "🥈 carol **99.0**",
        "🥉 alice **100.0**",
        "`4` moderator **99.0**",
        "`5` dave",
    ]


@pytest.mark.parametrize(("period", "wins"), [("week", 5), ("month", 15), ("all", 15)])
async def test_it_takes_as_many_more_wins_as_the_table_says(world, period, wins):
    await win(world.bob, *[89] * (wins + 1))
    await solo(world, world.alice, 0)
    for won in range(1, wins + 1):
        board = await win(world.alice, 100)
        table = (await world.alice.run("leaderboard", kind="solo", period=period)).text
        assert re.findall(r"needs (\d+) more", table) == [str(wins - won)] * (won < wins)
        assert (f"under {wins} wins" in table) == ("🥈 alice" in table) == (won < wins)
        assert re.findall(r"Win (\d+) more", board.text) == [str(5 - won)] * (won < 5)
        assert f"This week: place {1 + (won < 5)} · average 100.0" in board.text


async def test_a_game_that_is_not_won_is_in_no_average(world):
    await win(world.alice, 99)
    lost = await world.alice.miss(await world.alice.run("new"), 10)
    given_up = await solo(world, world.alice, 0)
    assert "point" not in lost.text + given_up.text
    await world.alice.miss(await world.alice.run("new"))
    await world.idle(7 * DAY)
    table = await world.alice.run("leaderboard", kind="solo", period="month")
    assert "alice **99.0**\n-# 4 games · 1 win · needs 14 more" in table.text


async def test_duels_rank_by_their_total(world):
    async def duel(challenger, opponent, *guesses):
        card = await challenger.run("duel", opponent=opponent)
        await opponent.crack(await opponent.press(card, "Accept"), guesses[1])
        await challenger.crack(await challenger.press(card, "My board"), guesses[0])

    await duel(world.alice, world.bob, 1, 2)
    await duel(world.bob, world.carol, 2, 3)
    await duel(world.bob, world.moderator, 2, 2)
    assert await places(world.alice, kind="duels") == [
        "🥇 bob · 150 points",
        "🥈 alice · 100 points",
        "🥉 moderator · 50 points",
        "`4` carol",
    ]
    assert "needs" not in (await world.alice.run("leaderboard", kind="duels")).text


async def test_stats_show_this_months_average_beside_last_months(world):
    async def averages():
        lines = (await world.alice.run("stats")).text.splitlines()
        return [line for line in lines if "month" in line]

    await win(world.alice, 89, 100)
    assert await averages() == ["-# ⭐ 94.5 this month"]
    world.now += 30 * DAY
    await win(world.alice, 99, 100, 100)
    assert await averages() == ["-# ⭐ 99.7 this month · 94.5 last month"]
    world.now += 30 * DAY
    assert await averages() == ["-# ⭐ 99.7 last month"]
    world.now += 30 * DAY
    assert await averages() == []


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
    assert "This week: place 12 · average 99.0" in (await win(world.alice, 99)).text
    assert (await places(world.alice))[10:] == ["`12` alice **99.0**"]
    assert len(await ranking(world.bob)) == 10


async def test_giving_up_again_and_again_earns_no_place_or_medal(world):
    await solo(world, world.alice, 4)
    for _ in range(3):
        await solo(world, world.bob, 0)
    assert f"`2` {world.bob.name}" in (await world.bob.run("leaderboard", kind="solo")).text


async def test_each_week_takes_its_own_five_wins(world):
    await win(world.bob, *[100] * 5)
    world.now += 5 * DAY
    await win(world.alice, 89, 89)
    await win(world.bob, 100)
    assert await ranking(world.carol) == [("alice", 89), ("bob", 100)]


async def test_a_moderator_bars_a_member_from_the_leaderboards_and_lifts_it(world):
    await solo(world, world.alice, 1)
    await win(world.bob, 89)
    assert len((await world.bob.run("stats", player=world.alice)).labels) == 2
    stats = await world.bar(world.alice)
    await solo(world, world.alice, 1)
    assert "🥇 bob" in (await world.alice.run("leaderboard", kind="solo")).text
    assert await ranking(world.alice) == [("bob", 89)]
    await world.moderator.press(stats, "Lift the bar")
    assert await ranking(world.bob) == [("alice", 100), ("bob", 89)]


async def test_every_figure_can_be_worked_out_from_the_screen(world):
    await solo(world, world.alice, 0)
    assert (await win(world.alice, 100, 89)).text.splitlines()[-3:] == [
        "⭐ **89 points** for your choices",
        "-# This week: place 1 · average 94.5",
        "-# Win 3 more to be ranked by average.",
    ]
    assert (await world.bob.run("leaderboard")).text.splitlines() == [
        "**Leaderboard** · Solo · This week",
        "🥇 alice **94.5**",
        "-# 3 games · 2 wins · needs 3 more",
        "",
        "-# Average points for a win. Good choices earn them, and luck does not.",
        "-# Those with under 5 wins rank lower, most wins first.",
    ]


async def test_a_game_in_a_dm_names_no_place(world):
    assert "This week" not in (await win(world.alice.in_dm(), 99)).text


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
    await win(world.alice, 99)
    world.now += 1
    await solo(world, world.bob, 4)
    assert await ranking(world.carol, period="last-month") == [("alice", 99)]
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
        assert "Unranked: it is practice" in board.text
    assert (await alice.run("stats")).text.splitlines()[1:] == [
        "**As host** code held in 1 of 2",
        "**Devious** won 2 of 2",
        f"-# best {len(board.rows)} guesses on 3×4",
    ]
    assert "**Hosted** cracked 1 of 2" in (await bob.run("stats")).text
