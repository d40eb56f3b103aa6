import pytest

from bot.engine.code import from_letters
from bot.engine.scoring import score
from tests.support.world import emoji_row


@pytest.mark.parametrize("level", ["perfect", "knuth", "casual"])
async def test_the_bot_breaks_a_code_from_typed_answers(world, level):
    board = await world.alice.run("new", mode="bot", level=level)
    assert "1,296 codes left" in board.text
    assert f"{level} level" in board.text
    while "Play again" not in board.labels:
        board = await world.alice.answer_honestly(board, "OBBR")
    assert "I cracked your code" in board.text
    assert f"`?` {emoji_row('OBBR')}" in board.text


async def test_the_bot_breaks_a_large_code_from_button_answers(world):
    board = await world.alice.run("new", mode="bot", pegs=6, colors=10)
    while "Play again" not in board.labels:
        black, white = score(from_letters("WANNCR"), from_letters(board.bot_guess))
        await world.alice.press(board, *["White"] * white, *["Black"] * black, "Submit")
    assert "I cracked your code" in board.text


async def test_a_probe_is_called_a_probe(world):
    board = await world.alice.run("new", mode="bot", level="knuth")
    probes = []
    while "Play again" not in board.labels:
        probes.append("probe" in board.text)
        board = await world.alice.answer_honestly(board, "YOYG")
    # Knuth's own example, 3632: 1122, 1344, 3526, then 1462, which cannot be the secret.
    assert probes == [False, False, False, True, False]


async def test_an_impossible_answer_is_refused_and_can_be_cleared(world):
    board = await world.alice.run("new", mode="bot")
    refusal = await world.alice.press(board, "Black", "Black", "Black", "White", "Submit")
    assert refusal.private
    assert "nowhere else to go" in refusal.text
    assert "at most 4 pegs" in (await world.alice.press(board, "White")).text
    assert board.rows == []
    await world.alice.press(board, "Clear", "Submit")
    assert board.rows[0].endswith("`0·0`")


async def test_undo_returns_to_the_same_guess(world):
    board = await world.alice.run("new", mode="bot", level="casual")
    first = board.bot_guess
    await world.alice.type(board, "1 0")
    await world.alice.press(board, "Undo")
    assert (board.rows, board.bot_guess) == ([], first)
    assert "1,296 codes left" in board.text


async def test_the_audit_marks_every_wrong_row_and_no_other(world):
    board = await world.alice.run("new", mode="bot", level="knuth")
    assert "still guessing" in (await world.alice.run("secret", code="RGYB")).text
    board = await world.alice.run("feedback", pegs="none")  # RRGG, which truly scores 1,1
    while "Tell my code" not in board.labels:
        board = await world.alice.answer_honestly(board, "RGYB")
    assert "No code fits" in board.text
    assert "/mastermind secret" in (await world.alice.run("feedback", pegs="0")).text
    await world.alice.type(board, "RGYB", "Tell my code")
    assert [row for row in board.rows if "❌" in row] == ["`1` 🔴🔴🟢🟢 `0·0` ❌ 🔳🔲 `1·1`"]
    assert "1 answer was wrong" in board.text


async def test_an_honest_player_wins_when_the_bot_runs_out_of_tries(world):
    board = await world.alice.run("new", mode="bot", tries=1)
    board = await world.alice.answer_honestly(board, "OOOO")
    assert "out of tries" in board.text
    assert "you win" in (await world.alice.run("secret", code="OOOO")).text


async def test_the_wrong_command_names_the_right_one(world):
    await world.alice.run("new", mode="bot")
    await world.bob.run("new")
    assert "/mastermind feedback" in (await world.alice.run("guess", code="RGBY")).text
    assert "/mastermind guess" in (await world.bob.run("feedback", pegs="1 1")).text
    assert "Given up" in (await world.alice.run("reveal")).text


async def test_a_game_begun_under_one_book_finishes_under_another(world):
    await world.alice.run("new", mode="bot")
    world.sql("UPDATE moves SET guess = 'OOOP'")  # what an older book might have opened with
    await world.restart()
    board = await world.alice.run("board")
    while "Play again" not in board.labels:
        board = await world.alice.answer_honestly(board, "GBYG")
    assert "I cracked your code" in board.text
    assert board.rows[-1].startswith(f"`1` {emoji_row('OOOP')}")
