"""Typing in other languages, with small catalogs of the test's own."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bot.engine.board import Board
from bot.engine.code import to_letters
from bot.engine.reading import parse_code, parse_feedback, spellings
from bot.engine.refusals import IllegalMove, Unreadable
from bot.engine.text.languages import Language

ENTRIES = (
    *(*spellings.COLORS[:4], spellings.SHAPES[0]),
    *(spellings.EXACT, spellings.MISPLACED, *spellings.NUMBERS[:3], spellings.FILLERS),
    *(spellings.PAIRS, spellings.AND, spellings.COUNTERS),
)
CATALOGS = {
    "es": "rojo, roja, r|verde, v|amarillo, a|azul|manzana|negra, negras, n|blanca, blancas"
    "|cero|un, una|dos|y, ficha, fichas|n/b|y|ficha, fichas",
    "fr": "rouge|vert, verte|jaune|bleu|pomme|noir, n, bien placé|blanc, blancs, mal placé,"
    " mal placés|zéro|un|deux|et, pion, pions|n/b|et|pion, pions",
    "de": "rot|grün, gruen|gelb|blau|Apfel|schwarz, s|weiß, weiße|null|ein|zwei|und|s/w|und|Stift",
    "ru": "красный|зелёный|жёлтый|синий|яблоко|чёрный, бык, ч|белых, коровы|ноль|один"
    "|два, две|и, а, в|ч/б|и|фишка",
    "ja": "赤、あか|緑|黄、黄色|青|りんご|黒、ヒット、h|白、ブロー|零|一|二|と|h/b|と|個、つ",
    "ko": "빨강|초록|노랑|파랑|사과|검정, 스트라이크, s|흰색, 볼|영|한, 하나|두, 둘|와|s/b|와|개",
    "zh": "红|绿|黄|蓝|苹果|黑，a|白|零|一|二，两|个，色，和|a/b|和|个",
    "hi": "लाल|हरा|पीला|नीला|सेब|काला|सफ़ेद|शून्य|एक|दो|और|का/स|और|खूँटी",
}


@pytest.fixture(scope="module")
def spoken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    for tag, listed in CATALOGS.items():
        catalog = Catalog(tag)
        for entry, forms in zip(ENTRIES, listed.split("|"), strict=True):
            catalog.add(entry.text, forms, context=entry.context)
        with (folder / f"{tag}.po").open("wb") as file:
            write_po(file, catalog)
    return {tag: Language.read(folder / f"{tag}.po") for tag in CATALOGS}


def cases(**texts):
    return [(tag, text) for tag, listed in texts.items() for text in listed.split("|")]


@pytest.mark.parametrize(
    ("tag", "text"),
    cases(
        es="Rojo, verde, azul y amarillo|manzana g b y|1, 2, 4 y 3|rojaverdeazulamarillo"
        "|Fila 2: rojo, verde, azul, amarillo; 1 negra, 2 blancas",
        fr="rouge verte bleu et jaune|Ligne 2 : rouge, vert, bleu, jaune ; 0 noir, 0 blanc",
        de="ROT GRÜN BLAU GELB|rot grun blau gelb|Apfel gruen blau und gelb",
        ru="Красный зеленый синий и жёлтый",
        ja="赤緑青黄|あかと緑と青と黄色|２行目：赤、緑、青、黄；黒1、白2",
        ko="빨강초록파랑노랑|사과와 초록 파랑 노랑",
        zh="红绿蓝黄|红色绿色蓝色和黄色|第2行：红、绿、蓝、黄；1A2B",
        hi="लाल हरा नीला और पीला",
    ),
)
def test_a_code_in_the_players_words(spoken, tag, text):
    assert to_letters(parse_code(text, Board(), spoken[tag])) == "RGBY"


@pytest.mark.parametrize(
    ("tag", "text"),
    cases(
        es="1n 2b|2B 1N|1 negra 2 blancas|dos fichas blancas y una negra|1 y 2|1 negra 2⚪"
        "|Fila 2: rojo, verde, azul, amarillo; 1 negra, 2 blancas; Ana",
        fr="1 bien placé, 2 mal placés|2 MAL PLACES et un bien-place|un pion noir deux blancs",
        de="1s2w|ein schwarz, zwei WEISSE|zwei weiße und 1 schwarz",
        ru="1 черный 2 белых|один бык и две коровы|1ч 2б",
        ja="黒1白2|1ヒット2ブロー|2ﾌﾞﾛｰ1ﾋｯﾄ|白二つと黒一つ|1H2B|2行目：赤、緑；黒1、白2",
        ko="1스트라이크 2볼|2볼1스트라이크|검정 한 개 흰색 두 개|1S2B",
        zh="1A2B|一黑两白|2个白1个黑",
        hi="एक काला और दो सफ़ेद",
    ),
)
def test_an_answer_in_the_players_words(spoken, tag, text):
    assert parse_feedback(text, Board(), spoken[tag]) == (1, 2)


@pytest.mark.parametrize("tag", CATALOGS)
def test_clear_english_keeps_its_meaning(spoken, tag):
    for text in ("RGYB", "r g y b", "red green yellow blue", "1234", "🔴🟢🟡🔵"):
        assert to_letters(parse_code(text, Board(), spoken[tag])) == "RGYB"
    for text in ("1 2", "1b2w", "2w 1b", "BWW", "1 black and 2 white", "⚫⚪⚪", "+1 -2", "1A2B"):
        assert parse_feedback(text, Board(), spoken[tag]) == (1, 2)


@pytest.mark.parametrize(("tag", "text"), cases(es="bb|bb--", fr="BB", ja="bb", ko="bb", zh="BB"))
def test_an_initial_of_either_peg_is_refused_with_both_readings(spoken, tag, text):
    with pytest.raises(Unreadable, match="`2 0` or `0 2`"):
        parse_feedback(text, Board(), spoken[tag])


def test_the_spanish_and_is_not_taken_for_yellow(spoken):
    with pytest.raises(IllegalMove, match="that is 3"):
        parse_code("rojo, verde y azul", Board(), spoken["es"])
    with pytest.raises(IllegalMove, match="that is 3"):
        parse_code("rojo, cyan y azul", Board(4, 8), spoken["es"])
    with pytest.raises(Unreadable, match="RGYB or RGB"):
        parse_code("🔴🟢 y 🔵", Board(), spoken["es"])


def test_a_catalog_cannot_change_the_color_letters(spoken):
    assert to_letters(parse_code("a a r g", Board(4, 10), spoken["es"])) == "AARG"
    with pytest.raises(Unreadable, match="`v`"):
        parse_code("r v r v", Board(), spoken["es"])


def test_cyrillic_letters_are_not_taken_for_the_latin_ones_they_resemble(spoken):
    with pytest.raises(Unreadable, match="only look like Latin"):
        parse_code("Р О В У", Board(), spoken["ru"])
    with pytest.raises(Unreadable):
        parse_feedback("2В1А", Board(), spoken["ru"])


@pytest.mark.parametrize(("tag", "text"), cases(ru="синии " * 4, ja="りんこ" * 4, ko="파라" * 4))
def test_marks_that_make_another_letter_are_not_accents(spoken, tag, text):
    with pytest.raises(Unreadable, match="can't read"):
        parse_code(text, Board(), spoken[tag])
