"""The result of a race or a duel reaches its players, wherever they are."""

import pytest

from tests.support.world import DAY, HOUR, MINUTE


async def duel(world):
    card = await world.alice.run("duel", opponent=world.bob)
    bobs = await world.bob.press(card, "Accept")
    return card, await world.alice.press(card, "My board"), bobs


def told(world, player):
    return [one for one in world.messages() if one.text.startswith(player.mention)]


async def test_both_boards_of_a_duel_show_both_counts(world):
    _, alices, bobs = await duel(world)
    alices = await world.alice.crack(alices, 3)
    bobs = await world.bob.crack(bobs, 4)
    for board in (alices, bobs):
        assert "alice cracked it in 3\nbob cracked it in 4" in board.text
        assert "Rematch" in board.labels


async def test_each_racers_board_shows_the_table_and_the_way_on(world):
    racers = [world.join(f"racer{number}") for number in range(7)]
    card = await racers[0].run("race")
    for racer in racers[1:]:
        await racer.press(card, "Join")
    await racers[0].press(card, "Start")
    await world.idle(MINUTE)
    boards = [
        await racer.crack(await racer.press(card, "My board"), guesses)
        for guesses, racer in enumerate(racers, 1)
    ]
    table = [line for line in world.card().text.splitlines() if "racer" in line]
    for place, board in enumerate(boards):
        shown = [line for line in board.text.splitlines() if "⭐" in line and "racer" in line]
        assert shown == table[:5] + table[max(place, 5) : place + 1]
        assert "Waiting" not in board.text and {"Next round", "Finish"} <= set(board.labels)


async def test_a_buried_card_is_posted_again_once(world):
    card, alices, bobs = await duel(world)
    await world.alice.crack(alices)
    await world.idle(MINUTE)
    chat = await world.carol.run("new")
    await world.bob.crack(bobs, 2)
    result = world.card()
    assert not card.exists and result.id > chat.id and "alice wins" in result.text
    await world.idle(MINUTE)
    await world.bob.run("guess", code="RGBY")
    await world.bob.press(result, "My board")
    assert world.card().id == result.id


async def test_a_result_goes_to_the_duels_channel_when_it_is_decided_elsewhere(world):
    card, alices, _ = await duel(world)
    await world.alice.crack(alices)
    await world.idle(HOUR)
    elsewhere = world.another_channel()
    await world.bob.press(card, "My board")
    world.sql("UPDATE games SET channel = ? WHERE owner = ?", elsewhere.id, world.bob.id)
    await world.bob.at(elsewhere).crack(alices, 2)
    assert world.public(elsewhere) == [] and not card.exists
    assert "alice wins" in told(world, world.alice)[-1].text


@pytest.mark.parametrize("may_post", [True, False])
async def test_a_timeout_is_told_once_by_a_ping_or_at_the_next_press(world, may_post):
    _, alices, bobs = await duel(world)
    await world.alice.crack(alices)
    await world.bob.miss(bobs)
    if not may_post:
        await world.allow(world.channel, to=world.env.bot.user, send_messages=False)
    pings = len(world.pings())
    await world.idle(DAY)
    assert world.pings()[pings:] == [world.alice.id] * may_post
    assert "bob ran out of time" in world.card().text
    for _ in range(2):
        await world.alice.run("stats")
    (news,) = told(world, world.alice)
    assert "alice wins" in news.text and news.private is not may_post
    assert "you win the duel" in (await world.alice.press(news, "My board")).text


@pytest.mark.parametrize("away", [False, True])
@pytest.mark.parametrize("by_end", [False, True])
async def test_a_forfeit_is_told_and_finishing_then_wins(world, away, by_end):
    card, alices, bobs = await duel(world)
    await world.bob.miss(bobs)
    alices = await world.alice.miss(alices)
    await world.idle(10 * MINUTE if away else 1)
    await (world.bob.end(card) if by_end else world.bob.give_up())
    assert "bob forfeited" in alices.text and "bob forfeited" in card.text
    assert [one.private for one in told(world, world.alice)] == [False] * away
    assert "you win the duel" in (await world.alice.miss(alices, 9)).text


@pytest.mark.parametrize("by_end", [False, True])
async def test_a_cracked_board_that_is_forfeited_does_not_say_it_was_not_cracked(world, by_end):
    card = await (
        world.alice.run("duel", opponent=world.bob) if by_end else world.alice.run("race")
    )
    await world.bob.press(card, "Accept" if by_end else "Join")
    board = await world.alice.press(card, "My board" if by_end else "Start")
    board = await world.alice.crack(board)
    await (world.alice.end(card) if by_end else world.bar(world.alice))
    assert "Forfeited" in board.text and "cracked" not in board.text.lower()


async def test_the_second_to_press_rematch_is_let_in(world):
    _, alices, bobs = await duel(world)
    alices, bobs = await world.alice.crack(alices), await world.bob.crack(bobs)
    await world.alice.press(alices, "Rematch")
    assert "Submit" in (await world.bob.press(bobs, "Rematch")).labels
    assert "The result shows" in world.card().text
    assert world.sql("SELECT stage FROM contests") == [("drawn",), ("playing",)]


async def test_a_drawn_friendly_is_a_draw_in_stats(world):
    card = await world.alice.run("duel", opponent=world.bob, pegs=3)
    await world.bob.crack(await world.bob.press(card, "Accept"))
    await world.alice.crack(await world.alice.press(card, "My board"))
    assert "0 won · 1 drawn · 0 lost" in (await world.alice.run("stats")).text


@pytest.mark.parametrize("asked", [{}, {"pegs": 3}])
async def test_a_new_series_follows_the_servers_board_unless_a_size_was_asked_for(world, asked):
    card = await world.alice.run("race", **asked)
    await world.bob.press(card, "Join")
    await world.alice.crack(await world.alice.press(card, "Start"))
    board = await world.bob.crack(await world.bob.press(card, "My board"))
    table = await world.alice.press(await world.alice.press(card, "Finish"), "Yes, end it")
    await world.moderator.run("settings", pegs=5, server=True)
    assert "is finished" in (await world.bob.press(board, "Finish")).text
    lobby = await world.alice.press(table, "Play again")
    assert f"{asked.get('pegs', 5)} pegs" in lobby.text


async def test_a_forfeit_soon_after_the_challenge_is_told(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.idle(60)
    await world.bob.miss(await world.bob.press(card, "Accept"))
    await world.bob.give_up()
    await world.idle(HOUR)
    await world.alice.run("stats")
    told = [one.text for one in world.messages() if one.text.startswith(world.alice.mention)]
    assert any("forfeited" in text for text in told)


async def test_a_cracked_board_does_not_repeat_its_secret(world):
    _, alices, bobs = await duel(world)
    await world.alice.crack(alices)
    assert "Secret:" not in (await world.bob.crack(bobs, 4)).text
