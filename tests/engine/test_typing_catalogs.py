"""Typing in each language that the bot speaks, with its real catalog."""

import random
import re
from contextlib import suppress

import pytest
from babel.messages.pofile import read_po

from bot.engine.board import Board
from bot.engine.code import Feedback, to_letters
from bot.engine.modes import BOT
from bot.engine.reading import parse_code, parse_feedback, spellings
from bot.engine.reading.pasted import EXPLAINED
from bot.engine.reading.text import fold
from bot.engine.refusals import Unreadable
from bot.engine.text.languages import ENGLISH, FOLDER, language, own_names
from bot.engine.text.phrases import MARKS, Member
from bot.engine.text.themes import themes
from bot.render.answering import Answer, BotScreens
from bot.render.rows import Columns, legend, marks, played_row, scored, signed
from tests.render import fullest, samples

every_language = pytest.mark.parametrize("tag", own_names())
BOARDS = (Board(3), Board(), Board(6, 10))


def read(text, tag, board=None, theme=""):
    with suppress(Unreadable):
        return parse_feedback(text, board or Board(), language(tag), theme)
    return None


def answers(board):
    return [Feedback(b, w) for b in range(board.pegs + 1) for w in range(board.pegs + 1 - b)]


def in_rows(answer, board, say, source):
    columns = Columns.of(board.pegs, 12, say, named=source.random() < 0.5)
    row = played_row(source.randint(1, 12), board.random_code(source), answer, columns, say)
    yield from (row, signed(row, Member(1, source.choice(["Ada", "2 white"])), columns, say))
    yield from (scored(answer, say), scored(answer, say, with_marks=True))
    if say.theme.black:
        yield marks(answer, say) + say.theme.hole * (board.pegs - sum(answer))


def in_sentences(answer, say):
    explained = say(EXPLAINED, row=7, blacks=answer.black, whites=answer.white)
    counts = re.split("[.。]", explained)[0]
    yield from (explained, counts, re.split("[:：]", counts)[1])
    if say.in_digits:  # its legend names the marks, and gives no example
        yield say("{blacks} {black}, {whites} {white}", blacks=answer[0], whites=answer[1], **MARKS)
        return
    for line in legend(Columns(1, True, 0), say):
        line = line.removeprefix("-# ")
        yield line.replace(say.theme.black, str(answer.black)).replace(
            say.theme.white, str(answer.white)
        )
    for line in () if say.theme.tiles else legend(Columns(1, False, 0), say):
        # What follows "`1·2` is": from the first count, or from the sign if a name comes first.
        example = re.search("(?<== ).*|1.*", line.rpartition("`")[2])[0]
        yield example.translate({ord("1"): str(answer.black), ord("2"): str(answer.white)})


@every_language
def test_whatever_the_bot_shows_for_an_answer_is_read_back(tag):
    source = random.Random(1)
    for say in fullest.voices(language(tag)).values():
        for board in BOARDS:
            for answer in answers(board):
                for text in (*in_rows(answer, board, say, source), *in_sentences(answer, say)):
                    assert read(text, tag, board) == answer, text


@every_language
def test_the_answer_buttons_are_read_back(tag):
    screens = BotScreens()
    for say in fullest.voices(language(tag)).values():
        for board in BOARDS:
            view = samples.view(board, BOT, 2)
            taps = screens.playing(view, say).buttons
            shown = labels(taps, Answer.SCORE)
            for blacks, first in labels(taps, Answer.BLACKS):
                seconds = labels(screens.second_tap(view, blacks, say).buttons, Answer.SCORE)
                shown += [(value, f"{first} {second}") for value, second in seconds]
            assert len(shown) > board.pegs
            for value, text in shown:
                assert read(text, tag, board, say.theme.name) == divmod(value, 10), text


def labels(rows, action):
    buttons = (button for row in rows for button in row if button.press.action == action)
    return [(button.press.value, button.label or button.emoji) for button in buttons]


def catalog_words(tag):
    with (FOLDER / ("mastermind.pot" if tag == "en" else f"{tag}.po")).open("rb") as source:
        text = fold(" ".join(f"{entry.id} {entry.string}" for entry in read_po(source)))
    words = set(re.findall(r"[^\W\d_]+", text))
    # Where no spaces divide the words, any character or two may be one.
    return words | {
        word[start : start + length]
        for word in words
        if tag in ("ja", "ko", "zh_CN") and not word.isascii()
        for start in range(len(word))
        for length in (1, 2)
    }


def listed(tag, *entries):
    return {
        re.sub(r"[\s-]", "", form)
        for spoken in (ENGLISH, language(tag))
        for entry in entries
        for form in spellings.forms(entry, spoken)
    }


