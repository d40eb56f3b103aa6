import pytest

from tests.support.loopback.faults import HANG_UP
from tests.support.loopback.games import begin, boards
from tests.support.loopback.waiting import until

EDITS = ("edit_by_token", "edit_in_channel")
DELETES = ("delete_by_token", "delete_in_channel")


async def play(player, board, way, code):
    """Get a row ready, and return the function that plays it."""
    if way == "typed":
        return lambda: player.run("guess", code=code)
    await player.enter(board, code)
    return lambda: player.press(board, "Submit")


@pytest.mark.parametrize("way", ["typed", "tapped"])
@pytest.mark.parametrize(
    ("error", "carried_out"),
    [(429, False), (500, False), (500, True), (HANG_UP, False), (HANG_UP, True), (10062, False)],
)
async def test_a_move_whose_answer_fails_counts_once_and_reaches_the_board(
    stage, bot, alice, way, error, carried_out
):
    board, (first, second, *_) = await begin(stage, alice)
    move = await play(alice, board, way, first)
    fault = stage.faults.fail(error, "callback", times=1, carried_out=carried_out)
    move()
    await until(lambda: boards(stage, alice) == [[first]])
    await alice.run("guess", code=second)
    await bot.stop()
    assert fault.hits == 1
    assert boards(stage, alice) == [stage.stored(board.game)] == [[first, second]]


@pytest.mark.parametrize("error", [10008, 50001, 50013, 50083, 50027])
async def test_a_channel_game_goes_on_when_every_edit_and_delete_is_refused(
    stage, bot, alice, error
):
    board, (first, second, third, *_) = await begin(stage, alice, mode="coop")
    bob = stage.beside(alice)
    picker = await bob.press(board, "Make a guess")
    fault = stage.faults.fail(error, *EDITS, *DELETES)
    await alice.run("guess", code=first)
    await bob.enter(picker, second)
    await bob.press(picker, "Submit")
    await until(lambda: boards(stage, alice)[-1] == [first, second])
    await (opened := alice.press(stage.discord.public(alice.channel)[-1], "Type"))
    await alice.fill_in(opened, third)
    await bot.stop()
    assert boards(stage, alice)[-1] == stage.stored(board.game) == [first, second, third]
    # Discord blocks a host that keeps asking: at most one try of each kind for each move.
    assert 3 <= fault.hits <= 8


async def test_an_expired_token_gives_way_to_the_channel(stage, bot, alice):
    board, (first, second, *_) = await begin(stage, alice, mode="coop")
    picker = await alice.press(board, "Make a guess")
    await alice.enter(picker, first)
    stage.discord.interactions.clear()
    await alice.press(picker, "Submit")
    await until(lambda: board.guesses == [first])
    await alice.run("guess", code=second)
    await bot.stop()
    assert stage.discord.refusals == {50027: 1}
    assert boards(stage, alice) == [[first, second]]


async def test_a_channel_that_the_bot_cannot_see_is_not_asked_for(stage, bot, alice):
    stage.discord.app_permissions = 0
    _, (code, *_) = await begin(stage, alice)
    await bot.stop()
    bot = await stage.start()  # which has no token for the first board
    await alice.run("guess", code=code)
    await bot.stop()
    assert boards(stage, alice) == [[], [code]]
    assert not stage.discord.refusals


@pytest.mark.parametrize("error", [429, 500])
async def test_a_passing_error_on_an_edit_only_delays_the_channels_board(stage, bot, alice, error):
    board, (code, *_) = await begin(stage, alice, mode="coop")
    picker = await alice.press(board, "Make a guess")
    await alice.enter(picker, code)
    fault = stage.faults.fail(error, *EDITS, times=1)
    await alice.press(picker, "Submit")
    await bot.stop()
    assert fault.hits == 1
    assert stage.discord.public(alice.channel) == [board]
    assert board.guesses == [code]


@pytest.mark.parametrize("way", ["typed", "tapped"])
async def test_a_move_on_a_deleted_board_brings_a_new_board(stage, bot, alice, way):
    board, (code, *_) = await begin(stage, alice)
    move = await play(alice, board, way, code)
    stage.discord.delete(board)
    await move()
    await bot.stop()
    assert boards(stage, alice) == [stage.stored(board.game)] == [[code]]


async def test_a_deleted_channel_board_comes_back_with_the_next_move(stage, bot, alice):
    board, (code, *_) = await begin(stage, alice, mode="coop")
    picker = await alice.press(board, "Make a guess")
    stage.discord.delete(board)
    await alice.enter(picker, code)
    await alice.press(picker, "Submit")
    await bot.stop()
    assert boards(stage, alice) == [[code]]


@pytest.mark.parametrize("way", ["typed", "tapped"])
async def test_a_reply_that_automod_blocks_is_followed_by_a_private_one(stage, bot, alice, way):
    board, (first, *_) = await begin(stage, alice)
    move = await play(alice, board, way, first)
    stage.faults.fail(200000, "callback", times=1)
    notice = await move()
    assert notice.private and "AutoMod" in notice.text and "is saved" in notice.text
    assert f"user{alice.id}" not in notice.text and stage.stored(board.game) == [first]


async def test_so_is_a_form_that_discord_refuses(stage, bot, alice):
    board, _ = await begin(stage, alice)
    stage.faults.fail(50035, "callback", times=1)
    notice = await alice.press(board, "Type")
    assert notice.private and "refused" in notice.text and "AutoMod" not in notice.text


async def test_a_table_that_was_refused_can_be_posted_again(stage, bot, alice):
    await begin(stage, alice)
    await alice.run("guess", code=stage.sql("SELECT secret FROM games")[0][0])
    table = await alice.run("leaderboard")
    stage.faults.fail(200000, "callback", times=1)
    assert (await alice.press(table, "Post")).private
    assert not (await alice.press(table, "Post")).private
