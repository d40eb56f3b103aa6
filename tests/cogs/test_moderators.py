"""Ending what is public, and barring a member."""

import pytest

from tests.support.world import DAY, MINUTE, emoji_row


async def race(world, *others, **options):
    """Alice opens and starts it. Returns the card and her board."""
    card = await world.alice.run("race", **options)
    for other in others:
        await other.press(card, "Join")
    return card, await world.alice.press(card, "Start")


async def duel(challenger, opponent, **options):
    """Both have made a guess. Returns the card and the opponent's board."""
    card = await challenger.run("duel", opponent=opponent, **options)
    board = await opponent.press(card, "Accept")
    await challenger.miss(await challenger.press(card, "My board"))
    return card, await opponent.miss(board)


async def end(player, card):
    asked = await player.press(card, "End")
    return await player.press(asked, "Yes, end it") if asked.labels else asked


def stages(world):
    return [stage for (stage,) in world.sql("SELECT stage FROM contests ORDER BY id")]


async def test_a_lobby_is_closed_by_a_moderator_or_its_starter(world):
    for closer in (world.moderator, world.alice):
        card = await world.alice.run("race")
        await world.bob.press(card, "Join")
        assert "Only its starter or a moderator" in (await end(world.bob, card)).text
        await end(closer, card)
        assert "never started" in card.text
    assert stages(world) == ["stopped", "stopped"]


async def test_a_round_that_a_moderator_ends_shows_its_result(world):
    card, board = await race(world, world.bob, world.carol, minutes=60)
    await world.alice.crack(board, 2)
    bobs = await world.bob.miss(await world.bob.press(card, "My board"))
    question = await world.moderator.run("reveal")
    assert "End this race" in question.text and stages(world) == ["playing"]
    await world.moderator.press(question, "Yes, end it")
    assert "🥇 alice" in card.text and emoji_row(board.secret) in card.text
    assert "Ended early" in bobs.text
    assert "Join" in (await world.bob.run("race")).labels


async def test_after_a_minute_the_starter_ends_a_round_that_waits_only_for_the_idle(world):
    card, board = await race(world, world.bob, world.carol, minutes=60)
    await world.alice.crack(board)
    await world.bob.crack(board, 2)
    world.now += MINUTE - 1
    await end(world.alice, card)
    world.now += 1
    await end(world.bob, card)
    assert stages(world) == ["playing"]
    await end(world.alice, card)
    assert stages(world) == ["won"]


async def test_but_not_while_a_racer_is_guessing(world):
    card, board = await race(world, world.bob, minutes=60)
    await world.alice.crack(board)
    world.now += 10 * MINUTE
    question = await world.alice.press(card, "End")
    await world.bob.miss(board)
    assert "Only a moderator" in (await world.alice.press(question, "Yes, end it")).text
    assert stages(world) == ["playing"]


async def test_if_the_starter_is_the_idle_one_a_racer_who_has_played_can_end_it(world):
    card, board = await race(world, world.bob, minutes=60)
    await world.bob.crack(board)
    world.now += MINUTE
    await end(world.bob, card)
    assert "🥇 bob" in card.text


async def test_a_duel_that_a_moderator_ends_counts_for_nothing(world):
    card, bobs = await duel(world.alice, world.bob)
    await world.bob.crack(bobs, 3)
    assert "or a moderator" in (await end(world.carol, card)).text
    await end(world.moderator, card)
    assert "counts for nothing" in card.text
    assert world.sql("SELECT * FROM tallies") == []
    offer = await world.alice.run("duel", opponent=world.carol)
    question = await world.moderator.press(offer, "Decline")
    assert question.private and stages(world) == ["stopped", "offered"]
    await world.moderator.press(question, "Yes, end it")
    assert stages(world) == ["stopped", "stopped"]


@pytest.mark.parametrize("cracked", [False, True])
async def test_a_moderator_who_ends_their_own_duel_forfeits_it(world, cracked):
    card, board = await duel(world.alice, world.moderator)
    if cracked:
        await world.moderator.crack(board, 4)
    await end(world.moderator, card)
    await world.alice.crack(await world.alice.press(card, "My board"))
    assert "alice wins" in card.text
    assert "0 won · 0 drawn · 1 lost" in (await world.moderator.run("stats")).text


