import re

from bot.engine.text.themes import themes
from tests.support.world import MINUTE, emoji_row


async def begin(world, *others, **options):
    """Alice opens it. Returns the card, and each racer's board."""
    card = await world.alice.run("race", **options)
    for other in others:
        await other.press(card, "Join")
    boards = [await world.alice.press(card, "Start")]
    return card, boards + [await other.press(card, "My board") for other in others]


def result(card):
    """(name, guesses or None, points), in the order listed."""
    rows = re.findall(
        r"^(?:`\w+`|[🥇🥈🥉]) (\w+) · (?:\*\*(\d+)\*\* · \S+ · )?⭐(\d+)", card.text, re.M
    )
    return [
        (name, int(guesses) if guesses else None, int(points)) for name, guesses, points in rows
    ]


async def test_fewest_guesses_wins_then_the_quickest_and_the_card_tells_nothing_before(world):
    alice, bob, carol = world.alice, world.bob, world.carol
    card, (alices, bobs, carols, last) = await begin(world, bob, carol, world.moderator)
    secret = alices.secret
    assert {board.secret for board in (bobs, carols)} == {secret}
    assert all(board.private for board in (alices, bobs, carols))
    assert "no hints" in (await bob.run("hint")).text
    for player, board, guesses in ((bob, bobs, 3), (alice, alices, 3), (carol, carols, 2)):
        world.now += 20
        finished = await player.crack(board, guesses)
    assert "carol · 2 guesses" in card.text
    assert not set(card.text) & set(themes()["classic"].pegs)
    await world.moderator.menu(await world.moderator.miss(last), "Give up", "Yes, give up")
    assert result(card) == [("carol", 2, 4), ("bob", 3, 3), ("alice", 3, 2), ("moderator", None, 0)]
    assert "1:00" in card.text
    assert emoji_row(secret) in card.text
    assert "Place 1 of 4" in finished.text
    assert [message.id for message in world.public()] == [card.id]
    assert "**Races** won 1 of 1" in (await carol.run("stats")).text
    assert world.pings() == []


async def test_a_restart_before_the_deadline_leaves_no_card_stale(world):
    card, (alices, _) = await begin(world, world.bob, minutes=2)
    await world.alice.crack(alices)
    await world.restart()
    await world.idle(2 * MINUTE)
    assert not card.exists
    assert result(world.card()) == [("alice", 1, 2), ("bob", None, 0)]


async def test_the_result_appears_at_the_deadline_without_a_press(world):
    _, (alices, bobs) = await begin(world, world.bob, minutes=2)
    await world.alice.crack(alices)
    await world.idle(2 * MINUTE)
    assert result(world.card()) == [("alice", 1, 2), ("bob", None, 0)]
    assert "Time is up" in bobs.text


async def test_a_guess_just_after_the_deadline_is_too_late(world):
    card, (_, bobs) = await begin(world, world.bob)
    await world.bob.press(bobs, *bobs.secret)
    await world.restart()
    world.now += 5 * MINUTE - 1
    await world.carol.run("help")
    world.now += 1
    await world.bob.press(bobs, "Submit")
    assert "No winner" in card.text


async def test_at_the_start_those_who_joined_get_their_board_without_a_press(world):
    card = await world.alice.run("race")
    for player in (world.bob, world.carol):
        await player.press(card, "Join")
    await world.carol.press(await world.carol.press(card, "Join"), "Leave")
    world.now += MINUTE
    await world.bob.press(card, "Start")
    handed = [message for message in world.messages() if message.entered is not None]
    assert sorted(message.text.split()[2] for message in handed if message.private) == [
        "alice",
        "bob",
    ]
    assert sorted(world.sql("SELECT message FROM games")) == [(message.id,) for message in handed]


async def test_the_last_racer_plays_on_when_the_others_give_up(world):
    card, (alices, _) = await begin(world, world.bob)
    await world.bob.give_up()
    await world.alice.crack(alices, 2)
    assert result(card)[0] == ("alice", 2, 2)


