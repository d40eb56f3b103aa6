import pytest

from tests.support.loopback.games import begin, boards
from tests.support.loopback.interactions import DEFER, THINK
from tests.support.loopback.trouble import disk_full, locked
from tests.support.loopback.waiting import acknowledged, until


async def settled_game(stage, player):
    board, codes = await begin(stage, player)
    await until(lambda: stage.sql("SELECT message FROM games") == [(board.id,)])
    return board, codes


@pytest.mark.parametrize("trouble", [locked, disk_full])
async def test_a_move_that_cannot_be_saved_is_said_to_be_so_and_can_be_played_later(
    stage, bot, alice, trouble
):
    board, (tapped, typed, *_) = await settled_game(stage, alice)
    await alice.enter(board, tapped)
    with trouble(stage, bot):
        moves = [alice.press(board, "Submit"), alice.run("guess", code=typed)]
        for move in moves:
            await move
            assert "not saved" in move.told
    assert boards(stage, alice) == [stage.stored(board.game)] == [[]]
    await alice.press(board, "Submit")
    await alice.run("guess", code=typed)
    await bot.stop()
    assert boards(stage, alice) == [stage.stored(board.game)] == [[tapped, typed]]
    assert all(f"Could not save interaction={move.id}" in bot.log for move in moves)


@pytest.mark.parametrize("trouble", [locked, disk_full])
async def test_what_only_reads_still_works_beside_moves_that_fail(stage, bot, alice, trouble):
    _, (code, *_) = await settled_game(stage, alice)
    with trouble(stage, bot):
        moves = [alice.run("guess", code=code) for _ in range(2)]
        reads = [alice.run("help"), alice.run("board")]
        moves.append(alice.run("guess", code=code))
        for read in reads:
            assert "not saved" not in (await read).text
        for move in moves:
            assert "not saved" in (await move).text


async def test_slow_actions_are_deferred_before_their_outcome_and_then_completed(stage, bot, alice):
    board, _ = await settled_game(stage, alice)
    # The lock must go after the deferrals and before the bot gives up, which a stall can miss.
    for _ in range(5):
        await alice.press(board, "Back")
        bob = stage.player()
        with locked(stage, bot):
            # The first waits for the lock and fails; the two behind it are still waiting by then.
            first = stage.player().run("new")
            await acknowledged(first)
            click, command = alice.press(board, "R"), bob.run("new")
            await acknowledged(click, command)
        assert (first.callback, click.callback, command.callback) == (THINK, DEFER, THINK)
        if not (await click).private and not (await command).private:
            break
    await bot.stop()
    assert board.entered == "R"
    assert [message.private for message in command.drawn] == [False]
    assert [m for m in stage.discord.messages.values() if m.channel == bob.channel] == command.drawn
    assert not stage.discord.still_thinking()
