"""What can no longer act says so or goes, and what a screen says is what happened."""

import pytest

from tests.support.world import MINUTE, emoji_row

MOVES = {"Submit", "Yes, give up", "Make a guess", "Give up"}


def offering_moves(world):
    return [one.id for one in world.messages() if MOVES & set(one.labels)]


@pytest.mark.parametrize("by_menu", [False, True])
async def test_an_unplayed_public_board_goes_when_a_private_one_takes_its_place(world, by_menu):
    alice, old = world.alice, await world.alice.run("new")
    if by_menu:
        new = await alice.press(await alice.press(old, "All games"), "Guided")
    else:
        new = await alice.run("new", private=True)
    assert offering_moves(world) == [new.id] and world.public() == []


@pytest.mark.parametrize("confirmed", [False, True])
async def test_the_question_of_giving_up_does_not_outlive_the_game(world, confirmed):
    board = await world.alice.miss(await world.alice.run("new", private=True))
    question = await world.alice.run("reveal")
    await (world.alice.press(question, "Yes, give up") if confirmed else world.alice.crack(board))
    assert offering_moves(world) == []


async def test_erasing_ones_data_takes_ones_running_board_away(world):
    await world.alice.miss(await world.alice.run("new"))
    await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    assert offering_moves(world) == []


async def test_a_picker_stops_waiting_once_its_row_is_played(world):
    board = await world.alice.run("new", mode="coop", votes=2)
    world.sql("UPDATE games SET secret = 'OOOP'")
    picker = await world.bob.press(await world.bob.press(board, "Make a guess"), *"RGBY", "Submit")
    assert "waiting for votes" in picker.text
    await world.carol.press(board, "RGBY")
    assert "waiting for votes" not in picker.text and picker.guesses == ["RGBY"]


async def test_giving_up_a_game_that_is_over_does_not_say_given_up(world):
    board = await world.alice.miss(await world.alice.run("new"))
    question = await world.alice.run("new")
    await world.alice.crack(board)
    await world.alice.press(question, "Give up and start new")
    assert question.text == "It is over."


async def test_a_challengers_typed_guess_is_not_spent_in_another_game(world):
    await world.alice.miss(await world.alice.run("new"))
    card = await world.alice.run("duel", opponent=world.bob)
    assert "alice can play at once" in card.text
    question = await world.alice.run("guess", code="OPOP")
    assert sorted(question.labels) == ["Duel", "Solo (public)"]
    await world.alice.press(question, "Duel")
    sql = "SELECT mode FROM games JOIN moves ON game = id WHERE guess = 'OPOP'"
    assert world.sql(sql) == [("duel",)]


async def test_a_challenge_that_was_never_played_leaves_no_game(world):
    won = await world.alice.crack(await world.alice.run("new"))
    await world.bob.press(await world.alice.run("duel", opponent=world.bob), "Decline")
    assert (await world.alice.run("board")).text == won.text


async def test_giving_up_before_a_guess_takes_a_challenge_back(world):
    card = await world.alice.run("duel", opponent=world.bob)
    await world.alice.give_up()
    assert "taken back" in card.text and world.sql("SELECT * FROM tallies") == []


async def test_a_bystanders_reveal_is_about_the_race_and_not_the_co_op_before_it(world):
    await world.carol.crack(await world.carol.run("new", mode="coop"))
    await world.alice.run("race")
    assert "can close this race" in (await world.carol.run("reveal")).text


async def test_a_co_ops_starter_rests_once_another_member_has_played(world):
    board = await world.alice.run("new", mode="coop", tries=20)
    assert len((await world.alice.miss(board, 4)).guesses) == 4
    world.now += MINUTE
    await world.bob.miss(board)
    world.now += MINUTE
    await world.alice.miss(board, 2)
    assert "Let others play" in (await world.alice.miss(board)).text
    assert world.sql("SELECT count(*) FROM moves") == [(7,)]


async def test_an_erased_members_rows_hold_up_nobody_but_them(world):
    board = await world.alice.run("new", mode="coop")
    await world.bob.miss(board, 2)
    await world.bob.press(await world.bob.run("forget-me"), "Erase everything")
    world.now += 6
    assert "Let others play" in (await world.bob.miss(board)).text
    assert len((await world.carol.miss(board)).guesses) == 3


@pytest.mark.parametrize("erases", [False, True])
async def test_a_host_who_ends_their_game_gives_the_guessers_no_loss(world, erases):
    await world.bob.miss(await world.alice.host("OPOP"))
    if erases:
        await world.alice.press(await world.alice.run("forget-me"), "Erase everything")
    else:
        await world.alice.give_up()
    assert "No finished games" in (await world.bob.run("stats")).text


async def test_giving_up_the_daily_warns_of_what_then_happens(world):
    await world.alice.run("daily")
    question = await world.alice.run("reveal")
    assert "only attempt" in question.text
    await world.alice.press(question, "Yes, give up")
    assert "Given up" in (await world.alice.run("daily")).text


