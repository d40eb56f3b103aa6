"""Lists the sentences that a catalog still leaves in English, and exits 1 if there are any."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.pofile import read_po

from bot.engine.text.languages import FOLDER, is_translated


def untranslated(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as source:
            catalog = read_po(source, path.stem)
        for message in catalog:
            if message.id and not is_translated(message):
                english = message.id[0] if message.pluralizable else message.id
                yield f"{path.name}:{message.lineno}: {english}"


if __name__ == "__main__":
    lines = list(untranslated(Path(sys.argv[1]) if sys.argv[1:] else FOLDER))
    print("\n".join(lines) or "Every sentence is translated.")
    sys.exit(bool(lines))
