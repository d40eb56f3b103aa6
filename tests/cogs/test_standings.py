import re

from tests.support.world import DAY


async def solo(world, player, guesses, par=4, **options):
    board = await player.run("new", **options)
    world.sql("UPDATE games SET par = ? WHERE id = ?", par, board.game_id)
    return await (player.crack(board, guesses) if guesses else player.lose(board))


async def ranking(player, **options):
    text = (await player.run("leaderboard", kind="solo", **options)).text
    return [(who, int(rating)) for who, rating in re.findall(r"(\w+) \*\*(\d+)", text)]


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
    assert "won 3 of 4 · streak 1 (best 2)" in text
    assert "3.67 on average · par 4.00" in text
    assert text.splitlines()[-3:] == ["` 3 ` ▰▰▰▰▰▰▰▰ 2", "` 4 ` ▱▱▱▱▱▱▱▱ 0", "` 5 ` ▰▰▰▰▱▱▱▱ 1"]
    assert "No finished games" in (await world.in_another_server(world.alice).run("stats")).text


async def test_boards_of_different_size_are_compared_through_par(world):
    await solo(world, world.alice, 4, par=2, pegs=4)
    await solo(world, world.bob, 7, par=7, pegs=6, colors=10)
    assert await ranking(world.carol) == [(world.bob.name, 17), (world.alice.name, 8)]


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
    assert len(await ranking(world.alice)) == 1
    world.now += 1
    assert await ranking(world.alice) == []
    assert len(await ranking(world.alice, period="all")) == 1


async def test_human_secrets_and_human_pegs_are_unranked(world):
    await world.bob.crack(await world.alice.host("RGYB"))
    await world.bob.run("new", mode="bot")
    await world.bob.run("feedback", pegs="4 0")
    assert await ranking(world.bob) == []
    assert "**Unranked** 2 games" in (await world.bob.run("stats")).text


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
    assert (await world.carol.run("leaderboard", kind="solo")).text.splitlines()[1:3] == [
        f"🥇 {world.bob.name} **13** · 1/1",
        f"🥈 {world.alice.name} **25** · 1/1 · new",
    ]


async def test_a_late_hint_is_a_game_played_for_no_points(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.alice.menu(board, "Hint", "hint")
    await world.alice.crack(board)
    counted = "SELECT ladder, games, wins, points FROM tallies WHERE period = 0"
    assert world.sql(counted) == [("solo", 1, 0, 0)]


async def test_boards_smaller_than_the_classic_one_are_unranked(world):
    for options in ({"pegs": 3, "colors": 10}, {"duplicates": False}):
        assert "unranked" in (await solo(world, world.alice, 1, **options)).text
    assert world.sql("SELECT ladder, games FROM tallies") == [("unranked", 2)]


async def test_a_moderator_bars_a_member_from_the_leaderboards_and_lifts_it(world):
    await solo(world, world.alice, 1)
    await solo(world, world.bob, 5)
    assert len((await world.bob.run("stats", player=world.alice)).labels) == 2
    stats = await world.bar(world.alice)
    await solo(world, world.alice, 1)
    assert "🥇 bob" in (await world.alice.run("leaderboard", kind="solo")).text
    assert await ranking(world.alice) == [("bob", 13)]
    await world.moderator.press(stats, "Lift the bar")
    assert await ranking(world.bob) == [("alice", 43), ("bob", 13)]
