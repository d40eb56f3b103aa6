import random

import pytest

from bot.engine.board import BOARDS
from bot.engine.code import LETTERS, NAMES, score
from bot.engine.reading import parse_code, parse_feedback
from bot.engine.text.themes import themes

MEMBERS = ("", " Ada", " 7up", " Red Baron", " 2 white", " ✅ok", " <@123456789012345678>")


def in_unicode(source, number, code, answer):
    theme = themes()[source.choice(["classic", "shapes", "digits"])]
    pegs = "".join(theme.pegs[color] for color in code)
    marks = source.choice(["", theme.black * answer.black + theme.white * answer.white])
    row = f"`{number:2}` {pegs} {marks} `{answer.black}·{answer.white}`"
    return source.choice([row, row.replace("`", ""), row.partition("` ")[2]])


def in_letters(source, number, code, answer):
    emoji = source.choice(["<:{}:1234567890123456789>", ":{}:", ":{}: "]).format
    pegs = "".join(emoji(f"p{LETTERS[color]}") for color in code)
    return f"`{number}` {pegs} {emoji(f'b{answer.black}')}{emoji(f'w{answer.white}')}"


def in_words(source, number, code, answer):
    pegs = ", ".join(NAMES[color] for color in code)
    return f"Row {number}: {pegs}; {answer.black} exact, {answer.white} misplaced"


@pytest.mark.parametrize("draw", [in_unicode, in_letters, in_words])
def test_a_row_gives_its_pegs_as_a_code_and_its_counts_as_an_answer(draw):
    source = random.Random(4)
    for board in BOARDS * 10:
        code = board.random_code(source)
        answer = score(board.random_code(source), code)
        row = draw(source, source.choice([1, 3, 10, 200]), code, answer)
        if member := source.choice(MEMBERS):
            row += f";{member}" if draw is in_words else member
        assert parse_code(row, board) == code, row
        assert parse_feedback(row, board) == parse_feedback(row) == answer, row


def test_a_shared_row_of_tiles_is_an_answer():
    assert parse_feedback("<:b1:123456789012345678><:w2:123456789012345679>") == (1, 2)
