"""Where a typed command goes when a player has several games in a channel."""

from tests.support.world import MINUTE

QUESTION = "Which game is that for?"


def played(world):
    """Rows by mode, where there are any, without those that a game began with."""
    sql = "SELECT mode, count(*) FROM moves JOIN games ON id = game WHERE seq > given GROUP BY mode"
    return dict(world.sql(sql))


def endings(world):
    return dict(world.sql("SELECT mode, ending FROM games WHERE ending IS NOT NULL"))


async def test_the_dailys_answer_typed_twice_never_reaches_a_public_board(world):
    await world.bob.host("OPOP")
    secret = (await world.alice.run("daily")).secret
    await world.alice.run("guess", code=secret)
    asked = await world.alice.run("guess", code=secret)
    assert (asked.private, asked.labels) == (True, ["Hosted (public)"])
    assert "Daily is over" in asked.text
    assert played(world) == {"daily": 1}
    assert secret not in str(asked.components)
    world.now += 5 * MINUTE
    await world.alice.run("guess", code="RRRG")
    assert played(world) == {"daily": 1, "host": 1}


async def test_the_answer_plays_what_was_typed_once_and_is_a_touch(world):
    await world.alice.run("new", pegs=5)
    await world.bob.host("OPOP")
    asked = await world.alice.run("guess", code="red red green green")
    assert (asked.text, played(world)) == (QUESTION, {})
    await world.restart()
    assert "needs 5 pegs" in (await world.alice.press(asked, "Solo")).text
    drawn, hosted = asked.components, asked.custom_id("Hosted")
    assert (await world.alice.press(asked, "Hosted")).guesses == ["RRGG"]
    assert "played already" in (await world.alice.press_as_drawn(asked, drawn, hosted)).text
    await world.alice.run("guess", code="RRYY")
    assert played(world) == {"host": 2}


async def test_a_moderators_reveal_does_not_cost_their_daily(world):
    await world.bob.run("new", mode="coop")
    await world.moderator.run("daily")
    asked = await world.moderator.run("reveal")
    assert (sorted(asked.labels), endings(world)) == (["Co-op", "Daily"], {})
    question = await world.moderator.press(asked, "Co-op")
    assert "Co-op: give up?" in question.text
    await world.moderator.press(question, "Yes, give up")
    assert endings(world) == {"coop": "gave_up"}


async def test_reveal_acts_at_once_only_on_ones_own_public_game(world):
    await world.alice.run("new")
    await world.alice.run("reveal")
    await world.bob.run("daily")
    assert "Give up the daily?" in (await world.bob.run("reveal")).text
    await world.carol.run("new", mode="coop")
    assert "Co-op: give up?" in (await world.carol.run("reveal")).text
    assert endings(world) == {"solo": "gave_up"}


async def test_a_games_refusal_is_final(world):
    await world.carol.host("OPOP")
    await world.bob.press(await world.alice.run("duel", opponent=world.bob), "Accept")
    await world.bob.press(await world.bob.run("board"), "R")
    await world.bob.press(world.public()[0], "Make a guess")
    await world.bob.run("guess", code="RRGG")
    refusal = await world.bob.press(await world.bob.run("reveal"), "Hosted")
    assert "Manage Messages" in refusal.text
    assert "already on the board" in (await world.bob.run("guess", code="RRGG")).text
    assert (played(world), endings(world)) == ({"host": 1}, {})


async def test_a_host_is_not_rerouted_past_their_own_channel_game(world):
    await world.alice.run("daily")
    await world.alice.host("OPOP")
    assert "You set this secret" in (await world.alice.run("guess", code="RRGG")).text
    assert played(world) == {}


async def test_a_guess_for_a_duel_that_just_ended_costs_nothing_in_the_daily(world):
    await world.bob.run("daily")
    card = await world.alice.run("duel", opponent=world.bob)
    await world.bob.press(card, "Accept")
    await world.moderator.end(card)
    assert (await world.bob.run("guess", code="RRGG")).labels == ["Daily"]
    assert played(world) == {}


async def test_with_only_an_ended_private_game_nothing_is_played(world):
    await world.alice.crack(await world.alice.run("daily"))
    assert "Daily is over" in (await world.alice.run("guess", code="RRGG")).text


async def test_any_press_is_a_touch_even_a_look_or_a_refused_one(world):
    hosted = await world.bob.host("OPOP")
    daily = await world.alice.run("daily")
    for labels in (["More", "Back to the game"], ["Submit"], ["More", "Give up"]):
        await world.alice.press(hosted, "Make a guess")
        await world.alice.press(daily, *labels)
        daily = await world.alice.miss(daily)
    assert played(world) == {"daily": 3}


