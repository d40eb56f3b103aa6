"""What a player needs is one press away, and beside the buttons."""

import pytest

from tests.support import limits
from tests.support.world import emoji_row


async def a_duel(world):
    return await world.alice.press(await world.bob.run("duel", opponent=world.alice), "Accept")


@pytest.mark.parametrize(
    "begin",
    [
        *(
            lambda world, mode=mode: world.alice.run("new", mode=mode)
            for mode in ("solo", "devious", "guided", "coop")
        ),
        lambda world: world.alice.run("daily"),
        lambda world: world.alice.run("puzzle"),
        a_duel,
    ],
)
async def test_every_board_that_takes_a_row_has_type(world, begin):
    board = await begin(world)
    before = len(world.requests())
    code = board.secret
    await world.alice.fill_in(await world.alice.press(board, "Type"), code)
    assert sum(request.path.endswith("/callback") for request in world.requests()[before:]) == 2
    assert world.sql("SELECT 1 FROM moves WHERE guess = ?", code)


async def test_the_form_shows_the_newest_rows_and_an_example_in_the_players_theme(world):
    board = await world.alice.miss(await world.alice.run("new", tries=0), 9)
    above, _ = (await world.alice.press(board, "Type")).shown.modal["components"]
    assert above["content"].splitlines() == board.raw.splitlines()[4:12]
    await world.alice.run("settings", theme="digits")
    _, field = (await world.alice.press(board, "Type")).shown.modal["components"]
    assert field["component"]["placeholder"].startswith("1234")


async def test_a_long_board_repeats_its_newest_row_above_the_slots(world):
    board = await world.alice.miss(await world.alice.run("new"), 8)
    assert "Newest row" not in board.text
    board = await world.alice.miss(board)
    assert board.text.splitlines()[-3:-1] == ["-# Newest row", board.rows[0]]


@pytest.mark.parametrize("theme", ["classic", "words"])
async def test_the_bots_guess_is_labelled_and_stands_next_to_the_question(world, theme):
    await world.alice.run("settings", theme=theme)
    board = await world.alice.run("new", mode="bot")
    *_, guess, question = board.text.splitlines()
    assert guess.startswith("**My guess:** ") and "right place" in question
    assert len(board.components) <= 7


async def test_a_tap_on_a_full_row_says_so_and_back_undoes_a_swap(world):
    board = await world.alice.run("new")
    await world.alice.press(board, *"RGYBP")
    assert (board.entered, "The row is full" in board.text) == ("RGYB", True)
    await world.alice.press(board, "slot 1", "slot 3")
    assert board.entered == "YGRB"
    await world.restart()
    assert (await world.alice.press(board, "Back")).entered == "RGYB"
    assert (await world.alice.press(board, "Back")).entered == "RGY"


@pytest.mark.parametrize("options", [{"mode": "host"}, {"own_codes": True}])
async def test_try_again_opens_the_form_and_no_second_pad(world, options):
    command = {"opponent": world.bob} | options if "own_codes" in options else None
    pad = await (
        world.alice.run("duel", **command) if command else world.alice.run("new", **options)
    )
    refusal = await world.alice.type(pad, "RGX")
    await world.alice.type(refusal, "RGYB", "Try again")
    assert emoji_row("RGYB") in refusal.text
    assert sum("Only you see this" in message.text for message in world.messages()) == 1


async def test_the_question_about_a_running_game_loses_its_buttons_once_answered(world):
    await world.alice.miss(await world.alice.run("new"))
    question = await world.alice.run("new")
    await world.alice.press(question, "Give up and start new")
    assert list(limits.buttons(question.components)) == []


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["[THE LONGEST CLAN] Marta", "[THE LONGEST CLAN] Mateo"], ["…Marta", "…Mateo"]),
        (["Maya (mod)", "Maya"], ["Maya (mod)", "Maya"]),
        (["Sam", "Sam", "Sam (2)"], ["Sam", "Sam (2)", "Sam (2) (2)"]),
        (
            ["\u3164", "\u0645\u06cc\u200c\u0631\u0648\u0645"],
            ["", "\u2068\u0645\u06cc\u200c\u0631\u0648\u0645\u2069"],
        ),
    ],
)
async def test_two_members_never_look_the_same(world, names, shown):
    await world.alice.host("OOOO")
    for number, (name, row) in enumerate(zip(names, ("RRRR", "GGGG", "YYYY"), strict=False)):
        board = await world.join(f"member{number}", shown_as=name).guess(row)
    signatures = [row.rpartition("`")[2].strip().replace("\\", "") for row in reversed(board.rows)]
    assert signatures == shown
