import re
import threading

from bot.engine.board import Board
from bot.engine.coach import hints
from tests.support import limits
from tests.support.reasoning import clues_for, fitting
from tests.support.world import emoji_row


async def guided(world, secret="RGGO", **options):
    board = await world.alice.run("new", mode="guided", **options)
    world.sql("UPDATE games SET secret = ? WHERE id = ?", secret, board.game_id)
    return board


async def test_the_board_keeps_what_is_known_and_says_what_each_row_proved(world):
    board = await guided(world)
    assert board.private and "Unranked: it is practice" in board.text
    await world.alice.press(board, *"BBPP", "Submit")
    assert "Row 1 scored nothing" in board.text and "The code has no 🔵 or 🟣." in board.text
    await world.restart()
    await world.alice.press(board, *"GGGG", "Submit")
    assert "Row 2 scored 2 in all" in board.text and "Row 1 scored" not in board.text
    assert "In the code: 🟢🟢\nNot in the code: 🔵🟣\nAt most: 2×🟢" in board.text

    why = await world.alice.press(board, "Why?")
    assert why.id != board.id and "Step 2 of 2" in why.text
    assert "Row 1 scored nothing" in (await world.alice.press(why, "Back")).text
    done = await world.alice.press(board, *"RGGO", "Submit")
    assert "Congratulations" in done.text
    assert "**Practice** won 1 of 1" in (await world.alice.run("stats")).text
    assert not (await world.alice.press(done, "Solo")).private


async def test_a_row_that_cannot_be_the_secret_is_held_once(world):
    board = await guided(world)
    await world.alice.press(board, *"BBPP", "Submit", *"RGYB", "Submit")
    assert re.search(r"row 1\*\* would have scored 0 🔳 and 1 🔲", board.text)
    assert (world.sql("SELECT guess FROM moves"), board.entered) == ([("BBPP",)], "RGYB")
    await world.alice.press(board, "Play anyway")
    assert board.guesses == ["BBPP", "RGYB"]

    assert "Play anyway" in (await world.alice.run("guess", code="PPPP")).labels
    assert (await world.alice.run("guess", code="PPPP")).guesses[-1] == "PPPP"
    assert "already on the board" in (await world.alice.run("guess", code="BBPP")).text


async def test_it_leaves_a_solo_game_running(world):
    solo = await world.alice.miss(await world.alice.run("new"))
    await guided(world)
    assert "cracked it in 2" in (await world.alice.press(solo, *solo.secret, "Submit")).text


async def play(world, *guesses):
    for guess in guesses:
        board = await world.alice.run("guess", code=guess)
        if board.button("Play anyway"):
            board = await world.alice.press(board, "Play anyway")
    return board


async def test_it_counts_the_codes_left_and_says_only_of_an_idle_row_that_it_is(world):
    assert "1,296 codes" in (await guided(world, "RBRY")).text
    guesses, counts = ["GGPP", "GGGG", "RRYB", "BRRY"], [1296]
    for played, guess in enumerate(guesses, 1):
        board = await play(world, guess)
        counts.append(len(fitting(Board(), clues_for("RBRY", *guesses[:played]))))
        assert f"**{counts[-1]} code" in board.text
        assert ("ruled out no code" in board.text) == (counts[-1] == counts[-2])
    assert counts[-1] == 1 and emoji_row("RBRY") not in board.text
    why = await world.alice.press(board, "Why?")
    while "The code**" not in why.text:
        await world.alice.press(why, "Next step")
    assert why.text.endswith(emoji_row("RBRY"))


async def test_why_says_where_its_steps_end(world):
    await guided(world)
    why = await world.alice.press(await play(world, "RGYB"), "Why?")
    assert why.text.endswith("I found no short way to settle more.")


async def test_a_warning_shows_its_row_and_on_the_last_try_that_it_will_lose(world):
    await guided(world, tries=7)
    await play(world, "BBBB", "PPPP", "YYYY", "RRRR", "GGGG", "OOOO")
    held = await world.alice.run("guess", code="BGGO")
    assert f"`1` {emoji_row('BBBB')} `0·0`\n❌" in held.text and "will lose" in held.text
    assert 3 not in [button["style"] for button in limits.buttons(held.components)]  # green
    assert "Out of tries" in (await world.alice.press(held, "Play anyway")).text


async def test_its_notes_are_worked_out_on_a_search_thread(world, monkeypatch):
    threads, follow = set(), hints.follow

    def noted(*arguments):
        threads.add(threading.current_thread().name.partition("_")[0])
        return follow(*arguments)

    hints.guide.cache_clear()
    monkeypatch.setattr(hints, "follow", noted)
    board = await guided(world)
    await world.alice.press(board, *"BBPP", "Submit")
    await world.alice.run("hint")
    assert threads == {"search"} and "1 hint" in board.text