async def test_a_game_that_began_after_the_last_touch_makes_it_ask(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.alice.run("new")
    await world.bob.press(card, "Accept")
    assert sorted((await world.alice.run("guess", code="RGBY")).labels) == ["Duel", "Solo (public)"]
    assert (await world.alice.run("hint")).text == QUESTION


async def test_it_does_not_ask_about_a_game_that_cannot_take_the_command(world):
    await world.alice.run("new", mode="bot")
    await world.bob.host("OPOP")
    await world.alice.run("guess", code="RRGG")
    await world.alice.run("feedback", pegs="1 1")
    assert played(world) == {"host": 1, "bot": 2}


async def test_a_row_for_a_coop_that_was_just_cracked_costs_no_try_in_the_daily(world):
    await world.alice.run("daily")
    coop = await world.bob.run("new", mode="coop")
    await world.alice.press(coop, "Make a guess")
    await world.bob.crack(coop)
    asked = await world.alice.run("guess", code="RRGG")
    assert ("Co-op is over" in asked.text, asked.labels) == (True, ["Daily"])
    assert played(world) == {"coop": 1}


async def test_a_finished_game_that_they_never_touched_raises_no_question(world):
    await world.alice.run("daily")
    await world.bob.crack(await world.bob.run("new", mode="coop"))
    await world.alice.run("guess", code="RRGG")
    assert played(world) == {"coop": 1, "daily": 1}


async def test_a_daily_stays_a_candidate_where_it_was_first_opened(world):
    await world.bob.host("OPOP")
    await world.alice.run("daily")
    daily = await world.alice.at(world.another_channel()).run("daily")
    await world.restart()
    await world.alice.crack(daily, 2)
    assert played(world) == {"daily": 2}
    await world.idle(6 * MINUTE)
    assert world.sql("SELECT * FROM visits") == []


async def test_a_finished_round_or_duel_gives_way_to_the_next(world):
    alice, bob = world.alice, world.bob
    card = await alice.run("race")
    await bob.press(card, "Join")
    board = await alice.press(card, "Start")
    await alice.crack(board)
    assert "your board is finished" in (await alice.run("guess", code="RGBY")).text
    await bob.crack(board)
    await alice.press(await alice.press(card, "Next round"), "Start")
    await bob.run("guess", code="RRGG")
    assert played(world) == {"race": 3}

    alice, bob = (
        player.at(channel) for channel in [world.another_channel()] for player in (alice, bob)
    )
    duel = await alice.run("duel", opponent=bob)
    await bob.press(duel, "Accept")
    await alice.give_up()
    await bob.give_up()
    await bob.press(await alice.press(duel, "Rematch"), "Accept")
    await alice.run("guess", code="RRGG")
    assert played(world) == {"race": 3, "duel": 1}


async def test_a_duel_that_ends_does_not_give_way_to_one_that_was_already_open(world):
    for rival in (world.bob, world.carol):
        card = await world.alice.run("duel", opponent=rival)
        await rival.press(card, "Accept")
    await world.alice.press(world.public()[0], "My board")
    world.now += 1
    await world.moderator.end(world.public()[0])
    assert (await world.alice.run("guess", code="RRGG")).labels == ["Duel"]
    assert played(world) == {}


async def test_a_game_past_its_deadline_takes_no_move_before_anything_has_ended_it(
    world, monkeypatch
):
    card = await world.alice.run("race", minutes=1)
    await world.bob.press(card, "Join")
    board = await world.alice.press(card, "Start")
    await world.alice.press(board, *board.secret)
    monkeypatch.setattr("bot.service.results.BATCH", 0)  # as if behind a backlog
    world.now += 67
    await world.bob.run("guess", code=board.secret)
    assert "is over" in (await world.alice.press(board, "Submit")).text
    assert (played(world), endings(world)) == ({}, {})


async def test_a_typed_row_that_follows_anothers_closely_is_held(world):
    await world.carol.host("OPOP")
    await world.alice.run("guess", code="RRGG")
    world.now += 4
    held = await world.bob.run("guess", code="YYBB")
    assert (held.private, held.entered, played(world)) == (True, "YYBB", {"host": 1})
    await world.bob.press(held, "Play anyway")
    world.now += 5
    assert (await world.alice.run("guess", code="RGRG")).guesses == ["RRGG", "YYBB", "RGRG"]


async def test_so_is_one_that_waited_for_its_game_while_another_was_played(world):
    await world.alice.run("new")
    await world.carol.host("OPOP")
    asked = await world.alice.run("guess", code="RRGG")
    await world.bob.guess("YYBB")
    world.now += MINUTE
    await world.alice.press(asked, "Hosted")
    assert (asked.entered, played(world)) == ("RRGG", {"host": 1})
    assert (await world.alice.press(asked, "Play anyway")).guesses == ["YYBB", "RRGG"]