async def test_reveal_offers_a_moderator_all_that_is_public_and_ends_nothing_unasked(world):
    await world.moderator.run("new")
    await world.carol.run("new", mode="coop")
    await duel(world.alice, world.join("dave", shown_as="*D_*"))
    await world.bob.run("race")
    asked = await world.moderator.run("reveal")
    assert set(asked.labels) == {"Solo", "Co-op", "End Duel: alice, *D_*", "End Race: bob"}
    assert world.sql("SELECT id FROM games WHERE ending IS NOT NULL") == []
    await world.moderator.press(asked, "End Race: bob", "Yes, end it")
    assert stages(world) == ["playing", "stopped"]


async def test_a_second_yes_changes_nothing(world):
    card, board = await race(world, world.bob)
    await world.alice.crack(board)
    question = await world.moderator.press(card, "End")
    drawn, yes = question.components, question.custom_id("Yes, end it")
    for _ in range(2):
        await world.moderator.press_as_drawn(question, drawn, yes)
    assert "won 1 of 1" in (await world.alice.run("stats")).text


async def test_nobody_who_has_not_cracked_a_contests_secret_sees_it_before_the_end(world):
    card, board = await race(world, world.bob)
    secret = emoji_row(board.secret)
    lost = await world.carol.lose(await world.carol.press(card, "Join"))
    looks = [lost, await world.carol.run("board"), await world.carol.run("review")]
    assert not any(secret in look.text or "Review" in look.labels for look in looks)
    assert secret in (await world.alice.crack(board)).text
    await world.bob.crack(board)
    assert secret in looks[1].text and "Review" in (await world.carol.run("review")).text


async def test_nor_does_a_duelist_who_is_out_of_tries(world):
    _, board = await duel(world.alice, world.bob)
    lost = await world.bob.miss(board, 9)
    assert "Out of tries" in lost.text and emoji_row(board.secret) not in lost.text


async def test_a_barred_member_plays_in_private_and_joins_and_posts_nothing(world):
    alice, troll = world.alice, world.bob
    await troll.miss(await troll.run("new"))
    coop, lobby = await alice.run("new", mode="coop", votes=2), await alice.run("race")
    await troll.press(await troll.press(coop, "Make a guess"), *"RRGG", "Submit")
    await troll.press(lobby, "Join")
    challenge = await troll.run("duel", opponent=alice)
    await world.bar(troll)
    assert "bob" not in coop.text + lobby.text and "was closed" in challenge.text
    before = {message.id for message in world.public()}

    await alice.press(await alice.press(coop, "Make a guess"), *"YYBB", "Submit")
    refusals = [
        await troll.press(coop, "Type"),
        await troll.press(coop, "YYBB"),
        await troll.press(lobby, "Join"),
        await troll.press(challenge, "Challenge again"),
        await troll.run("duel", opponent=alice),
        await troll.at(world.another_channel()).run("new", mode="host"),
        await troll.run("race"),
    ]
    assert "Share" not in (await troll.crack(await troll.run("daily"), 2)).labels
    assert all(one.private and "barred" in one.text for one in refusals)
    refusal = await alice.run("duel", opponent=troll)
    assert refusal.private and "can't challenge" in refusal.text and "bar" not in refusal.text
    assert (await troll.run("board")).private
    solo = await troll.press(await troll.run("new"), "Give up and start new")
    assert "cracked it" in (await troll.crack(solo)).text
    assert {message.id for message in world.public()} <= before
    assert "Nobody is ranked" in (await troll.run("leaderboard", kind="solo")).text


async def test_a_share_button_from_before_the_bar_posts_nothing(world):
    result = await world.bob.crack(await world.bob.run("daily"), 2)
    await world.bar(world.bob)
    refusal = await world.bob.press(result, "Share")
    assert refusal.private and "barred" in refusal.text


async def test_a_barred_starter_cannot_end_the_game_that_the_others_play(world):
    coop = await world.bob.run("new", mode="coop")
    await world.bar(world.bob)
    assert "barred" in (await world.bob.run("reveal")).text
    assert "Give up" not in (await world.bob.menu(coop)).labels