async def test_a_latecomer_gets_the_same_secret_and_deadline_but_only_once(world):
    card, (alices, _) = await begin(world, world.bob)
    world.now += MINUTE
    assert "not in this round" in (await world.carol.press(card, "My board")).text
    late = await world.carol.press(card, "Join")
    assert late.secret == alices.secret
    assert len(world.sql("SELECT DISTINCT expires_at FROM games")) == 1
    await world.carol.give_up()
    await world.carol.press(await world.carol.run("forget-me"), "Erase everything")
    assert "had your board" in (await world.carol.press(card, "Join")).text


async def test_any_racer_may_start_once_the_starter_has_had_a_minute(world):
    card = await world.alice.run("race")
    assert "needs two" in (await world.alice.press(card, "Start")).text
    assert "Join first" in (await world.bob.press(card, "Start")).text
    await world.bob.press(card, "Join")
    assert "alice starts" in (await world.bob.press(card, "Start")).text
    world.now += MINUTE
    assert (await world.bob.press(card, "Start")).entered == ""


async def test_a_starter_who_leaves_hands_it_on_and_an_empty_race_closes(world):
    card = await world.alice.run("race")
    await world.bob.press(card, "Join")
    await world.alice.press(await world.alice.press(card, "Join"), "Leave")
    assert "bob starts" in card.text
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    assert "never started" in card.text
    assert "Join" in (await world.carol.run("race")).labels


async def test_a_channel_has_one_race_and_one_that_never_starts_expires(world):
    card = await world.alice.run("race")
    assert (await world.bob.run("race")).labels == ["Show it"]
    await world.idle(15 * MINUTE)
    assert "never started" in card.text
    assert len((await world.bob.press(card, "Try again")).rows) == 1
    assert "Join" in (await world.moderator.run("race")).labels


async def test_the_next_round_keeps_the_players_lets_others_in_and_carries_the_score(world):
    alice, bob, carol = world.alice, world.bob, world.carol
    card, (alices, bobs) = await begin(world, bob)
    await alice.crack(alices, 1)
    bobs = await bob.crack(bobs, 2)
    second = await bob.press(bobs, "Next round")
    assert "You are in" in (await alice.press(card, "Next round")).text
    assert "You are in" in (await carol.press(card, "Next round")).text
    assert world.sql("SELECT count(*) FROM contests") == [(2,)]
    await bob.crack(await bob.press(second, "Start"), 1)
    await carol.crack(await carol.press(second, "My board"), 2)
    await world.idle(5 * MINUTE)
    second = world.card()
    assert result(second) == [("bob", 1, 4), ("carol", 2, 2), ("alice", None, 2)]

    third = await carol.press(second, "Next round")
    assert "alice" not in third.text  # she made no guess, and must not hold up every round
    await alice.press(third, "Join")
    assert "alice · ⭐2" in third.text
    assert "round 3" in third.text


async def test_25_can_race_and_the_result_lists_them_all(world):
    others = [world.join(f"m{number}") for number in range(24)]
    card = await world.alice.run("race")
    for other in others:
        await other.press(card, "Join")
    assert "full" in (await world.bob.press(card, "Join")).text
    secret = (await world.alice.press(card, "Start")).secret
    for racer in (world.alice, *others):
        world.now += 1
        await racer.run("guess", code=secret)
    assert [points for *_, points in result(card)] == list(range(25, 0, -1))


async def test_one_who_left_their_own_lobby_is_not_dealt_into_its_second_try(world):
    card = await world.alice.run("race")
    await world.alice.press(await world.alice.press(card, "Join"), "Leave")
    assert (await world.bob.press(card, "Try again")).rows == ["`1` bob"]


async def test_nobody_is_carried_out_of_a_round_that_ended_long_ago(world):
    card, boards = await begin(world, world.bob)
    for racer in (world.alice, world.bob):
        await racer.crack(boards[0])
    await world.idle(14 * MINUTE)
    assert (await world.carol.press(card, "Next round")).rows == ["`1` carol"]
