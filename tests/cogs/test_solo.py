import pytest

from tests.support.world import emoji_row


async def test_a_whole_game_by_buttons_stays_on_one_message(world):
    board = await world.alice.run("new")
    secret = board.secret
    wrong = secret[:3] + ("R" if secret[3] != "R" else "G")
    assert "`?` 🔒🔒🔒🔒" in board.text
    await world.alice.press(board, *wrong)
    assert (board.active_row, board.rows) == (emoji_row(wrong), [])
    await world.alice.press(board, "Submit")
    assert "9 tries left" in board.text
    await world.alice.press(board, *secret, "Submit")
    assert board.rows == [
        f"`2` {emoji_row(secret)} `4·0`",
        f"`1` {emoji_row(wrong)} `3·0`",
    ]
    assert f"`?` {emoji_row(secret)}" in board.text
    assert "Congratulations" in board.text
    assert [message.id for message in world.messages()] == [board.id]


async def test_a_typed_guess_brings_the_board_down_and_removes_the_old_copy(world):
    old = await world.alice.run("new")
    new = await world.alice.miss(old)
    assert (len(new.rows), new.private, old.exists) == (1, False, False)


async def test_the_type_button_plays_in_place(world):
    board = await world.alice.run("new")
    await world.alice.type(board, emoji_row(board.secret))
    assert "Congratulations" in board.text


async def test_slots_can_be_filled_swapped_and_cleared(world):
    board = await world.alice.run("new")
    await world.alice.press(board, "R", "G", "Y", "Back")
    assert board.active_row == "🔴🟢◯◯"
    await world.alice.press(board, "slot 4", "B")
    assert board.active_row == "🔴🟢◯🔵"
    await world.alice.press(board, "slot 1", "slot 4")
    assert board.active_row == "🔵🟢◯🔴"
    await world.alice.press(board, "slot 2", "Clear")
    assert board.active_row == "🔵◯◯🔴"


async def test_a_row_can_start_from_the_previous_guess(world):
    board = await world.alice.miss(await world.alice.run("new"))
    await world.alice.menu(board, "Reuse")
    assert board.active_row == board.rows[0].split()[1]


async def test_the_empty_color_looks_different_from_an_unfilled_slot(world):
    board = await world.alice.run("new", colors=10)
    await world.alice.press(board, "N", "C", "A")
    assert board.active_row == "🚫🩵🩶◯"


async def test_a_refused_row_costs_no_try_and_keeps_the_draft(world):
    board = await world.alice.run("new", duplicates=False)
    for refusal, cause in [
        (await world.alice.press(board, "R", "R", "Submit"), "2 of 4 pegs"),
        (await world.alice.press(board, "G", "B", "Submit"), "red is repeated"),
        (await world.alice.run("guess", code="RGB"), "needs 4 pegs"),
    ]:
        assert refusal.private
        assert cause in refusal.text
    board = await world.alice.run("board")
    assert (board.rows, board.active_row) == ([], "🔴🔴🟢🔵")


async def test_a_refused_form_can_be_typed_again(world):
    board = await world.alice.run("new")
    refusal = await world.alice.type(board, "pink")
    won = await world.alice.type(refusal, board.secret, "Try again")
    assert "Congratulations" in won.text
    assert [message.id for message in world.public()] == [won.id]


async def test_running_out_of_tries_shows_the_secret_and_offers_the_same_game_again(world):
    board = await world.alice.run("new", pegs=6, colors=4, duplicates=False, tries=1)
    assert "Choice raised to 6 colors" in board.text
    assert "no duplicates" in board.text
    secret = board.secret
    lost = await world.alice.run("guess", code=secret[::-1])
    assert "Out of tries" in lost.text
    assert f"`?` {emoji_row(secret)}" in lost.text
    again = await world.alice.press(lost, "Play again")
    assert "6 pegs · 6 colors · no duplicates" in again.text
    assert "1 try left" in again.text
    assert [message.id for message in world.public()] == [lost.id]


async def test_a_long_game_scrolls_and_snaps_back(world):
    board = await world.alice.miss(await world.alice.run("new", tries=0), 25)

    def in_view():
        return [int(row.split("`")[1]) for row in board.rows]

    newest = in_view()
    assert newest == list(range(25, 25 - len(newest), -1))
    assert len(board.raw) > 4000 - 2 * len(board.raw) / len(newest)  # no room for two more
    await world.alice.press(board, "Older")
    assert in_view() == list(range(newest[-1] - 1, 0, -1))
    await world.alice.press(board, "Newer")
    assert newest[-1] in in_view()
    await world.alice.press(board, "R")
    assert in_view() == newest


async def test_a_running_game_is_never_dropped_silently(world):
    board = await world.alice.miss(await world.alice.run("new"))
    secret = board.secret
    offer = await world.alice.run("new", mode="bot", pegs=3)
    assert offer.private
    assert len((await world.alice.press(offer, "Resume it")).rows) == 1
    drawn, give_up = offer.components, offer.custom_id("Give up and start new")
    await world.alice.press(offer, "Give up and start new")
    old, new = world.public()
    assert f"`?` {emoji_row(secret)}" in old.text
    assert "Bot guesses" in new.text
    assert "3 pegs" in new.text
    await world.alice.press(new, "0·0")
    # The offer named the old game, so it cannot end the new one.
    assert "running" in (await world.alice.press_as_drawn(offer, drawn, give_up)).text


async def test_the_give_up_button_asks_first(world):
    board = await world.alice.run("new")
    await world.alice.press(board, "R", "More", "Give up", "Keep playing")
    assert board.active_row == "🔴◯◯◯"
    await world.alice.press(board, "More", "Give up", "Yes, give up")
    assert "Given up" in board.text


async def test_board_shows_the_running_game_or_else_the_last_one(world):
    assert "New game" in (await world.alice.run("board")).labels
    secret = (await world.alice.run("new")).secret
    await world.alice.run("reveal")
    assert f"`?` {emoji_row(secret)}" in (await world.alice.run("board")).text
    assert "Solo is over" in (await world.alice.run("guess", code="RGBY")).text
    world.now += 5 * 60
    assert "no game running" in (await world.alice.run("guess", code="RGBY")).text


async def test_somebody_elses_board_points_to_a_game_of_ones_own(world):
    board = await world.alice.run("new")
    refusal = await world.bob.press(board, "R")
    assert refusal.private
    assert board.active_row == "◯◯◯◯"
    assert world.bob.name in (await world.bob.press(refusal, "New game")).text


@pytest.mark.parametrize("place", ["thread", "dm", "channel"])
async def test_each_thread_dm_and_channel_has_its_own_game(world, place):
    here = await world.alice.run("new")
    if place == "dm":
        away = world.alice.in_dm()
    else:
        away = world.alice.at(
            await world.thread() if place == "thread" else world.another_channel()
        )
    there = await away.miss(await away.run("new"))
    await away.press(there, *there.secret, "Submit")
    assert "Congratulations" in there.text
    assert here.rows == []
