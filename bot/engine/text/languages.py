"""The gettext catalogs in data/locale/. A language is one .po file there, and no code."""

import gettext
import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale
from babel.messages import Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ..data import data_folder
from .phrases import Phrase

FOLDER = data_folder() / "locale"


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    locale: Locale
    catalog: gettext.NullTranslations

    @classmethod
    def read(cls, path: Path) -> "Language":
        """Load a .po file. It is compiled in memory, so there is no .mo file to go stale."""
        with path.open("rb") as source:
            catalog = read_po(source, path.stem)
        for message in list(catalog):
            if message.id and not is_translated(message):
                catalog.delete(message.id, message.context)  # so that it is said in English
        compiled = io.BytesIO()
        write_mo(compiled, catalog)
        compiled.seek(0)
        return cls(Locale.parse(path.stem), gettext.GNUTranslations(compiled))

    def text(self, phrase: Phrase) -> str:
        """The phrase in this language, with its placeholders still to be filled."""
        if phrase.many:
            count = phrase.facts["count"]
            assert isinstance(count, int)
            return self.catalog.ngettext(phrase.text, phrase.many, count)
        if phrase.context:
            return self.catalog.pgettext(phrase.context, phrase.text)
        return self.catalog.gettext(phrase.text)


ENGLISH = Language(Locale("en"), gettext.NullTranslations())


def is_translated(message: Message) -> bool:
    """False for a catalog's entry that is fuzzy, or empty in any of its plural forms."""
    forms = [message.string] if isinstance(message.string, str) else message.string
    return not message.fuzzy and all(forms or [""])


@cache
def language(tag: str | None) -> Language:
    """The language for a tag such as `es-419`: the region's, else the base one, else English."""
    name = (tag or "en").replace("-", "_")
    if (path := FOLDER / f"{name}.po").is_file():
        return Language.read(path)
    return language(name.partition("_")[0]) if "_" in name else ENGLISH


def own_names() -> dict[str, str]:
    """Each language on offer by its tag, as it calls itself."""
    tags = ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]
    return {tag: (Locale.parse(tag).language_name or tag).capitalize() for tag in tags}
