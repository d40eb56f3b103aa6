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
    old = await world.carol.run("guess", code="YYBB")
    drawn, gone = old.components, old.custom_id("YYBB")
    await world.moderator.press(old, "RRGG")
    assert "moved on" in (await world.bob.press_as_drawn(board(world), drawn, gone)).text
    assert world.sql("SELECT count(*) FROM backers WHERE seq = 2") == [(0,)]


async def test_the_starter_changes_the_votes_and_a_row_with_enough_is_played(world):
    await world.alice.host("OPOP", votes=5)
    for member in (world.bob, world.carol):
        await member.run("guess", code="RRGG")
    assert not (await world.bob.menu(board(world))).button("Votes")
    await world.alice.menu(board(world), "Votes", "2")
    assert board(world).guesses == ["RRGG"]
    assert "2 votes" in board(world).text


async def test_with_turns_the_member_who_just_played_may_back_but_not_propose(world):
    await world.alice.host("OPOP", votes=2, take_turns=True)
    for member in (world.bob, world.carol):
        await member.run("guess", code="RRGG")
    assert "Wait for someone else" in (await world.bob.run("guess", code="YYBB")).text
    for member in (world.carol, world.bob):
        await member.run("guess", code="YYBB")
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