async def test_a_barred_racer_is_not_carried_into_the_next_round(world):
    card, board = await race(world, world.bob, world.carol)
    for racer in (world.alice, world.bob, world.carol):
        await racer.crack(board)
    await world.bar(world.bob)
    assert "bob" not in (await world.alice.press(card, "Next round")).text


async def test_forget_me_lifts_no_bar_and_leaves_no_id(world):
    await world.bar(world.bob)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    for (table,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert str(world.bob.id) not in str(world.sql(f"SELECT * FROM {table}"))
    assert "barred" in (await world.bob.run("race")).text
    assert "Join" in (await world.in_another_server(world.bob).run("race")).labels
    await world.bob.crack(await world.bob.run("daily"))
    assert "Nobody is ranked" in (await world.alice.run("leaderboard")).text
    await world.moderator.press(
        await world.moderator.run("stats", player=world.bob), "Lift the bar"
    )
    assert "bob" in (await world.alice.run("leaderboard")).text
    assert "Join" in (await world.bob.run("race")).labels


async def test_a_bar_goes_with_the_servers_data(world):
    await world.bar(world.bob)
    await world.remove_the_bot()
    await world.idle(31 * DAY)
    assert world.sql("SELECT * FROM bars") == []


async def test_a_member_who_was_only_unranked_still_plays_and_the_old_button_asks(world):
    world.sql("INSERT INTO unranked VALUES (?, ?)", world.server.id, world.bob.id)
    assert not (await world.bob.crack(await world.bob.run("new"))).private
    assert "Nobody is ranked" in (await world.alice.run("leaderboard", kind="solo")).text
    stats = await world.moderator.run("stats", player=world.bob)
    assert stats.custom_id("Bar from games") == f"mm1:bar:{world.bob.id}:0:1"  # as released
    question = await world.moderator.press(stats, "Bar from games")
    assert f"Bar {world.bob.mention} from games?" in question.text
    assert world.sql("SELECT * FROM bars") == []
    stats = await world.moderator.run("stats", player=world.bob)
    await world.moderator.press(stats, "Put back on leaderboards")
    assert "bob" in (await world.alice.run("leaderboard", kind="solo")).text


async def test_only_a_moderator_bars(world):
    stats = await world.alice.run("stats", player=world.bob)
    assert "Bar from games" not in stats.labels
    stats = await world.alice.run("stats")
    drawn, bar = stats.components, f"mm1:bar!:{world.bob.id}:0:0"
    drawn[1]["components"][0]["custom_id"] = bar
    assert "Manage Messages" in (await world.alice.press_as_drawn(stats, drawn, bar)).text


async def test_a_bar_takes_a_member_out_of_a_running_race_and_voids_their_duel(world):
    card, board = await race(world, world.bob, minutes=60)
    await world.bob.crack(board)
    elsewhere = world.another_channel()
    await duel(world.alice.at(elsewhere), world.bob.at(elsewhere))
    await world.bar(world.bob)
    await world.alice.crack(board, 3)
    assert "🥇 alice" in card.text and stages(world) == ["won", "stopped"]


async def test_a_coop_that_a_moderator_ends_is_on_nobodys_record(world):
    await world.bob.miss(await world.alice.run("new", mode="coop"), 2)
    await world.moderator.give_up()
    assert world.sql("SELECT * FROM tallies") == []


async def test_a_member_is_found_and_barred_by_buttons_and_only_those_concerned_are_told(world):
    stats = await world.moderator.run("stats")
    assert "Bar from games" not in stats.labels
    await world.moderator.type(stats, [world.alice.actor], "Another member")
    assert world.alice.mention in (await world.moderator.press(stats, "Bar from games")).text
    assert "barred" in (await world.moderator.press(stats, "Bar from games")).text
    assert "barred" in (await world.alice.run("stats")).text
    assert "barred" not in (await world.bob.run("stats", player=world.alice)).text


async def test_a_barred_members_public_board_goes_and_their_game_goes_on_in_private(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.bar(world.alice)
    own = await world.alice.run("board")
    assert "Congratulations" in (await world.alice.press(own, *own.secret, "Submit")).text
    assert own.private and not board.exists
