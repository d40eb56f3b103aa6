import itertools

import pytest

from bot.engine.code import from_letters, score
from tests.support.world import emoji_row


@pytest.mark.parametrize("level", ["perfect", "knuth", "casual"])
async def test_the_bot_breaks_a_code_from_typed_answers(world, level):
    board = await world.alice.run("new", mode="bot", level=level)
    assert "1,296 codes left" in board.text
    assert (f"{level} level" in board.text) == (level != "perfect")
    while "Play again" not in board.labels:
        board = await world.alice.answer_honestly(board, "OBBR")
    assert "I cracked your code" in board.text
    assert f"`?` {emoji_row('OBBR')}" in board.text


@pytest.mark.parametrize(
    ("secret", "most_taps"), [("WN", 1), ("WANN", 1), ("WANNC", 2), ("WANNCR", 2)]
)
async def test_the_bot_breaks_a_code_from_tapped_answers(world, secret, most_taps):
    board = await world.alice.run("new", mode="bot", pegs=len(secret), colors=10)
    while "Play again" not in board.labels:
        black, white = score(from_letters(secret), from_letters(board.entered))
        if not board.button(f"{black}·{white}"):
            assert most_taps == 2
            await world.alice.press(board, f"{black}·?")
        await world.alice.press(board, f"{black}·{white}")
    assert board.guesses[-1] == secret


@pytest.mark.parametrize("duplicates", [True, False])
async def test_only_answers_that_the_guess_can_get_are_offered(world, duplicates):
    board = await world.alice.run("new", mode="bot", duplicates=duplicates)
    codes = [c for c in itertools.product(range(6), repeat=4) if duplicates or len(set(c)) == 4]
    for _ in range(3):
        offered = {(b, w) for b in range(5) for w in range(5) if board.button(f"{b}·{w}")}
        assert offered == {score(code, from_letters(board.entered)) for code in codes}
        board = await world.alice.answer_honestly(board, "OPBY")


async def test_undo_takes_back_a_mistaken_win_unless_another_game_has_begun(world):
    board = await world.alice.run("new", mode="bot")
    await world.alice.press(board, "4·0", "Undo")
    assert world.sql("SELECT ending, secret FROM games") == [(None, None)]
    assert world.sql("SELECT * FROM tallies") == []
    await world.alice.press(board, "4·0")
    await world.alice.run("new")
    assert "another game" in (await world.alice.press(board, "Undo")).text


async def test_the_secret_can_be_tapped_in_private_when_the_bot_asks(world):
    board = await world.alice.run("new", mode="bot", tries=1)
    await world.alice.press(board, "0·0")
    pad = await world.alice.press(board, "Tell my code")
    assert "2 of 4" in (await world.alice.press(pad, "O", "P", "Submit")).text
    await world.alice.press(pad, "R", "Back", "O", "P", "Submit")
    assert (pad.private, pad.labels) == (True, [])
    assert world.sql("SELECT ending, secret FROM games") == [("out_of_tries", "OPOP")]
    assert ["you win" in message.text for message in world.public()] == [True]


async def test_a_probe_is_called_a_probe(world):
    board = await world.alice.run("new", mode="bot", level="knuth")
    probes = []
    while "Play again" not in board.labels:
        probes.append("probe" in board.text)
        board = await world.alice.answer_honestly(board, "YOYG")
    # Knuth's own example, 3632: 1122, 1344, 3526, then 1462, which cannot be the secret.
    assert probes == [False, False, False, True, False]


async def test_an_impossible_answer_is_refused_in_the_players_own_marks(world):
    await world.alice.run("settings", theme="shapes")
    await world.alice.run("new", mode="bot")
    refusal = await world.alice.run("feedback", pegs="3 1")
    assert refusal.private
    assert "3 ✅ and 1 🔸 can't be right" in refusal.text
    assert "nowhere else to go" in refusal.text


async def test_undo_returns_to_the_same_guess(world):
    board = await world.alice.run("new", mode="bot", level="casual")
    first = board.entered
    await world.alice.type(board, "1 0")
    await world.alice.press(board, "Undo")
    assert (board.rows, board.entered) == ([], first)
    assert "1,296 codes left" in board.text


async def test_the_audit_marks_every_wrong_row_and_no_other(world):
    board = await world.alice.run("new", mode="bot", level="knuth")
    assert "still guessing" in (await world.alice.run("secret", code="RGYB")).text
    board = await world.alice.run("feedback", pegs="none")  # RRGG, which truly scores 1,1
    while "Tell my code" not in board.labels:
        board = await world.alice.answer_honestly(board, "RGYB")
    assert "No code fits" in board.text
    assert "/mastermind secret" in (await world.alice.run("feedback", pegs="0")).text
    board = await world.alice.type(await world.alice.press(board, "Tell my code"), "RGYB")
    assert [line for line in board.text.splitlines() if "❌" in line] == [
        "-# ❌ Row 1 should be `1·1`"
    ]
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
