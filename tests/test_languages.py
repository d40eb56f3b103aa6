"""Every catalog matches the template, fits Discord and a phone, and plays a game."""

import re
import subprocess
import sys
from functools import cache

import discord
import pytest
from babel.messages import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from bot.delivery import registration
from bot.delivery.components import modal, payload
from bot.engine import Board, Refusal, from_letters, parse_code, parse_feedback
from bot.engine.code import Feedback
from bot.engine.modes import MODES
from bot.engine.text.languages import ENGLISH, FOLDER, Language, is_translated, language
from bot.engine.text.phrases import COLOR_NAMES, SHAPE_NAMES, phrase, plural
from bot.engine.text.themes import own_theme
from bot.render.rows import Columns, played_row
from bot.render.samples import LARGEST
from bot.render.voice import Voice
from tests.render import fullest, samples
from tests.render.test_on_a_phone import wrapped_rows
from tests.support import limits
from tests.support.loopback.registration import check_commands
from tests.support.phone import give_pegs

TAGS = sorted(path.stem for path in FOLDER.glob("*.po"))
every_language = pytest.mark.parametrize("tag", TAGS)


@cache
def read(name):
    with (FOLDER / name).open("rb") as source:
        return read_po(source)


def entries(catalog):
    return {(message.context, message.id): message for message in catalog if message.id}


def marks(text):
    """What a translation must carry over, whatever its words."""
    return set(re.findall(r"\{\w*\}?", text)), text.count("**") % 2, text.count("`") % 2


def test_discords_locales_get_their_language_and_the_rest_english():
    spoken = {locale.value for locale in discord.Locale if language(locale.value) is not ENGLISH}
    assert spoken >= {"es-ES", "es-419", "pt-BR", "fr", "de", "ru", "ja", "ko", "zh-CN"}
    assert language("xx-YY") is language(None) is language("en-GB") is ENGLISH


