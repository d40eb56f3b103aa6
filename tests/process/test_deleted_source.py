"""A form is submitted after its co-op board was posted again, and the old one deleted."""

from contextlib import closing

import pytest

from bot.store.files import sqlite3
from tests.support.loopback.games import begin, boards
from tests.support.loopback.waiting import acknowledged, until


@pytest.fixture(params=["names the deleted board", "names no message"])
async def form(request, stage, alice):
    """The press that opened it, the game, and wrong guesses. Discord may send it either way."""
    board, codes = await begin(stage, alice, mode="coop")
    await (opened := alice.press(board, "Type"))
    await alice.run("board")
    await until(lambda: board.id not in stage.discord.messages)
    if request.param == "names no message":
        opened.source = None
    return opened, board.game, codes


@pytest.fixture(params=["at once", "deferred"])
def submit(request, stage, alice, form):
    async def at_once(text):
        await (sent := alice.fill_in(form[0], text))
        return sent

    async def deferred(text):
        with closing(sqlite3.connect(stage.database, timeout=30)) as other:
            other.execute("BEGIN IMMEDIATE")
            await acknowledged(sent := alice.fill_in(form[0], text))
        await sent
        return sent

    return at_once if request.param == "at once" else deferred


async def test_its_row_is_played_and_one_board_is_left(stage, bot, alice, form, submit):
    _, game, (code, *_) = form
    await submit(code)
    await bot.stop()
    assert boards(stage, alice) == [stage.stored(game)] == [[code]]
    assert not stage.discord.still_thinking()


async def test_its_row_is_held_if_another_came_first(stage, bot, alice, form, submit):
    _, _, (first, second, *_) = form
    await stage.beside(alice).run("guess", code=first)
    sent = await submit(second)
    await bot.stop()
    assert "Not played" in sent.told
    assert boards(stage, alice) == [[first]]


async def test_its_player_is_told_if_the_game_is_over(stage, bot, alice, form, submit):
    _, _, (code, *_) = form
    ((secret,),) = stage.sql("SELECT secret FROM games")
    await stage.beside(alice).run("guess", code=secret)
    sent = await submit(code)
    await bot.stop()
    assert "is over" in sent.told
    assert boards(stage, alice) == [[secret]]
    assert not stage.discord.still_thinking()


async def test_its_row_reaches_the_board_even_if_no_reply_is_taken(stage, alice, form):
    opened, _, (code, *_) = form
    stage.faults.fail(10008, "callback")
    alice.fill_in(opened, code)
    await until(lambda: boards(stage, alice) == [[code]])
