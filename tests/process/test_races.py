"""Actions that overlap. Each test stops the bot before it looks, so it sees the final state."""

import asyncio
import copy

import pytest

from tests.support.loopback.games import begin, boards
from tests.support.loopback.interactions import UPDATE
from tests.support.loopback.waiting import acknowledged, until

LATENCY = 0.04


@pytest.fixture(autouse=True)
def uneven_network(stage):
    stage.faults.latency = LATENCY


async def settle(bot, interactions):
    await acknowledged(*interactions)
    await bot.stop()


async def handled(stage, bot, *interactions):
    """Wait until their handlers have ended, and any edit that follows has had time to be sent."""
    await until(lambda: all(f"ms interaction={one.id} " in bot.log for one in interactions))
    # Database jobs run in order, so this reply is drawn after those edits are.
    await stage.player().run("board")


async def test_an_interaction_delivered_twice_is_played_and_answered_once(stage, bot, alice):
    board, (typed, tapped, *_) = await begin(stage, alice)

    async def twice(interaction):
        stage.discord.deliver(interaction)
        drawn = await interaction
        stage.discord.deliver(interaction)
        return drawn

    board = await twice(alice.run("guess", code=typed))
    for label in (*tapped, "Submit", "More", "Help"):
        await twice(alice.press(board, label))
    await twice(alice.run("new"))
    await bot.stop()
    assert boards(stage, alice) == [stage.stored(board.game)] == [[typed, tapped]]
    assert not stage.discord.refusals


async def test_a_double_tapped_submit_plays_once(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice)
    await alice.enter(board, code)
    await settle(bot, [alice.press(board, "Submit"), alice.press(board, "Submit")])
    assert boards(stage, alice) == [stage.stored(board.game)] == [[code]]


async def test_a_double_tapped_answer_scores_one_guess_of_the_bots(stage, bot, alice):
    board = await alice.run("new", mode="bot")
    await settle(bot, [alice.press(board, "1·0"), alice.press(board, "1·0")])
    answered, waiting = stage.stored(board.game)
    assert (board.guesses, board.entered) == ([answered], waiting)


async def test_two_starts_at_once_make_one_game(stage, bot, alice):
    starts = [alice.run("new"), alice.run("new")]
    await settle(bot, starts)
    assert stage.sql("SELECT count(*) FROM games") == [(1,)]
    assert boards(stage, alice) == [[]]


async def test_ten_presses_without_waiting_all_count_and_the_board_ends_right(stage, bot):
    async def hammer(player):
        board, (first, second, *_) = await begin(stage, player)
        presses = []
        for label in (*first, "Submit", *second, "Back"):
            presses.append(player.press(board, label))
            await asyncio.sleep(0.01)
        return board, [first], second[:3], presses

    games = await asyncio.gather(*(hammer(stage.player()) for _ in range(10)))
    await settle(bot, [press for *_, presses in games for press in presses])
    for board, played, entered, presses in games:
        assert (board.guesses, board.entered) == (played, entered)
        assert stage.stored(board.game) == played
        assert not any(press.told for press in presses)


async def test_guesses_typed_without_waiting_leave_one_board_with_them_all(stage, bot, alice):
    board, codes = await begin(stage, alice)
    await settle(bot, [alice.run("guess", code=code) for code in codes[:8]])
    assert boards(stage, alice) == [stage.stored(board.game)] == [codes[:8]]


@pytest.mark.parametrize("slow", ["callback", "delete_by_token"])
async def test_an_older_board_that_lands_below_a_newer_one_is_brought_up_to_date(
    stage, bot, alice, slow
):
    _, (first, second, *_) = await begin(stage, alice)
    older = stage.faults.hold("callback", times=1)
    late = alice.run("guess", code=first)
    await until(lambda: older.hits)
    newer = stage.faults.hold(slow, times=1, carried_out=True)
    await alice.run("guess", code=second)
    await until(lambda: newer.hits)
    older.release()
    lowest = await late
    await until(lambda: stage.sql("SELECT message FROM games") == [(lowest.id,)])
    await handled(stage, bot, late)
    newer.release()
    await bot.stop()
    assert boards(stage, alice) == [[first, second]]


async def test_of_50_rows_typed_at_once_the_first_is_played_and_the_rest_are_held(
    stage, bot, alice
):
    _, codes = await begin(stage, alice, mode="coop", tries=0)
    typed = [stage.beside(alice).run("guess", code=code) for code in codes[:50]]
    await settle(bot, typed)
    assert boards(stage, alice) == [codes[:1]]
    assert [one.drawn[-1].entered for one in typed[1:]] == codes[1:50]
    assert not stage.discord.still_thinking()


