"""Bulls and Cows: the same games, shown in digits."""

import json
import re

import pytest
from babel.messages.pofile import read_po

from bot.delivery.components import payload
from bot.engine.code import from_letters, score
from bot.engine.modes import MODES
from bot.engine.text.languages import FOLDER, language, own_names
from bot.engine.text.themes import themes
from tests.render import fullest, samples
from tests.support import limits
from tests.support.world import emoji_row

AS_DIGITS = str.maketrans("RGYBPOCNAW", "1234567890")
AS_LETTERS = str.maketrans("1234567890", "RGYBPOCNAW")
# Korean 탐색 is a probe.
COLOR = re.compile(r"(?i)color|couleur|farb|\bcor(es)?\b|цвет|色|(?<!탐)색")
COLORED = [*themes()["classic"].pegs, "🍎", "🍀", "🍩", "🔳", "🔲", "✅", "🔸"]


def keycaps(digits):
    return emoji_row(digits.translate(AS_LETTERS), "digits")


def secret(board):
    return board.secret.translate(AS_DIGITS)


def is_in_digits(shown):
    """Whether a message or form has no peg of another theme, and no word for color."""
    whole = shown.shown.modal if hasattr(shown, "shown") else shown.components
    text = re.sub(r'"custom_id": "[^"]*"|"accent_color"', "", json.dumps(whole, ensure_ascii=False))
    own_pegs = re.search(r'<:\w\w:|"name": "\w\w"', text)
    return not (own_pegs or COLOR.search(text) or any(peg in text for peg in COLORED))


def palette(screen):
    fills = (one for one in limits.buttons(screen.components) if ":fill:" in one["custom_id"])
    return "".join((one.get("label") or one["emoji"]["name"])[0] for one in fills)


async def test_the_board_is_four_of_ten_whatever_the_usual_one_and_a_code_may_begin_with_0(world):
    alice = world.alice
    await alice.run("settings", pegs=5, colors=8, theme="shapes")
    board = await alice.solo(secret="WYRC", digits=True)
    assert "4 digits · 0–9 · no duplicates" in board.text and "tap 4 digits" in board.text
    assert palette(board) == "0123456789"
    await alice.run("settings", pegs=6)
    assert world.sql("SELECT pegs, colors, duplicates FROM games") == [(4, 10, 0)]

    board = await alice.run("guess", code="10 37")
    assert board.rows == [f"`1` {keycaps('1037')} `1B3C`"]
    assert "Congratulations" in (await alice.run("guess", code="0317")).text


async def test_a_smaller_board_states_the_digits_that_it_takes(world):
    board = await world.alice.run("new", digits=True, pegs=3, colors=6, duplicates=True)
    assert "3 digits · 1–6 · duplicates on" in board.text and palette(board) == "123456"
    for outside in "07":
        refusal = await world.alice.run("guess", code=f"12{outside}")
        assert refusal.text == f"This board has no {keycaps(outside)}. Use 1–6."
    assert (await world.alice.run("guess", code="166")).rows


async def test_the_classic_board_in_digits_earns_what_it_does_in_colors(world):
    classic = {"colors": 6, "duplicates": True, "digits": True}
    in_digits = await world.alice.solo("1111", "6565", **classic)
    in_colors = await world.bob.solo("RRRR", "OPOP")
    assert in_digits.points == in_colors.points == 89


async def test_every_screen_of_a_solo_game_is_in_digits_and_the_next_game_too(world):
    alice = world.alice
    board = await alice.solo("1234", "1243", "5678", secret="WYRC", digits=True)
    shown = [await alice.run("guess", code=bad) for bad in ("1123", "12", "hello", "O123", "?")]
    shown += [await alice.press(board, "Type"), hint := await alice.run("hint")]
    assert all(map(is_in_digits, shown))
    assert is_in_digits(await alice.press(hint, "Suggest a guess"))
    help = await alice.menu(board, "Help")
    example = [re.findall(r"\d(?=\ufe0f)", row) for row in help.rows]
    assert is_in_digits(help) and [len(set(row)) for row in example] == [4, 4]
    assert is_in_digits(await alice.press(help, "Commands"))

    await world.restart()
    won = await alice.run("guess", code="0317")
    review = await alice.press(won, "Review")
    assert is_in_digits(won) and is_in_digits(review)
    assert palette(await alice.press(review, "Retry")) == "0123456789"
    assert palette(await alice.press(won, "Play again")) == "0123456789"


@pytest.mark.parametrize("mode", ["Bot guesses", "Co-op"])
async def test_an_unplayed_board_keeps_digits_for_another_mode(world, mode):
    other = await world.alice.press(await world.alice.run("new", digits=True), mode)
    assert is_in_digits(other) and "4 digits · 0–9" in other.text


async def test_a_game_in_colors_beside_it_stays_in_colors(world):
    alice = world.alice
    await alice.solo("RRGG")
    question = await alice.run("new", digits=True)
    assert is_in_digits(await alice.press(question, "Give up and start new"))
    (given_up,) = (one for one in world.public() if "Given up" in one.text)
    assert given_up.guesses == ["RRGG"] and "6 colors" in given_up.text


async def test_a_hosted_game_is_in_digits_from_its_pad_to_its_votes_for_any_theme(world):
    alice, bob = world.alice, world.bob
    await world.moderator.run("settings", theme="shapes", server=True)
    pad = await alice.run("new", mode="host", digits=True, votes=2)
    assert is_in_digits(await alice.press(pad, "W")) and keycaps("0") in pad.text
    assert is_in_digits(await alice.type(pad, "0012"))
    board = await alice.type(pad, "0912")
    assert pad.text == f"Your secret: {keycaps('0912')}"
    picker = await bob.press(board, "Make a guess")
    await bob.press(picker, *"WARG", "Submit")
    assert all(map(is_in_digits, world.messages()[1:]))
    await world.carol.press(board, "0912")
    assert "cracked it" in picker.text and all(map(is_in_digits, world.messages()[1:]))