async def test_tries_that_were_asked_for_hold_on_a_new_usual_board(world):
    board = await world.alice.run("new", tries=10)
    await world.alice.run("settings", pegs=6, colors=10)
    assert "6 pegs" in board.text and "10 tries left" in board.text


async def test_a_member_who_gives_a_server_option_is_told_only_what_is_so(world):
    refusal = await world.alice.run("settings", games_channel=world.channel)
    assert refusal.text == "The server's settings take Manage Server."


@pytest.mark.parametrize("rows", [2, 9])
async def test_a_long_board_that_is_given_up_repeats_its_secret_at_the_bottom(world, rows):
    board = await world.alice.miss(await world.alice.run("new"), rows)
    below = (await world.alice.give_up()).text.partition("Given up")[2]
    assert (emoji_row(board.secret) in below) is (rows == 9)


async def test_a_form_that_is_tried_again_starts_with_what_was_typed(world):
    board = await world.alice.run("new")
    refusal = await world.alice.type(board, "red gren blue yellow")
    assert (await world.alice.press(refusal, "Try again")).text == "red gren blue yellow"
    assert (await world.alice.press(board, "Type")).text is None


async def test_back_undoes_reuse(world):
    board = await world.alice.miss(await world.alice.run("new"))
    entered = (await world.alice.press(board, "P", "O")).active_row
    await world.alice.menu(board, "Reuse")
    assert board.active_row != entered
    assert (await world.alice.press(board, "Back")).active_row == entered


async def test_a_lobby_has_leave(world):
    card = await world.alice.run("race")
    await world.bob.press(card, "Join")
    assert "not in this round" in (await world.carol.press(card, "Leave")).text
    await world.bob.press(card, "Leave")
    assert "bob" not in card.text and world.sql("SELECT count(*) FROM entrants") == [(1,)]


async def test_newer_returns_to_every_page_of_a_guided_board(world):
    board = await world.alice.run("new", mode="guided", tries=0)
    world.sql("UPDATE games SET secret = 'OOOO'")
    for row in (f"{one}{other}RR" for one in "RGYB" for other in "RGY"):
        board = await world.alice.run("guess", code=row)
        board = (
            await world.alice.press(board, "Play anyway") if board.button("Play anyway") else board
        )
    middle = (await world.alice.press(board, "▼ Older")).rows
    assert (await world.alice.press(board, "▼ Older", "▲ Newer")).rows == middle


async def test_a_moved_challenge_takes_its_challengers_guess(world):
    await world.alice.run("duel", opponent=world.bob)
    alice = world.alice.at(world.another_channel())
    solo = await alice.miss(await alice.run("new"))
    game = solo.game_id
    card = await alice.press(await alice.run("duel", opponent=world.bob), "Show it")
    assert "alice can play at once" in card.text
    await alice.run("guess", code="OPOP")
    assert len(world.sql("SELECT guess FROM moves WHERE game = ?", game)) == 1


@pytest.mark.parametrize("cause", ["cannot write", "games channel set"])
async def test_a_private_copy_of_a_co_op_does_not_outlive_it(world, cause):
    await world.alice.run("new", mode="coop")
    world.sql("UPDATE games SET secret = 'OOOP'")
    if cause == "cannot write":
        await world.allow(world.channel, to=world.bob, send_messages=False)
        await world.bob.run("board")
    else:
        await world.moderator.run("settings", games_channel=world.another_channel())
        await world.bob.guess("RGBY")
    await world.carol.guess("OOOP")
    assert [one.text for one in world.messages() if "Make a guess" in one.labels] == []


@pytest.mark.parametrize("kind", ["end", "hint", "pad"])
async def test_a_question_does_not_outlive_its_game(world, kind):
    alice = world.alice
    if kind == "end":
        card = await alice.run("duel", opponent=world.bob)
        bobs = await world.bob.press(card, "Accept")
        alices = await alice.press(card, "My board")
        await alice.press(card, "End")
        await alice.crack(alices)
        await world.bob.crack(bobs, 2)
    elif kind == "hint":
        board = await alice.miss(await alice.run("new"))
        await alice.run("hint")
        await alice.crack(board)
    else:
        await alice.run("duel", opponent=world.bob, own_codes=True)
        await world.bob.press(world.card(), "Decline")
    offered = {label for one in world.messages() for label in one.labels}
    assert not offered & {"Yes, end it", "Give me a hint", "Submit"}


@pytest.mark.parametrize("label", ["R", "No, thanks"])
async def test_a_press_on_a_question_that_has_just_gone_is_answered(world, label):
    await world.alice.run("new")
    asked = await (world.alice.run("new", mode="host") if label == "R" else world.alice.run("hint"))
    world.env.inject_error("POST", "*/callback", status=404, code=10008, times=1)
    answer = await world.alice.press(asked, label)
    assert answer.private and answer.id != asked.id
