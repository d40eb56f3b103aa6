"""What the channel sees, and what is taken away again."""

import pytest

from tests.support.world import DAY, HOUR, MINUTE


def standing(world):
    return [message.id for message in world.public()]


@pytest.mark.parametrize("mode", ["solo", "devious", "bot"])
async def test_a_private_game_and_its_sequel_are_never_seen(world, mode):
    board = await world.alice.run("new", mode=mode, private=True)
    board = await (
        world.alice.answer_honestly(board, "OPOP") if mode == "bot" else world.alice.miss(board)
    )
    await world.restart()
    assert (await world.alice.run("board")).private
    again = await world.alice.press(await world.alice.give_up(), "Play again")
    assert again.private and not again.guesses
    ways = await world.alice.press(await world.alice.give_up(), "All games")
    await world.alice.press(await world.alice.press(ways, "Solo"), "Bot guesses")
    assert world.public() == []


async def test_a_private_solo_game_is_ranked_and_a_channel_game_cannot_be_private(world):
    await world.alice.crack(await world.alice.run("new", private=True))
    assert "alice" in (await world.bob.run("leaderboard", kind="solo")).text
    assert "one-player" in (await world.alice.run("new", mode="coop", private=True)).text


async def test_outside_the_games_channel_boards_are_private_and_the_rest_points_there(world):
    there, alice = world.another_channel(), world.alice
    running = await world.bob.run("new", mode="coop")
    assert "Manage Server" in (await alice.run("settings", games_channel=there)).text
    panel = await world.moderator.run("settings", games_channel=there)
    assert (await alice.crack(await alice.run("daily"))).private
    refusals = [
        await alice.press(await alice.run("daily"), "Share"),
        await alice.press(await alice.run("leaderboard"), "Post"),
        await alice.run("race"),
        await alice.run("duel", opponent=world.bob),
        await alice.run("new", mode="host"),
    ]
    assert all(f"<#{there.id}>" in refusal.text for refusal in refusals)
    solo = await alice.run("new")
    assert solo.private and f"<#{there.id}>" in solo.text
    await world.bob.miss(running)
    assert (standing(world), len(running.rows)) == ([running.id], 1)
    assert not (await alice.at(there).run("new")).private
    await world.moderator.press(panel, "Play anywhere")
    assert not (await world.carol.run("new")).private


@pytest.mark.parametrize("in_its_thread", [False, True])
async def test_a_board_that_is_redrawn_in_the_background_follows_the_servers_settings(
    world, in_its_thread
):
    await world.moderator.run("settings", games_channel=world.channel)
    alice = world.alice.at(await world.thread() if in_its_thread else world.another_channel())
    board = await alice.run("new", private=True)
    await alice.press(await alice.run("hint"), "Give me a hint")
    assert "1 hint" in board.text
    assert (f"<#{world.channel.id}>" in board.text) is not in_its_thread


async def test_the_games_channels_threads_are_public_and_reset_keeps_it(world):
    await world.moderator.run("settings", games_channel=world.channel)
    await world.moderator.press(await world.moderator.run("settings", pegs=5, server=True), "Reset")
    assert not (await world.alice.at(await world.thread()).run("new", mode="coop")).private
    assert (await world.alice.at(world.another_channel()).run("new")).private


async def test_settings_that_could_be_the_servers_or_ones_own_are_not_guessed_at(world):
    both = {"timezone": "paris", "pegs": 5}
    assert "server:True" in (await world.moderator.run("settings", **both)).text
    assert world.sql("SELECT * FROM preferences") == world.sql("SELECT * FROM daily_plans") == []
    await world.moderator.run("settings", **both, server=True)
    assert "5 pegs" in (await world.alice.run("new")).text


