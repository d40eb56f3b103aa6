"""Answers in the notations that players use give their meaning or a refusal, never another."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.board import PEGS, Board
from bot.engine.reading import parse_feedback
from bot.engine.refusals import Unreadable

ANSWERS = [
    (Board(pegs), black, white)
    for pegs in PEGS
    for black in range(pegs + 1)
    for white in range(pegs + 1 - black)
]
NUMBERS = ("0123456", "０１２３４５６", "٠١٢٣٤٥٦")
IN_WORDS = ("no", "one", "two", "three", "four", "five", "six")
WORDS = "black/white blacks/whites bull/cow bulls/cows exact/misplaced red/white hit/blow"
WORDS += " strikes/balls"
LETTERS = "b/w a/b b/c s/b h/b"
EMOJI = "⚫/⚪ 🔳/🔲 ✅/🔸 🔴/⚪ ●/○ 🟩/🟨"


def pairs(*listed):
    return [pair.split("/") for pair in " ".join(listed).split()]


def counted(source, marks, counts, numbers, joins=(" ", ", ", "/", " and ", " + ", " - ", "\n")):
    form = source.choice(["{0} {1}", "{0}{1}", "{1} {0}", "{1}: {0}", "{1}={0}"])
    parts = [form.format(numbers[n], mark) for n, mark in zip(counts, marks, strict=True)]
    source.shuffle(parts)
    text = source.choice(["{}", " {} ", "({})", "{}.", "`{}`"]).format(
        source.choice(joins).join(parts)
    )
    return source.choice([text, text.upper()])


def drawn(source, marks, counts, padding=()):
    slots = [marks[0]] * counts[0] + [marks[1]] * counts[1] + list(padding)
    source.shuffle(slots)
    return source.choice(["", "", " ", ",", "\ufe0f"]).join(slots)


@pytest.mark.parametrize("marks", pairs(WORDS, LETTERS, EMOJI), ids="/".join)
def test_counts_with_their_marks_are_read_in_any_order(marks):
    source = random.Random(1)
    for board, *counts in ANSWERS:
        for numbers in (*NUMBERS, [f" {word} " for word in IN_WORDS]):
            text = counted(source, marks, counts, numbers)
            assert parse_feedback(text, board) == parse_feedback(text) == tuple(counts), text


@pytest.mark.parametrize(
    "form",
    [
        "+{0} -{1}",
        "+{0}-{1}",
        '"-{1}+{0}"',
        "||-{1}+{0}||",
        "(-{1},+{0})",
        "{1}- {0}+",
        "{0}+ {1}−",
        "+{0}/–{1}",
    ],
)
def test_plus_is_exact_and_minus_misplaced(form):
    for board, *counts in ANSWERS:
        assert parse_feedback(form.format(*counts), board) == tuple(counts)


@pytest.mark.parametrize(
    ("marks", "padding"),
    [
        *((marks, "") for marks in pairs("b/w ⚫/⚪ 🔳/🔲 ✅/🔸")),
        *((marks, "◯") for marks in pairs("b/w ⚫/⚪ 🔳/🔲 ✅/🔸")),
        *((["b", "w"], padding) for padding in "-."),
    ],
)
def test_drawn_marks_are_read_in_any_order(marks, padding):
    source = random.Random(2)
    for board, *counts in ANSWERS:
        text = drawn(source, marks, counts, padding * (board.pegs - sum(counts)))
        if any(counts):
            assert parse_feedback(text, board) == tuple(counts), text


@pytest.mark.parametrize(
    ("marks", "paddings"),
    [
        *(
            (marks, "◯⬛⬜○□-._❌🟥")
            for marks in pairs("b/w r/w b/c ⚫/⚪ 🔳/🔲 ✅/🔸 🔴/⚪ ✅/⚪")
        ),
        *((marks, "◯⬛⬜-._❌🟥") for marks in pairs("🟩/🟨 🟢/🟡 bull/cow")),
        *((marks, "◯-._🟥") for marks in pairs("⬛/⬜ ●/○ ■/□ ⚫/⬜ ⬛/⚪ •/○ !/? x/o o/x")),
        (["+", "-"], "◯⬛⬜○._❌"),
    ],
)
def test_no_drawn_row_is_misread(marks, paddings):
    source = random.Random(3)
    for padding in ["", *paddings]:
        for board, *counts in ANSWERS:
            text = drawn(source, marks, counts, padding * (board.pegs - sum(counts)))
            with suppress(Unreadable):
                assert parse_feedback(text, board) == tuple(counts), text


@pytest.mark.parametrize(
    ("text", "pegs"),
    [
        *((text, (1, 2)) for text in ("●○○", "+--", "🟩🟨🟨⬛", "one two", "1 -2", "1 and 2")),
        ("(-1,+2)", (2, 1)),
        ("2- 1+", (1, 2)),
        ("1A2B", (1, 2)),
        ("2w", (0, 2)),
        ("1 bull, 2 cows", (1, 2)),
        ("🔴⚪⚪", (1, 2)),
        ("one black two white", (1, 2)),
        ("2 in the wrong place, 1 in the right place!", (1, 2)),
        ("1 black peg and no white pegs", (1, 0)),
        ("**1 2**", (1, 2)),
        ("1 + 2", (1, 2)),
        ("no matches", (0, 0)),
        ("◯◯◯◯", (0, 0)),
        (":bk::wh::ho::ho:", (1, 1)),
        (":w2: :b1:", (1, 2)),
    ],
)
def test_answers_that_are_clear(text, pegs):
    assert parse_feedback(text, Board()) == parse_feedback(text) == pegs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 correct", "`correct`"),
        ("`»` 🔴🔴🔴🔴", "does not show one answer"),
        ("`3` 🟡🔴🟢🟢 🔳 `1·0` ❌ 🔳🔲 `1·1`", "does not show one answer"),
        ("Row 2: red, red, red, red; 1 exact; 2 misplaced", "does not show one answer"),
        ("XOO", "`xoo`"),
        ("2b", "can't tell"),
    ],
)
def test_an_ambiguous_answer_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_feedback(text, Board())


@pytest.mark.parametrize(
    "text",
    [
        *("⬛⬛⬛⬛", "⬜⬜⬜⬜", "----", "✅⬜⬜⬜", "✅⚪⚪⚪", "⚫⚪⚪⬜", "●○○○", "+---", "◯◯"),
        *(
            "🔴⚫⚫",
            "🔴🔴🔴🔴",
            "🟢🟢🟡🟡",
            "🟩🟩🟨🟨",
            "1🟩 3⬜",
            "⚫⬛",
            "+—",
            "*++",
            "--00",
            "+-00",
            "*0",
        ),
        *(
            "-1 black",
            "**-1 2**",
            "2, +1",
            "2-, 1",
            "1 + -2",
            '"-1 2',
            "*+*",
            "2? 1!",
            "1x 2o",
            "1r 3w",
            "2c",
            "bone",
            "1 now",
        ),
        *("exact", "a white", "nothing misplaced", "2 none", "1 red 2 black", "2 pegs, 1 black"),
        *("right place, wrong place", "🔳◯◯◯ 🔳🔲◯◯", "`3` 🟡🔴🟢🟢 🔳 `2·0`"),
    ],
)
def test_what_is_not_certain_is_refused_with_the_way_to_say_it(text):
    with pytest.raises(Unreadable, match="Type two numbers"):
        parse_feedback(text, Board())


WRAPS = ('"{}"', "'{}'", "“{}”", "‘{}’", "„{}“", "« {} »", "»{}«", "「{}」", "||{}||", "`{}`")
WRAPS += (
    "```\n{}\n```",
    "**{}**",
    "***{}***",
    "_{}_",
    "__{}__",
    "({})",
    "[{}]",
    "{{{}}}",
    "（{}）",
)
TOKENS = (*"0120123++--,/", "black", "white", "b", "w", "and", "none", "two", "⚫", "⚪", "🔳", "●")


def reading(text):
    with suppress(Unreadable):
        return parse_feedback(text, Board())
    return None


def wrapped(source, text):
    for wrap in source.sample(WRAPS, source.randint(1, 3)):
        text = wrap.format(source.choice(["{}", " {} "]).format(text))
    return text


def test_wrapping_and_spacing_never_change_a_reading():
    source, read = random.Random(4), 0
    for _ in range(6000):
        tokens = source.choices(TOKENS, k=source.randint(1, 5))
        if source.random() < 0.3:
            signs = source.sample("+-", 2)
            tokens = [signs[0], source.choice("012"), signs[1], source.choice("012")]
            tokens = tokens[:: source.choice([1, -1])]
        expected, spaced = reading(" ".join(tokens)), ""
        for token in tokens:
            # Two words that run together are another word.
            apart = spaced[-1:].isalpha() and token.isalpha()
            spaced += source.choice([" ", "  ", "\u00a0", *([] if apart else ["", "", ""])]) + token
        for text in (spaced, wrapped(source, spaced)):
            assert reading(text) == expected, text
        read += expected is not None
    assert 1500 < read < 4500


@pytest.mark.parametrize(
    "text",
    [
        "||-2|| ||+1||",
        "**1** black, **2** white",
        "`3` 🟡🔴🟢🟢 🔳🔲🔲 `1·2` Ada",
        "Row 2: red, red, green, blue; 1 exact, 2 misplaced",
        "Row 2: 1 in the right place, 2 in the wrong place. The counts don't say which pegs.",
    ],
)
def test_pasted_rows_and_single_counts_may_be_wrapped(text):
    for wrap in ("{}", *WRAPS):
        assert reading(wrap.format(text)) == (1, 2), wrap


def test_the_board_tells_padding_from_marks():
    assert parse_feedback("●○○○", Board(5)) == (1, 3)
    with pytest.raises(Unreadable):
        parse_feedback("●○○", Board(3))


@given(st.text() | st.text("bwaxo012 +-*!?:;,·`»🔴🔳⬛◯\u20e3", max_size=9))
def test_any_text_is_an_answer_or_a_short_refusal(text):
    try:
        assert min(parse_feedback(text)) >= 0
    except Unreadable as refusal:
        assert len(str(refusal)) < 300
        assert str(refusal).count("`") % 2 == 0
