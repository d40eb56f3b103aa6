"""Nothing that a player reads escapes the catalog."""

import re

import pytest
from babel.messages.pofile import read_po, write_po

from bot.engine.text import languages
from tests.support import limits
from tests.walk import pegs
from tests.walk.walk import walk

TEMPLATE = languages.FOLDER / "mastermind.pot"
# Greek, so that what Babel adds (lists and dates) is not in Latin letters either.
GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβψδεφγηιξκλμνοπϙρστθωϝχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠϘΡΣΤΘΩϜΧΥΖ",
)
# What is the same in every language: code spans, Discord's markup, the letters of colors,
# and a language's own name.
UNWORDED = r"`[^`]*`|<[^>]*>|\b[RGYBPOCNAWX]+\b|\b(al|bo|ca|mo|ro)[a-z]*|^English$"
READ = ("content", "label", "title", "description", "placeholder")


def in_greek_letters(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if part.startswith("{") else part.translate(GREEK) for part in parts)


@pytest.fixture
def pseudo_language(tmp_path, monkeypatch):
    with TEMPLATE.open("rb") as source:
        catalog = read_po(source, "el")
    for message in list(catalog)[1:]:
        if message.context != "typing":
            forms = message.id if message.pluralizable else [message.id]
            translated = tuple(map(in_greek_letters, forms))
            message.string = translated if message.pluralizable else translated[0]
    with (tmp_path / "el.po").open("wb") as file:
        write_po(file, catalog)
    monkeypatch.setattr(languages, "ENGLISH", languages.Language.read(tmp_path / "el.po"))
    monkeypatch.setattr(languages, "FOLDER", tmp_path / "no other language")
    # The walk must still read the pegs of the `words` theme.
    latin, spoken = {greek: letter for letter, greek in GREEK.items()}, pegs._spoken_as_pegs
    monkeypatch.setattr(pegs, "_spoken_as_pegs", lambda text: spoken(text.translate(latin)))
    languages.language.cache_clear()
    yield
    languages.language.cache_clear()


def escaped(payload):
    """Each text in a message or form that still holds English."""
    for part in limits.walk([payload]):
        for text in (
            holder.get(key) for holder in (part, part.get("component", {})) for key in READ
        ):
            if text and re.search("[A-Za-z]", re.sub(UNWORDED, "", text)):
                yield text


async def test_in_a_pseudo_language_no_english_is_left(pseudo_language, tmp_path):
    walked = await walk(tmp_path / "games.db", seed=11, steps=500)
    payloads = [{"components": shown.components} for shown in walked.messages] + walked.forms
    assert {text for payload in payloads for text in escaped(payload)} == set()
    assert list(escaped({"components": [{"label": "Σθβμιτ"}, {"label": "Back"}]})) == ["Back"]


async def test_every_description_and_choice_is_in_the_template(world):
    with TEMPLATE.open("rb") as source:
        template = read_po(source)

    def described(option):
        yield option["description"]
        yield from (choice["name"] for choice in option.get("choices", []))
        for child in option.get("options", []):
            yield from described(child)

    assert [text for text in described(world.commands()) if text not in template] == list(
        languages.own_names().values()
    )