@every_language
def test_a_count_beside_any_other_word_is_never_a_score(tag):
    source = random.Random(2)
    names = listed(tag, spellings.EXACT, spellings.MISPLACED, spellings.COLORS[0])
    names |= {half for pair in listed(tag, spellings.PAIRS) for half in pair.split("/")}
    counter, number = (
        f"(?:{'|'.join(map(re.escape, listed(tag, *entries)))})"
        for entries in ([spellings.COUNTERS], [*spellings.NUMBERS, spellings.NONE])
    )
    name = f"(?:{'|'.join(map(re.escape, names))})"
    joiner = "|".join(listed(tag, spellings.AND))
    # One unspaced word may hold a name with its counter, or with a count of its own.
    other = f"(?:{counter}|{number}|{joiner})"
    allowed = re.compile(f"{other}*{name}(?:{other}|{name})*|{joiner}")
    words = sorted(word for word in catalog_words(tag) if not allowed.fullmatch(word))
    assert len(words) > 500
    typed = sorted(listed(tag, spellings.FILLERS, spellings.NONE, *spellings.NUMBERS) & set(words))
    forms = ("{n} {w}", "{w} {n}", "{n}{w}", "{n} {w} {m}", "{n} {m} {w}", "{n} {w}, {m} {v}")
    forms += ("{n} {w}, {m} white", "{n} black, {m} {w}", "{w}: {n}, {v}: {m}")
    for word in words:
        for form in forms if word in typed else source.sample(forms, 3):
            n, m = source.randint(1, 3), source.randint(0, 1)
            text = form.format(n=n, m=m, w=word, v=source.choice(typed))
            assert read(text, tag) is None, text


@pytest.mark.parametrize(
    ("tag", "text", "answer"),
    [
        ("ko", "4아웃", None),
        ("ko", "1스트라이크 3아웃", None),
        ("ko", "아웃", (0, 0)),
        ("ko", "검정 한 개, 흰색 두 개", (1, 2)),
        ("es", "MVVV", None),
        ("es", "1n 2b", (1, 2)),
        ("de", "2 Farben, kein Treffer", None),
        ("de", "1 richtig, 2 falsch platziert", (1, 2)),
        ("de", "2 richtig", None),
        ("de", "keine Treffer", (0, 0)),
        ("pt_BR", "1 preto e 2 brancos", (1, 2)),
        ("pt_BR", "2brancose1preto", (1, 2)),
        ("fr", "1 rouge 2 blancs", (1, 2)),
        ("ru", "1к 2б", (2, 1)),
        ("ru", "чёрных - 1, белых - 2", (1, 2)),
        ("ja", "黒が1個と白が2個", (1, 2)),
        ("ja", "黒に白2", None),
        ("zh_CN", "一个黑和两个白", (1, 2)),
        ("zh_CN", "两三", None),
    ],
)
def test_an_answer_in_the_players_words_is_read_or_refused(tag, text, answer):
    assert read(text, tag) == answer


@pytest.mark.parametrize(
    ("tag", "text", "word"),
    [
        ("ja", "黄緑 赤 青", "黄緑"),
        ("ja", "赤と青紫と緑", "青紫"),
        ("ja", "きみどり、あか、あお", "きみどり"),
        ("zh_CN", "红色，蓝绿色，黄色", "蓝绿色"),
        ("ko", "노랑초록 빨강 파랑", "노랑초록"),
        ("de", "gelbgrün rot blau", "gelbgrun"),
        ("fr", "rouge, bleu-vert, jaune", "bleu-vert"),
        ("es", "verdeazul rojo y amarillo", "verdeazul"),
        ("pt_BR", "verde-amarelo azul roxo", "verde-amarelo"),
        ("ru", "жёлтый-зелёный красный синий", "желтый-зеленый"),
        ("en", "blue-green red yellow", "blue-green"),
    ],
)
def test_a_compound_color_is_not_read_as_two_pegs(tag, text, word):
    with pytest.raises(Unreadable, match=f"`{word}` as a peg"):
        parse_code(text, Board(), language(tag))


@pytest.mark.parametrize(
    ("tag", "text", "letters"),
    [
        ("ja", "赤緑青黄", "RGBY"),
        ("ja", "黄 緑 赤 青", "YGRB"),
        ("ja", "赤赤 青青", "RRBB"),
        ("zh_CN", "红绿蓝和黄", "RGBY"),
        ("de", "gelb-grün-rot-blau", "YGRB"),
        ("en", "RG BY", "RGBY"),
        ("en", "🔴🟢 🔵🟡", "RGBY"),
    ],
)
def test_names_may_still_run_together(tag, text, letters):
    assert to_letters(parse_code(text, Board(), language(tag))) == letters


@every_language
def test_the_digits_theme_is_typed_as_it_looks(tag):
    for text in ("1234", "".join(themes()["digits"].pegs[:4])):
        assert parse_code(text, Board(), language(tag)) == (0, 1, 2, 3)
