"""A channel game with many players: held rows, votes, and a board that stays in sight."""

import pytest

from tests.support.world import MINUTE


def stored(world):
    return world.sql("SELECT guess, player FROM moves ORDER BY seq")


def board(world):
    (only,) = world.public()
    return only


async def test_twelve_blind_rows_cost_one_try_and_nobody_loses_their_row(world):
    hosted = await world.alice.host("OPOP")
    members = [world.join(f"m{number}") for number in range(12)]
    codes = [f"R{one}{other}R" for one in "RGY" for other in "RGYB"]
    pickers = [await member.press(hosted, "Make a guess") for member in members]
    for member, picker, code in zip(members, pickers, codes, strict=True):
        await member.press(picker, *code)
    for member, picker in zip(members, pickers, strict=True):
        await member.press(picker, "Submit")
    assert stored(world) == [(codes[0], members[0].id)]
    assert [(picker.guesses, picker.entered) for picker in pickers[1:]] == [
        ([codes[0]], code) for code in codes[1:]
    ]
    await members[5].press(pickers[5], "Play anyway")
    assert stored(world)[1:] == [(codes[5], members[5].id)]


async def test_a_form_opened_before_the_newest_row_is_held_in_a_private_picker(world):
    hosted = await world.alice.host("OPOP")
    form = await world.bob.press(hosted, "Type")
    await world.carol.press(await world.carol.press(hosted, "Make a guess"), *"RRGG", "Submit")
    held = await world.bob.fill_in(form, "YYBB")
    assert (held.private, held.guesses, held.entered) == (True, ["RRGG"], "YYBB")
    await world.bob.press(held, "Play anyway")
    assert board(world).guesses == ["RRGG", "YYBB"]


async def test_a_row_is_played_when_enough_back_it_by_a_tap_or_by_the_same_row(world):
    await world.alice.host("OPOP", votes=3)
    await world.bob.run("guess", code="RRGG")
    await world.carol.run("guess", code="YYBB")
    await world.bob.press(board(world), "RRGG")
    assert "`1/3`" in board(world).text
    await world.restart()
    await world.carol.press(board(world), "RRGG")  # which withdraws her own
    assert not board(world).button("YYBB")
    assert "You set this secret" in (await world.alice.press(board(world), "RRGG")).text
    assert stored(world) == []
    await world.moderator.run("guess", code="red red green green")
    assert stored(world) == [("RRGG", world.bob.id)]
    assert not board(world).button("RRGG")


async def test_a_tap_on_a_proposal_that_has_gone_plays_nothing(world):
    await world.alice.host("OPOP", votes=2)
    await world.bob.run("guess", code="RRGG")
    await world.carol.run("guess", code="YYBB")
    old = board(world)
    drawn, gone = old.components, old.custom_id("YYBB")
    await world.moderator.press(old, "RRGG")
    assert "moved on" in (await world.bob.press_as_drawn(board(world), drawn, gone)).text
    assert world.sql("SELECT count(*) FROM backers WHERE seq = 2") == [(0,)]


async def test_the_starter_changes_the_votes_and_a_row_with_enough_is_played(world):
    await world.alice.host("OPOP", votes=5)
    for member in (world.bob, world.carol):
        await member.run("guess", code="RRGG")
    assert "can lower the votes" in (await world.bob.menu(board(world), "Votes")).text
    await world.alice.menu(board(world), "Votes", "2")
    assert board(world).guesses == ["RRGG"]
    assert "2 votes" in board(world).text


async def test_with_turns_the_member_who_just_played_may_back_but_not_propose(world):
    await world.alice.host("OPOP", votes=2, take_turns=True)
    for member in (world.bob, world.carol):
        await member.run("guess", code="RRGG")
    assert "Wait for someone else" in (await world.bob.run("guess", code="YYBB")).text
    for member in (world.carol, world.bob):
        await member.guess("YYBB")
    assert [player for _, player in stored(world)] == [world.bob.id, world.carol.id]


async def test_a_backer_has_the_game_in_their_stats_and_play_again_keeps_the_votes(world):
    secret = (await world.alice.run("new", mode="coop", votes=2)).secret
    await world.alice.run("guess", code=secret)
    won = await world.bob.press(board(world), secret)
    assert "**Co-op** cracked 1 of 1" in (await world.bob.run("stats")).text
    assert world.sql("SELECT * FROM backers") == []
    assert "2 votes" in (await world.bob.press(won, "Play again")).text


