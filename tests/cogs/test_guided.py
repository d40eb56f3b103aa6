import re


async def guided(world, secret="RGGO"):
    board = await world.alice.run("new", mode="guided")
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
    assert "In the code: 🟢🟢\nNot in the code: 🔵🟣\nAt most: 2\u00a0🟢" in board.text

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
    assert (board.guesses, board.entered) == (["BBPP"], "RGYB")
    await world.alice.press(board, "Play anyway")
    assert board.guesses == ["BBPP", "RGYB"]

    assert "Play anyway" in (await world.alice.run("guess", code="PPPP")).labels
    assert (await world.alice.run("guess", code="PPPP")).guesses[-1] == "PPPP"
    assert "already on the board" in (await world.alice.run("guess", code="BBPP")).text


async def test_it_leaves_a_solo_game_running(world):
    solo = await world.alice.miss(await world.alice.run("new"))
    await guided(world)
    assert "cracked it in 2" in (await world.alice.press(solo, *solo.secret, "Submit")).text
