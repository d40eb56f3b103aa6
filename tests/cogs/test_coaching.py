import re

from tests.support.world import emoji_row


async def worked_example(world, *guesses):
    board = await world.alice.host("RYGR", tries=0)
    for guess in guesses:
        board = await world.bob.run("guess", code=guess)
    return board


async def test_a_hint_comes_in_private_steps_that_survive_a_restart(world):
    board = await worked_example(world, "YYBB", "PORB")
    hint = await world.bob.run("hint")
    assert hint.private
    assert "27 codes" in hint.text
    assert "🔎" not in hint.text
    assert "hinted" in board.text
    await world.restart()
    await world.bob.press(hint, "Tell me more")
    assert "🔎" in hint.text
    assert "🎯" not in hint.text
    assert "🎯" in (await world.bob.run("hint")).text
    await world.bob.run("guess", code="YRGG")
    again = await world.bob.run("hint")
    assert "5 codes" in again.text
    assert "🔎" not in again.text


async def test_secrets_that_give_the_same_clues_give_the_same_hint(world):
    said = set()
    for secret in ("RYGR", "OYOO"):
        await world.alice.host(secret)
        await world.bob.run("guess", code="YYBB")
        hint = await world.bob.run("hint")
        said.add((await world.bob.press(hint, "Tell me more", "Show a strong guess")).text)
        await world.alice.give_up()
    assert len(said) == 1


async def test_a_hinted_game_is_unranked(world):
    board = await world.alice.run("new")
    question = await world.alice.menu(board, "Hint")
    assert "hinted" not in (await world.alice.run("board")).text
    assert "1,296 codes" in (await world.alice.press(question, "Give me a hint")).text
    assert "unranked" in (await world.alice.crack(board)).text
    assert "Nobody is ranked" in (await world.alice.run("leaderboard", kind="solo")).text
    assert "**Unranked** 1 game" in (await world.alice.run("stats")).text


async def test_a_hint_cannot_save_a_streak(world):
    await world.alice.crack(await world.alice.run("new"))
    await world.alice.miss(await world.alice.run("new"))
    for command in ("hint", "reveal"):
        await world.alice.run(command)
    assert "streak 0 (best 1)" in (await world.alice.run("stats")).text


async def test_there_are_no_hints_in_a_daily_or_a_duel(world):
    await world.moderator.run("new", mode="coop")
    assert "Hint" not in (await world.alice.menu(await world.alice.run("daily"))).labels
    assert "no hints" in (await world.alice.run("hint")).text
    await world.carol.press(await world.bob.run("duel", opponent=world.carol), "Accept")
    assert "no hints" in (await world.carol.run("hint")).text


async def test_a_review_goes_row_by_row(world):
    assert "no finished game" in (await world.bob.run("review")).text
    await worked_example(world, "YYBB", "PORB", "YYBG", "YRGG", "RYGR")
    review = await world.carol.run("review")
    assert review.private
    assert "1,296 → 256 codes" in review.text
    assert "256 → 27 codes" in review.text
    assert re.findall(r"Couldn't be the secret, given row (\d)", review.text) == ["1", "3"]
    assert review.text.count(" choice ") == 5


async def test_a_long_review_turns_pages(world):
    board = await world.alice.crack(await world.alice.run("new", tries=0), 11)
    review = await world.bob.press(board, "Review")
    assert len(review.rows) == 8
    await world.bob.press(review, "Later")
    assert [row.split("`")[1] for row in review.rows] == ["9", "10", "11"]
    assert review.labels == ["Earlier"]


async def test_a_review_stops_where_wrong_answers_left_no_code(world):
    board = await world.alice.run("new", mode="bot")
    while "Tell my code" not in board.labels:
        board = await world.alice.run("feedback", pegs="0")
    await world.alice.run("secret", code="RGYB")
    assert "No code fits" in (await world.alice.run("review")).text


async def test_par_is_what_the_bot_really_needs_for_that_secret(world):
    board = await world.alice.run("new")
    secret = board.secret
    assert "Par" not in board.text
    par = int(re.search(r"Par (\d)", (await world.alice.crack(board)).text)[1])
    board = await world.alice.run("new", mode="bot")
    while "Play again" not in board.labels:
        board = await world.alice.answer_honestly(board, secret)
    assert len(board.rows) == par
    assert emoji_row(secret) in board.rows[0]