async def test_votes_are_for_channel_games(world):
    assert "`votes` is for channel games" in (await world.alice.run("new", votes=2)).text


@pytest.mark.parametrize("minutes", [0, 10])
async def test_a_row_from_a_picker_brings_an_old_board_back_below_the_chat(world, minutes):
    hosted = await world.alice.host("OPOP")
    picker = await world.bob.press(hosted, "Make a guess")
    if minutes:
        await world.idle(minutes * MINUTE)
    await world.bob.press(picker, *"RRGG", "Submit")
    assert (board(world).id == hosted.id, board(world).guesses) == (not minutes, ["RRGG"])


async def test_a_third_row_running_waits_twenty_seconds_and_is_kept(world):
    await world.alice.run("new", mode="coop")
    world.sql("UPDATE games SET secret = 'OPOP'")
    for code in ("RRRR", "GGGG", "YYYY"):
        picker = await world.bob.run("guess", code=code)
    assert (picker.private, picker.entered, len(stored(world))) == (True, "YYYY", 2)
    assert f"<t:{world.now + 20:.0f}:R>" in picker.text
    world.now += 19
    assert len((await world.bob.press(picker, "Submit")).rows) == 2
    world.now += 1
    assert len((await world.bob.press(picker, "Submit")).rows) == 3
    await world.bob.run("guess", code="BBBB")
    assert len(stored(world)) == 3
    await world.carol.guess("RGRG")
    await world.bob.guess("BBBB")
    await world.bob.run("guess", code="PPPP")
    assert len(stored(world)) == 6


async def test_a_coops_starter_and_a_hosted_games_only_guesser_never_wait(world):
    elsewhere = world.another_channel()
    coop = await world.alice.at(elsewhere).run("new", mode="coop")
    assert len((await world.alice.at(elsewhere).miss(coop, 4)).rows) == 4
    hosted = await world.bob.miss(await world.alice.host("OPOP"), 4)
    assert len(hosted.rows) == 4
    await world.carol.guess("YYYY")
    world.now += 5
    assert len((await world.bob.miss(board(world), 3)).rows) == 7


async def test_after_ten_minutes_a_stuck_vote_is_lowered_to_its_leading_row(world):
    await world.alice.host("OPOP", votes=4)
    assert not (await world.bob.menu(board(world))).button("Votes")
    await world.join("dave").run("guess", code="YYBB")
    for member in (world.bob, world.carol):
        await member.run("guess", code="RRGG")
    world.now += 10 * MINUTE - 1
    assert (await world.bob.menu(board(world), "Votes")).labels == []
    world.now += 1
    question = await world.bob.menu(board(world), "Votes")
    assert question.labels == ["2"]
    drawn, to_one = question.components, question.custom_id("2")[:-1] + "1"
    drawn[1]["components"].append(drawn[1]["components"][0] | {"custom_id": to_one})
    await world.bob.press_as_drawn(question, drawn, to_one)
    assert stored(world) == []
    await world.bob.menu(board(world), "Votes", "2")
    assert stored(world) == [("RRGG", world.bob.id)]


async def test_a_proposal_is_answered_in_private_and_the_board_stays_where_it_is(world):
    hosted = await world.alice.host("OPOP", votes=2)
    picker = await world.bob.press(hosted, "Make a guess")
    assert "propose" in picker.text and "my code" not in picker.text and "back" not in picker.text
    answers = [await world.bob.press(picker, *"RRGG", "Submit")]
    answers += [
        await world.carol.run("guess", code="YYBB"),
        await world.moderator.type(hosted, "RGRG"),
    ]
    assert all(one.private and "waiting for votes" in one.text for one in answers)
    assert (
        board(world).id == hosted.id and len(hosted.rows) == 0 and hosted.text.count("`1/2`") == 3
    )


async def test_forget_me_does_not_shorten_the_wait(world):
    coop = await world.bob.miss(await world.alice.run("new", mode="coop"), 2)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    world.now += 5
    assert "Let others play" in (await world.bob.miss(coop)).text
