"""Restarts, boards that lag behind the game, and a Discord that refuses edits."""

import pytest

from bot.delivery import components
from bot.engine.modes import BOT, HOST
from bot.engine.settings import Wish
from bot.engine.solver.levels import Level
from bot.render.entering import Enter
from bot.render.links import Go
from bot.render.screen import Press
from bot.service import transaction
from bot.store.backups import Backups


async def test_games_drafts_buttons_and_forms_survive_a_restart(world):
    solo = await world.alice.run("new")
    await world.alice.press(solo, *solo.secret[:2])
    answering = await world.bob.run("new", mode="bot")
    pad = await world.carol.run("new", mode="host")
    await world.carol.press(pad, "O", "P")
    await world.restart()
    await world.alice.press(solo, *solo.secret[2:], "Submit")
    assert "Congratulations" in solo.text
    await world.bob.press(answering, "1·1")
    assert answering.rows[0].endswith("`1·1`")
    hosted = await world.carol.press(pad, "O", "P", "Submit")
    picker = await world.alice.press(hosted, "Make a guess")
    await world.alice.press(picker, *"RRGG")
    typing = await world.moderator.press(hosted, "Type")
    await world.restart()
    await world.alice.press(picker, "Submit")
    assert len(hosted.rows) == 1
    await world.moderator.press(await world.moderator.fill_in(typing, "OPOP"), "Play anyway")
    assert "cracked it in 2" in hosted.text


async def test_presses_ahead_of_the_board_all_count(world):
    board = await world.alice.run("new", pegs=6, colors=10)
    drawn = board.components
    for custom_id in [board.custom_id(key) for key in [*"RRRRRG", "Submit", *"GGGGGR", "Submit"]]:
        await world.alice.press_as_drawn(board, drawn, custom_id)
    assert [row.split()[1] for row in board.rows] == ["🟢🟢🟢🟢🟢🔴", "🔴🔴🔴🔴🔴🟢"]


@pytest.mark.parametrize(("mode", "keys", "last"), [("solo", "RRRG", "Submit"), ("bot", "", "1·0")])
async def test_a_double_tapped_move_plays_once(world, mode, keys, last):
    board = await world.alice.run("new", mode=mode, colors=10)
    world.sql("UPDATE games SET secret = 'OOOO' WHERE secret IS NOT NULL")
    for key in keys:
        await world.alice.press(board, key)
    drawn, submit = board.components, board.custom_id(last)
    await world.alice.press(board, last)
    note = await world.alice.press_as_drawn(board, drawn, submit)
    assert note.private
    assert "moved on" in note.text
    assert len(board.rows) == 1


async def test_submit_on_an_old_copy_does_not_play_a_row_it_never_showed(world):
    world.refuse("DELETE", "*", 403, 50013)
    old = await world.alice.run("new")
    new = await world.alice.miss(old)
    await world.alice.press(new, *new.secret)
    assert "moved on" in (await world.alice.press(old, "Submit")).text
    await world.alice.press(old, "Submit")
    assert "Congratulations" in old.text
    assert "Congratulations" in new.text


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_channel_game_goes_on_when_every_edit_and_delete_fails(world, restarted):
    board = await world.alice.host("OPOP")
    picker = await world.bob.press(board, "Make a guess")
    if restarted:
        await world.restart()
    world.refuse("PATCH", "*", 403, 50001)
    world.refuse("DELETE", "*", 403, 50001)
    fresh = await world.bob.press(picker, *"RRGG", "Submit")
    assert (fresh.private, len(fresh.rows)) == (False, 1)
    assert "cracked it in 2" in (await world.carol.type(fresh, "OPOP")).text


async def test_a_deleted_channel_board_comes_back_on_the_next_move(world):
    board = await world.alice.host("OPOP")
    picker = await world.bob.press(board, "Make a guess")
    board.delete()
    await world.bob.press(picker, *"RRGG", "Submit")
    assert [len(message.rows) for message in world.public()] == [1]


async def test_a_button_from_a_later_release_gets_an_answer(world):
    board = await world.alice.run("new")
    drawn = board.components
    drawn[1]["components"][0]["custom_id"] = "mm9:fill:1:0:0"
    answer = await world.alice.press_as_drawn(board, drawn, "mm9:fill:1:0:0")
    assert "/mastermind board" in answer.text


async def test_a_crash_is_logged_and_answered_and_loses_nothing(world, monkeypatch, caplog):
    board = await world.alice.run("new")
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "parse_code", None)
        answer = await world.alice.run("guess", code="RGBY")
    assert "broke on my side" in answer.text
    assert "TypeError" in caplog.text
    caplog.clear()
    assert "cracked it in 1" in (await world.alice.crack(board)).text


@pytest.mark.parametrize(
    ("text", "press"),
    [
        ("mm1:fill:12:3:9", Press(Enter.FILL, 12, 3, 9)),
        ("mm1:new:0:0:0:solo:::::0:", Press(Go.NEW, wish=Wish())),
        (
            "mm1:new:7:0:0:host:6:4:0:0:1:",
            Press(Go.NEW, 7, wish=Wish(HOST, 6, 4, False, 0, True)),
        ),
        ("mm1:new:0:0:0:bot:::::0:knuth", Press(Go.NEW, wish=Wish(BOT, level=Level.KNUTH))),
    ],
)
def test_custom_ids_keep_their_layout(text, press):
    assert components.encode(press) == text
    assert components.decode(text) == press


async def test_after_a_restore_an_old_board_never_becomes_another_game(world, tmp_path):
    Backups.of(world.path).make_by_hand(tmp_path / "backup.db")
    old = await world.alice.run("new")
    world.path = tmp_path / "backup.db"
    await world.restart()
    await world.alice.crack(await world.alice.run("daily"))
    before = old.text
    assert "no longer stored" in (await world.alice.press(old, "R")).text
    assert old.text == before


@pytest.mark.parametrize("action", ["fill", "submit", "open", "follow", "scroll"])
@pytest.mark.parametrize("finished", [False, True])
async def test_a_private_game_is_never_drawn_on_a_public_message(world, action, finished):
    daily = await world.alice.miss(await world.alice.run("daily"))
    await world.alice.press(daily, *daily.secret, *["Submit"] * finished)
    (public,) = world.public()
    drawn, custom_id = public.components, f"mm1:{action}:{daily.game_id}:1:0"
    drawn[1]["components"][0]["custom_id"] = custom_id
    assert (await world.alice.press_as_drawn(public, drawn, custom_id)).private
    assert [message.rows for message in world.public()] == [daily.rows[-1:]]  # the card's own