@every_language
def test_each_translation_has_its_sentences_placeholders_and_plural_forms(tag):
    catalog = read(f"{tag}.po")
    assert catalog.num_plurals == get_plural(tag).num_plurals
    assert entries(catalog).keys() == entries(read("mastermind.pot")).keys()
    faults = []
    for message in filter(is_translated, entries(catalog).values()):
        source = message.id[1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        whole = len(forms) == (catalog.num_plurals if message.pluralizable else 1)
        if not whole or not all(marks(form) == marks(source) for form in forms):
            faults.append((message.id, message.string))
    assert faults == []


def test_an_unfinished_translation_is_said_in_english_and_listed(tmp_path):
    catalog = Catalog("ru", fuzzy=False)
    catalog.add("Done", "Готово")

    def listed():
        with (tmp_path / "ru.po").open("wb") as file:
            write_po(file, catalog)
        script = FOLDER.parents[1] / "scripts/untranslated.py"
        run = subprocess.run([sys.executable, script, tmp_path], capture_output=True, text=True)
        return run.returncode, re.findall(r"^ru.po:\d+: (.*)", run.stdout, re.M)

    assert listed() == (0, [])
    catalog.add("New", "")
    catalog.add("Reworded", "Старое", flags=["fuzzy"])
    catalog.add(("{count} peg", "{count} pegs"), ("", "{count} фишки", ""))
    assert listed() == (1, ["New", "Reworded", "{count} peg"])
    say = Voice(Language.read(tmp_path / "ru.po"), fullest.voices()["classic"].theme)
    assert [say(phrase(text)) for text in ("Done", "New", "Reworded")] == [
        "Готово",
        "New",
        "Reworded",
    ]
    pegs = [say(plural("{count} peg", "{count} pegs", count)) for count in (1, 2, 21)]
    assert pegs == ["1 peg", "2 pegs", "21 pegs"]


@every_language
async def test_the_fullest_screens_and_forms_fit_discord(tag):
    for say in fullest.voices(language(tag)).values():
        boards = (samples.boards(LARGEST, mode, say).values() for mode in MODES.values())
        for screen in (*fullest.others(say), *(screen for some in boards for screen in some)):
            limits.check_message(payload(screen)["components"])
        for board in (Board(), LARGEST, Board(6, 10, False)):
            for form in fullest.typed_forms(board, say):
                limits.check_modal(modal(form).to_dict())


async def test_the_registration_fits_and_keeps_its_names_in_every_language(world):
    (root,) = commands = await registration.payload(world.env.bot)
    check_commands(commands)

    def every(option):
        yield option
        for child in option.get("options", []):
            yield from every(child)

    for option in every(root):
        assert not option.get("name_localizations")
        english, sent = option["description"], option.get("description_localizations", {})
        for locale in ("es-419", "es-ES", "ja", "zh-CN"):
            assert sent.get(locale, english) == language(locale).text(phrase(english))
    assert root["description_localizations"]["ja"] != root["description"]


@every_language
def test_what_it_shows_can_be_typed_back(tag):
    spoken = language(tag)
    for names in (COLOR_NAMES, SHAPE_NAMES):
        for color, name in enumerate(map(spoken.text, names)):
            assert parse_code(f"{name} {name.upper()}", Board(2, 10), spoken) == (color, color)
    say, code = fullest.voices(spoken)["words"], from_letters("RNGWCA")
    row = played_row(12, code, Feedback(1, 2), Columns(2, False, 0), say)
    assert (parse_code(row, LARGEST, spoken), parse_feedback(row, LARGEST, spoken)) == (
        code,
        (1, 2),
    )


@every_language
def test_english_keeps_its_meaning_or_is_refused(tag):
    assert parse_code("rgby", Board(), language(tag)) == from_letters("RGBY")
    assert parse_code("red green blue yellow", Board(), language(tag)) == from_letters("RGBY")
    assert parse_feedback("1 black 2 white", Board(), language(tag)) == (1, 2)
    for text in ("2b", "1b2w", "bww", "none", "1 2"):
        try:
            assert parse_feedback(text, Board(), language(tag)) == parse_feedback(text, Board())
        except Refusal:
            assert text not in ("1 2", "none")


@pytest.mark.parametrize(
    ("tag", "code", "answer"),
    [
        ("es", "rojo, Verde, azules y amarilla", "1 negra y 2 blancas"),
        ("pt_BR", "vermelha verde azul amarelo", "uma preta, duas brancas"),
        ("fr", "rouge verte bleu jaune", "1 noir 2 blancs"),
        ("de", "rot grun blau gelb", "1 schwarz 2 weiss"),
        ("ru", "красный зеленый синяя желтый", "1 бык 2 коровы"),
        ("ja", "赤緑青黄", "黒1白2"),
        ("ko", "빨강초록파랑노랑", "1스트라이크 2볼"),
        ("zh_CN", "红绿蓝黄", "1黑2白"),
    ],
)
async def test_a_whole_game_each_way_in_the_players_own_words(world, tag, code, answer):
    say = Voice(language(tag), fullest.voices()["classic"].theme)
    await world.alice.run("settings", language=tag)
    await world.alice.run("new")
    world.sql("UPDATE games SET secret = 'OOOP'")
    board = await world.alice.run("guess", code=code)
    await world.alice.press(board, *"OOOP", say("Submit"))
    assert board.guesses == ["RGBY", "OOOP"]
    assert say("Play again") in board.labels and "Play again" not in board.labels
    await world.alice.run("new", mode="bot")
    assert (await world.alice.run("feedback", pegs=answer)).rows[0].endswith("`1·2`")


@pytest.mark.parametrize("tag", ["es", "pt_BR", "fr"])
async def test_bb_is_refused_with_both_readings_where_b_is_white(world, tag):
    await world.alice.run("settings", language=tag)
    await world.alice.run("new", mode="bot")
    refusal = await world.alice.run("feedback", pegs="bb")
    assert refusal.private and "2 0" in refusal.text and "0 2" in refusal.text


@pytest.mark.parametrize(("tag", "text"), [("zh_CN", "两个没中"), ("ja", "2個なし")])
def test_a_count_of_misses_is_not_taken_for_exact_pegs(tag, text):
    with pytest.raises(Refusal):
        parse_feedback(text, Board(), language(tag))
    assert parse_feedback("２、０", Board(), language(tag)) == (2, 0)


async def test_a_channel_follows_the_server_and_a_picker_its_player(world):
    german, japanese = (
        Voice(language(tag), fullest.voices()["classic"].theme) for tag in ("de", "ja")
    )
    await world.moderator.run("settings", language="de", server=True)
    await world.alice.run("settings", language="ja")
    board = await world.alice.run("new", mode="coop")
    assert japanese("Submit") in (await world.alice.press(board, german("Make a guess"))).labels
    assert "Submit" in (await world.bob.press(board, german("Make a guess"))).labels
    await world.alice.run("settings", language="auto")
    assert "Submit" in (await world.alice.run("new")).labels


async def test_no_row_wraps_on_a_phone_in_any_language(world):
    pegs = own_theme(give_pegs(world.env))
    voices = [Voice(language(tag), pegs) for tag in TAGS]
    assert (
        await wrapped_rows(world, [s for say in voices for _, s in samples.samples(say)]) == set()
    )