@pytest.mark.parametrize("way", ["form", "picker"])
async def test_of_50_rows_submitted_at_once_one_is_played_and_the_rest_are_held(
    stage, bot, alice, way
):
    board, codes = await begin(stage, alice, mode="coop", tries=0)

    async def get_ready(member, code):
        if way == "form":
            await (opened := member.press(board, "Type"))
            return lambda: member.fill_in(opened, code)
        picker = await member.press(board, "Make a guess")
        await member.enter(picker, code)
        return lambda: member.press(picker, "Submit")

    stage.faults.latency = 0
    ready = [await get_ready(stage.beside(alice), code) for code in codes[:50]]
    stage.faults.latency = LATENCY
    await settle(bot, submitted := [submit() for submit in ready])
    assert boards(stage, alice) == [stage.stored(board.game)] == [codes[:1]]
    assert [held.drawn[0].entered for held in submitted[1:]] == codes[1:50]


async def test_50_members_backing_one_row_at_once_play_it_once(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice, mode="coop", votes=5)
    await alice.run("guess", code=code)
    await until(lambda: board.button(code))
    await settle(bot, [stage.beside(alice).press(board, code) for _ in range(50)])
    assert boards(stage, alice) == [stage.stored(board.game)] == [[code]]


async def test_25_joining_a_race_at_once_are_all_listed_after_few_edits(stage, bot, alice):
    card = await alice.run("race")
    joins = [stage.beside(alice).press(card, "Join") for _ in range(24)]
    await settle(bot, joins)
    assert len(card.rows) == 25
    assert (
        sum(join.callback == UPDATE for join in joins) + stage.discord.requests["edit_by_token"] < 6
    )


async def test_a_racer_whose_join_is_not_yet_answered_at_the_start_still_gets_a_board(
    stage, bot, alice
):
    card = await alice.run("race")
    held = stage.faults.hold("callback", times=1)
    join = stage.beside(alice).press(card, "Join")
    await until(lambda: held.hits)
    start = alice.press(card, "Start")
    await until(lambda: stage.sql("SELECT id FROM games"))
    await handled(stage, bot)
    held.release()
    await settle(bot, [join, start])
    (board,) = (message for message in join.drawn if message.private)
    assert board.button("Submit")
    assert not stage.discord.refusals


async def test_of_50_rows_racing_for_ten_tries_the_other_40_are_refused(stage, bot, alice):
    board, codes = await begin(stage, alice, mode="coop", tries=10)
    guesses = [alice.run("guess", code=code) for code in codes[:50]]
    await settle(bot, guesses)
    assert boards(stage, alice) == [stage.stored(board.game)] == [codes[:10]]
    assert all(guess.told for guess in guesses[10:])


async def test_duelists_who_finish_together_leave_one_card_with_the_result(stage, bot, alice):
    bob = stage.beside(alice)
    card = await alice.run("duel", opponent=str(bob.id))
    offered = copy.copy(card)  # a second press of Accept draws the running card again
    await (accepted := bob.press(card, "Accept"))
    await until(lambda: accepted.told)
    ((secret,),) = stage.sql("SELECT DISTINCT secret FROM games")
    held = stage.faults.hold("callback", times=1)
    refresh = bob.press(offered, "Accept")
    await until(lambda: held.hits)
    stage.faults.latency = 0  # so that requests land in the order they are sent
    guesses = [player.run("guess", code=secret) for player in (alice, bob)]
    finals = await asyncio.gather(*guesses)
    await handled(stage, bot, *guesses)  # the result would overtake now, if the bot let it
    held.release()
    await settle(bot, [refresh])
    assert all(board.private for board in finals)
    assert [message for message in stage.discord.public(alice.channel) if message.rows] == [card]
    assert "A draw" in card.text


async def test_a_slow_edit_for_a_press_does_not_undo_a_newer_move(stage, bot, alice):
    board, codes = await begin(stage, alice, mode="coop", tries=0)
    await asyncio.gather(*(alice.run("guess", code=code) for code in codes[:31]))
    await until(lambda: [rows[-1:] for rows in boards(stage, alice)] == [[codes[30]]])
    (board,) = stage.discord.public(alice.channel)
    bob = stage.beside(alice)
    picker = await bob.press(board, "Make a guess")
    await bob.enter(picker, codes[31])
    held = stage.faults.hold("callback", times=1)
    scroll = alice.press(board, "Older")
    await until(lambda: held.hits)
    stage.faults.latency = 0  # so that requests land in the order they are sent
    move = bob.press(picker, "Submit")
    await handled(stage, bot, move)  # its edit would overtake now, if the bot let it
    held.release()
    await settle(bot, [scroll])
    assert [rows[-1] for rows in boards(stage, alice)] == [codes[31]]
