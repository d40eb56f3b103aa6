"""A race's rounds, as one series."""

from tests.support.world import MINUTE


async def play(card, guesses):
    """`guesses` is by racer, and the first of them starts the round."""
    board = await next(iter(guesses)).press(card, "Start")
    for racer, count in guesses.items():
        await racer.crack(board, count)


async def first_round(world):
    """Alice has 3 points, Bob 2 and Carol 1."""
    card = await world.alice.run("race")
    for racer in (world.bob, world.carol):
        await racer.press(card, "Join")
    await play(card, {world.alice: 1, world.bob: 2, world.carol: 3})
    return card


async def test_the_leader_is_named_between_rounds_even_if_they_sat_one_out(world):
    first = await first_round(world)
    assert "**Overall lead:** alice ⭐3" in first.text
    world.now += 15 * MINUTE
    second = await world.carol.press(first, "Next round")
    await world.moderator.press(second, "Join")
    assert "**Overall lead:** alice ⭐3" in second.text
    await play(second, {world.carol: 1, world.moderator: 2})
    assert "**Overall lead:** alice and carol ⭐3" in second.text


async def test_finish_posts_the_table_by_total_and_it_alone_stays(world):
    second = await world.bob.press(await first_round(world), "Next round")
    await play(second, {world.bob: 1, world.carol: 2, world.alice: 3})
    assert "Only alice or a moderator" in (await world.bob.press(second, "Finish")).text
    await world.restart()
    question = await world.alice.press(second, "Finish")
    assert question.private and world.sql("SELECT 1 FROM contests WHERE stage = 'finished'") == []
    table = await world.alice.press(question, "Yes, end it")
    assert table.text.splitlines() == [
        "🏁 **Race** · final table, 2 rounds",
        "🏆 **bob wins!**",
        "🥇 bob · ⭐5",
        "🥈 alice · ⭐4",
        "🥉 carol · ⭐3",
    ]
    assert "is finished" in (await world.alice.press(second, "Finish")).text
    await world.idle(3 * MINUTE)
    assert [message.id for message in world.public()] == [table.id]


async def test_a_moderator_finishes_from_a_lobby_and_the_next_series_starts_from_nothing(world):
    first = await first_round(world)
    lobby = await world.bob.press(first, "Next round")
    table = await world.moderator.press(await world.moderator.press(lobby, "Finish"), "Yes, end it")
    assert "1 round" in table.text and "alice wins" in table.text
    await world.idle(1)
    assert not lobby.exists

    fresh = await world.carol.press(table, "Play again")
    await world.alice.press(table, "Play again")
    assert "⭐" not in fresh.text and "round 2" not in fresh.text
    await play(fresh, {world.carol: 1, world.alice: 2})
    assert "is finished" in (await world.moderator.press(first, "Finish")).text
    assert (
        "🥈 alice · ⭐1"
        in (await world.carol.press(await world.carol.press(fresh, "Finish"), "Yes, end it")).text
    )


async def test_a_series_is_not_finished_in_the_middle_of_a_round(world):
    first = await first_round(world)
    await world.alice.press(await world.alice.press(first, "Next round"), "Start")
    assert "A round is running" in (await world.alice.press(first, "Finish")).text


async def test_only_a_racer_who_was_carried_in_is_pinged_at_the_start(world):
    first = await first_round(world)
    assert world.pings() == []
    second = await world.alice.press(first, "Next round")
    await world.bob.press(first, "Next round")
    drawn, start = second.components, second.custom_id("Start")
    for _ in range(2):
        await world.alice.press_as_drawn(second, drawn, start)
    assert world.pings() == [world.carol.id]
    (ping,) = (message for message in world.public() if message.content)
    assert ping.content == f"{world.carol.mention} Round 2 has begun."
    assert "Submit" in (await world.carol.press(ping, "My board")).labels


async def test_a_racer_who_erases_their_data_in_mid_round_still_counts_as_beaten(world):
    card = await world.alice.run("race")
    for racer in (world.bob, world.carol):
        await racer.press(card, "Join")
    board = await world.alice.press(card, "Start")
    await world.carol.press(await world.carol.run("forget-me"), "Erase everything")
    await world.alice.crack(board, 1)
    assert "Place 2 of 3" in (await world.bob.crack(board, 2)).text
    assert [line.split("⭐")[1] for line in card.text.splitlines()[3:6]] == ["3", "2", "0"]
    assert "carol" not in card.text