@pytest.mark.parametrize("own_codes", [False, True])
async def test_a_duel_and_its_rematch_are_in_digits_for_both(world, own_codes):
    alice, bob = world.alice, world.bob
    offer = await alice.run("duel", opponent=bob, digits=True, own_codes=own_codes)
    if own_codes:
        await alice.type(offer, "0123")
        await bob.type(await bob.press(world.card(), "Set my code"), "9870")
    else:
        await bob.press(offer, "Accept")
    for player in (alice, bob):
        board = await player.press(world.card(), "My board")
        await player.type(board, secret(board))
    assert f"{keycaps(secret(board))} `4B0C`" in world.card().text
    await bob.press(world.card(), "Rematch")
    assert "4 digits · 0–9 · no duplicates" in world.card().text
    assert all(map(is_in_digits, world.messages()))


async def test_a_race_keeps_digits_through_its_rounds_and_into_a_new_series(world):
    alice, bob = world.alice, world.bob
    card = await alice.run("race", digits=True)
    await bob.press(card, "Join")
    board = await alice.press(card, "Start")
    for racer in (alice, bob):
        await racer.type(await racer.press(world.card(), "My board"), secret(board))
    assert keycaps(secret(board)) in world.card().text
    await alice.press(world.card(), "Next round")
    table = await alice.press(await alice.press(world.card(), "Finish"), "Yes, end it")
    assert "4 digits · 0–9" in (await alice.press(table, "Play again")).text
    assert all(map(is_in_digits, world.messages()))


async def test_a_screen_reader_hears_digits_and_can_paste_a_row_back(world):
    await world.alice.run("settings", theme="words")
    board = await world.alice.solo("0123", secret="WYRC", digits=True)
    row = "Row 1: 0, 1, 2, 3; 1 exact, 2 misplaced"
    assert row in board.text and palette(board) == "0123456789" and is_in_digits(board)
    await world.bob.solo(secret="WRGY", digits=True)
    assert "Congratulations" in (await world.bob.run("guess", code=row)).text


@pytest.mark.parametrize(
    ("tag", "name", "written"),
    [
        ("en", "Bulls and Cows", "{}B{}C"),
        ("zh_CN", "猜数字", "{}A{}B"),
        ("ko", "숫자야구", "{}S{}B"),
        ("ja", "ヒット&ブロー", "{}H{}B"),
        ("ru", "Быки и коровы", "{}Б{}К"),
    ],
)
async def test_each_language_has_its_name_and_its_score_which_the_bot_reads_back(
    world, tag, name, written
):
    alice, word = world.alice, language(tag).catalog.gettext
    await alice.run("settings", language=tag)
    board = await alice.press(await alice.press(await alice.run("help"), word("All games")), name)
    answer = score(from_letters(board.secret), from_letters("WRGY"))
    assert f"`{written.format(*answer)}`" in (await alice.run("guess", code="0123")).text

    await alice.give_up()
    await alice.run("new", mode="bot", digits=True)
    ((game,),) = world.sql("SELECT max(id) FROM games")
    while not world.sql("SELECT ending FROM games WHERE id = ?", game)[0][0]:
        *_, (guess,) = world.sql("SELECT guess FROM moves WHERE game = ? ORDER BY seq", game)
        answer = written.format(*score(from_letters("WYRC"), from_letters(guess)))
        # Players leave a zero out, as in 2B.
        short = re.sub(r"0\D", "", answer) or answer
        assert f"`{answer}`" in (await alice.run("feedback", pegs=short)).text
    assert world.sql("SELECT ending, secret FROM games WHERE id = ?", game) == [("cracked", "WYRC")]


async def test_a_lone_letter_is_still_unclear_in_a_game_in_colors(world):
    await world.alice.run("new", mode="bot")
    assert "can't tell" in (await world.alice.run("feedback", pegs="2B")).text


@pytest.mark.parametrize("tag", own_names())
@pytest.mark.parametrize("theme", ["digits", "spoken digits"])
def test_no_screen_in_digits_speaks_of_colors(tag, theme):
    say = fullest.voices(language(tag))[theme]
    boards = (samples.boards(samples.LARGEST, mode, say).values() for mode in MODES.values())
    for screen in (*fullest.others(say), *(screen for some in boards for screen in some)):
        message = payload(screen)["components"]
        labels = [button.get("label", "") for button in limits.buttons(message)]
        assert not COLOR.search("\n".join([*limits.texts(message), *labels]))
    for form in fullest.typed_forms(samples.LARGEST, say):
        assert not COLOR.search(" ".join([*form[1:5], *form.above]))


@pytest.mark.parametrize("name", [path.name for path in sorted(FOLDER.glob("*.po*"))])
def test_only_sentences_that_digits_never_get_speak_of_colors(name):
    """This covers the refusals and the coach's reasons, which no sample shows."""
    never = (
        "{count} color",
        "Colors",
        "`10` reads as",
        "Letters stand for colors",
        "Without duplicates, {pegs} pegs need",
        "Type a row as `RGBY`",
    )
    with (FOLDER / name).open("rb") as source:
        catalog = read_po(source)
    for entry in catalog:
        is_an_option = all(file.startswith("bot/cogs/") for file, _ in entry.locations)
        english = entry.id[0] if entry.pluralizable else entry.id
        if not (is_an_option or entry.context in ("typing", "color", "shape")):
            words = re.sub(r"\{\w+\}", "", f"{entry.id} {entry.string}")
            assert english.startswith(never) or not COLOR.search(words), words
