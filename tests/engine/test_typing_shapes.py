"""A player who sees shapes may take a color's letter for a shape's initial."""

import pytest

from bot.engine.board import COLORS, Board
from bot.engine.code import LETTERS, to_letters
from bot.engine.reading import parse_code
from bot.engine.reading.text import fold
from bot.engine.refusals import Refusal, Unreadable
from bot.engine.text.languages import language, own_names
from bot.engine.text.phrases import SHAPE_NAMES, Example
from bot.engine.text.themes import themes
from bot.render.voice import Voice


@pytest.mark.parametrize(
    ("tag", "text", "letter"),
    [
        *(("en", text, "G") for text in ("GGBB", "g g b b", "||GGBB||", "apple star g 🔵")),
        ("en", "AABB", "A"),
        ("en", "CCBB", "C"),
        ("fr", "PPBB", "P"),
        ("fr", "RRBB", "R"),
        ("de", "GGBB", "G"),
    ],
)
def test_a_letter_that_begins_another_shape_is_refused(tag, text, letter):
    with pytest.raises(Unreadable, match=f"`{letter.lower()}` is not"):
        parse_code(text, Board(), language(tag), "shapes")


def test_so_is_a_color_of_one_syllable():
    with pytest.raises(Unreadable, match="`보` is not"):  # purple, and the start of "gem"
        parse_code("보보", Board(2, 7), language("ko"), "shapes")


@pytest.mark.parametrize(
    ("text", "board", "letters"),
    [
        ("RYBP", Board(), "RYBP"),
        ("GGBB", Board(4, 4), "GGBB"),  # it has no grapes
        ("grapes grapes blue blue", Board(), "PPBB"),
        ("green :pG: 🍀 🟢", Board(), "GGGG"),
    ],
)
def test_what_has_one_meaning_is_read(text, board, letters):
    assert to_letters(parse_code(text, board, theme="shapes")) == letters


@pytest.mark.parametrize("theme", ["", "letters", "classic", "digits", "words"])
def test_other_themes_keep_every_letter(theme):
    for color, letter in enumerate(LETTERS):
        assert parse_code(letter * 2, Board(2, 10), language("fr"), theme) == (color, color)


@pytest.mark.parametrize("tag", own_names())
def test_no_initial_plays_another_peg_and_every_example_is_read(tag):
    spoken = language(tag)
    say = Voice(spoken, themes()["shapes"])
    for colors in COLORS:
        for color, name in enumerate(SHAPE_NAMES[:colors]):
            try:
                code = parse_code(fold(say(name))[0] * 2, Board(2, colors), spoken, "shapes")
            except Refusal:
                continue
            assert code == (color, color)
        example = Example(6, colors)
        assert parse_code(say.fact(example), Board(6, colors), spoken, "shapes") == example.code
