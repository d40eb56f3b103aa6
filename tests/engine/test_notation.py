import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.board import Board
from bot.engine.code import LETTERS, NAMES, to_letters
from bot.engine.reading import parse_code, parse_feedback
from bot.engine.refusals import IllegalMove, Refusal, Unreadable
from bot.engine.text.phrases import Typed
from bot.engine.text.themes import themes
from tests.support.strategies import boards, codes

WIDE = Board(4, 10)


@pytest.mark.parametrize(
    "text",
    [
        "RGBY",
        "r g b y",
        "r, g, b, y.",
        "r:g:b:y",
        "Red,green/BLUE yellow",
        "red-green-blue-yellow",
        "red:green:blue:yellow",
        "redgreenblueyellow",
        "1243",
        "🔴🟢🔵🟡",
        "🍎🍀🔵⭐\ufe0f",
        "🟥🟩🟦🟨",
        "❤\ufe0f💚💙💛",
        "1️⃣2️⃣4️⃣3️⃣",
        ":red_circle::green_square: :blue_heart: :star:",
        "ＲＧＢＹ",
        "r\u00a0g\u200bb\u3000y",
        "`R` 2️⃣ blue 🟡",
        "١٢٤٣",
        "१ २ ४ ३",
        "apple, clover, blue and star",
        ":pR::pG::pB::pY:",
        "? 🔴🟢🔵🟡 3 tries left",
        "`»` 🔴🟢🔵🟡 👈",
        "`3` :red_circle: :green_circle: :blue_circle: :yellow_circle: `0·0` Red",
    ],
)
def test_every_way_to_type_a_code(text):
    assert to_letters(parse_code(text, Board())) == "RGBY"


@pytest.mark.parametrize(
    ("text", "board", "letters"),
    [
        ("gray", WIDE, "GRAY"),
        ("cyan", WIDE, "CYAN"),
        ("brown", Board(5, 10), "BROWN"),
        ("gray grey empty none", WIDE, "AANN"),
        ("gray cyan", Board(2, 10), "AC"),
        ("10", Board(2, 10), "RW"),
        ("2103", WIDE, "GRWY"),
        ("0 🔟 0️⃣ 🤎", WIDE, "WWWW"),
    ],
)
def test_words_that_could_be_letters(text, board, letters):
    assert to_letters(parse_code(text, board)) == letters


@pytest.mark.parametrize(
    ("text", "board", "kind", "cause"),
    [
        ("RGB", Board(), IllegalMove, "needs 4 pegs, and that is 3"),
        ("blue", Board(), IllegalMove, "that is 1"),
        ("gray red", Board(5, 10), IllegalMove, "that is 2"),
        ("RGBC", Board(), IllegalMove, "no cyan"),
        ("RRGB", Board(duplicates=False), IllegalMove, "red is repeated"),
        ("red pink blue red", Board(), Unreadable, "`pink`"),
        (":pray:", WIDE, Unreadable, ":pray:"),
        ("⚪🔴🔴🔴", WIDE, Unreadable, "⚪"),
        ("1 2 10 3", WIDE, Unreadable, "`0` for the tenth"),
        ("12103", WIDE, Unreadable, "`0` for the tenth"),
        ("1 10 2", WIDE, Unreadable, "`0` for the tenth"),
        ("１，１０，２", WIDE, Unreadable, "`0` for the tenth"),
        ("2 red 2 blue", Board(), Unreadable, "don't mix"),
        ("r2b2", Board(), Unreadable, "don't mix"),
        ("2 🔴🔴 2 🔵🔵", Board(), Unreadable, "don't mix"),
        ("3 🔴🔴🔴", Board(), Unreadable, "don't mix"),
        ("`3` 1️⃣2️⃣3️⃣4️⃣ `1·2`", Board(6, 6), IllegalMove, "that is 4"),
        ("`»` 🔴🟢◯◯", Board(), Unreadable, "not filled in"),
        ("`?` :cv::cv::cv::cv:", Board(), Unreadable, "covered"),
        ("<:rg:12>", Board(), Unreadable, ":rg:"),
        ("`2` 🔴🟢🔵🟡 `0·0` `1` 🔴🔴🔴🔴 `0·0`", Board(), Unreadable, "more than one row"),
        ("RG\u0412Y", Board(), Unreadable, "only look like Latin"),
        (" , ", Board(), Unreadable, "no pegs"),
        ("R" * 401, Board(), Unreadable, "401 characters"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, board, kind, cause):
    with pytest.raises(kind, match=cause):
        parse_code(text, board)


@given(st.data(), boards())
def test_any_mix_of_spellings_reads_as_the_right_code(data, board):
    code = data.draw(codes(board))
    typed = ""
    for color in code:
        emoji = [theme.pegs[color] for theme in themes().values()]
        spellings = [LETTERS[color], NAMES[color], *emoji]
        typed += data.draw(st.sampled_from(spellings))
        typed += data.draw(st.sampled_from([" ", ",", ", ", " - ", "\u00a0", " | ", "\n"]))
    assert parse_code(data.draw(st.sampled_from([typed, typed.upper()])), board) == code


@given(st.text() | st.text("rgbyowe0123 :_,`@*🔴🔳\ufe0f", max_size=8), boards())
def test_any_text_is_a_legal_code_or_a_clear_refusal(text, board):
    try:
        code = parse_code(text, board)
    except Refusal as refusal:
        assert len(str(refusal)) < 300
        assert str(refusal).count("`") % 2 == 0
    else:
        assert len(code) == board.pegs
        assert max(code) < board.colors


@pytest.mark.parametrize(
    "text",
    [
        *("🔳🔲🔲", "⚪⚫\ufe0f⚪", "🔸🔸✅", "BWW", "w b w"),
        *("1 2", "1,2", "12", "1-2", "1·2", "１ ２", "1️⃣2️⃣", "1b2w", "2W 1B", "b1 w2"),
        *("1 black 2 white", "1 black and 2 whites", "black: 1, white: 2", "🔳🔲🔲 `1·2`"),
        ":white_square_button::black_square_button::black_square_button:",
    ],
)
def test_every_way_to_type_an_answer(text):
    assert parse_feedback(text) == (1, 2)


@pytest.mark.parametrize(
    ("text", "pegs"),
    [
        *((text, (0, 0)) for text in ("0", "none", "0 0", "no pegs", "0b0w")),
        *(("2 white", (0, 2)), ("bbb", (3, 0)), ("bw", (1, 1)), ("1 black, no white", (1, 0))),
    ],
)
def test_an_answer_may_leave_out_what_is_zero(text, pegs):
    assert parse_feedback(text) == pegs


@pytest.mark.parametrize("text", ["2", "b2w", "1 2 3", "1b 2b", "", "-1 2", "BWW 2 1", "RGBY"])
def test_an_ambiguous_answer_is_refused(text):
    with pytest.raises(Unreadable, match="right place, then wrong place"):
        parse_feedback(text)


@given(st.text() | st.text("@everyone`<>\n*"))
def test_quoted_text_is_one_code_span_that_cannot_ping(text):
    inside = str(Typed(text)).removeprefix("`").removesuffix("`")
    assert inside
    assert not {"`", "\n"} & set(inside)
    assert inside.count("@") == inside.count("@\u200b")