async def test_the_leaderboard_is_posted_once_an_hour(world):
    await world.alice.crack(await world.alice.run("new", private=True))

    async def post(player, **options):
        return await player.press(await player.run("leaderboard", kind="solo", **options), "Post")

    posted = await post(world.alice)
    assert "alice" in posted.text and "Post" not in posted.labels
    await post(world.bob, period="all")
    assert standing(world) == [posted.id]
    for period in ("all", "week", "week"):
        await post(world.moderator, period=period)
    assert len(standing(world)) == 3
    world.now += HOUR
    assert not (await post(world.bob)).private


async def test_play_again_takes_ones_own_board_and_leaves_anothers(world):
    board = await world.alice.crack(await world.alice.run("new"), 2)
    bobs = await world.bob.press(board, "Play again")
    assert "cracked it in 2" in board.text
    await world.alice.press(board, "Play again")
    assert (standing(world), board.rows) == ([board.id, bobs.id], [])
    assert "2 guesses" in (await world.alice.run("review")).text
    await world.alice.run("settings", theme="shapes")
    assert board.rows == []


async def test_a_channels_finished_board_goes_a_while_after_play_again(world):
    old = await world.alice.crack(await world.alice.run("new", mode="coop"))
    new = await world.bob.press(old, "Play again")
    await world.idle(MINUTE)
    assert standing(world) == [old.id, new.id]
    await world.restart()
    await world.idle(2 * MINUTE)
    assert standing(world) == [new.id]


async def test_a_duels_pings_go_once_they_are_acted_on(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.idle(MINUTE)
    assert [world.bob.mention in message.raw for message in world.public()] == [False, True]
    board = await world.bob.miss(await world.bob.press(card, "Accept"))
    await world.idle(MINUTE)
    assert [world.alice.mention in message.raw for message in world.public()] == [False, True]
    await world.alice.miss(board)
    await world.idle(1)
    assert standing(world) == [card.id]


@pytest.mark.parametrize("declines", [True, False])
async def test_so_does_the_ping_of_a_challenge_that_comes_to_nothing(world, declines):
    card = await world.alice.run("duel", opponent=world.bob)
    if declines:
        await world.bob.press(card, "Decline")
    await world.idle(1 if declines else DAY)
    assert standing(world) == [card.id]


async def test_a_result_stands_until_its_rematch_is_accepted(world):
    first = await world.alice.run("duel", opponent=world.bob)
    old_board = await world.bob.press(first, "Accept")
    drawn, submit = old_board.components, old_board.custom_id("Submit")
    await world.alice.end(first)
    await world.bob.end(first)
    await world.alice.press(await world.alice.press(first, "Rematch"), "Decline")
    await world.idle(1)
    assert first.exists
    second = await world.bob.press(first, "Rematch")
    await world.alice.press(second, "Accept")
    await world.alice.end(second)
    await world.bob.end(second)
    await world.idle(3 * MINUTE)
    await world.bob.press_as_drawn(old_board, drawn, submit)
    assert standing(world) == [second.id]


async def test_a_round_takes_the_place_of_the_one_before(world):
    first = await world.alice.run("race")
    await world.bob.press(first, "Join")
    board = await world.alice.press(first, "Start")
    for racer in (world.alice, world.bob):
        await racer.crack(board)
    second = await world.alice.press(first, "Next round")
    await world.idle(1)
    assert standing(world) == [first.id, second.id]
    board = await world.alice.press(second, "Start")
    for racer in (world.alice, world.bob):
        await racer.miss(board)
    await world.idle(1)
    assert standing(world) == [second.id]


async def test_what_was_never_played_leaves_nothing_standing(world):
    troll = world.bob
    for _ in range(3):
        await troll.press(await troll.press(await troll.run("race"), "End"), "Yes, end it")
        await troll.press(await troll.run("duel", opponent=world.alice), "Decline")
        for mode in ("solo", "coop"):
            await troll.run("new", mode=mode)
            await troll.give_up()
    await troll.run("race")
    kept = await world.carol.run("new")
    kept = await world.carol.press(await world.carol.give_up(), "Play again")
    await world.idle(14 * MINUTE)
    await world.idle(3 * MINUTE)
    assert standing(world) == [kept.id]
