"""The fullest screens stay under Discord's limit in bytes, in any language and with any names."""

import orjson
import pytest

from bot.delivery.components import payload
from bot.engine.modes import MODES
from bot.engine.text.languages import ENGLISH, FOLDER, language
from bot.render.samples import LARGEST, NAMES
from bot.render.screen import TEXT_BYTES
from tests.render import fullest
from tests.render.samples import boards
from tests.support import limits

LANGUAGES = [ENGLISH, *(language(path.stem) for path in sorted(FOLDER.glob("*.po")))]
# A name is cut by its width, so the narrowest characters cost the most.
COSTLY = {
    "emoji": "😀",
    "escaped twice": "\\",
    "narrow and escaped": "'",
    "four bytes and no width": "\U000e0100",
    "normalized to two marks": "\u0f73",
}


def every_message():
    for spoken in LANGUAGES:
        for say in fullest.voices(spoken).values():
            screens = fullest.others(say)
            for mode in MODES.values():
                screens += boards(LARGEST, mode, say).values()
            yield from (payload(screen)["components"] for screen in screens)


@pytest.mark.parametrize("character", COSTLY.values(), ids=COSTLY)
def test_no_name_takes_a_screen_over_the_limit(character, monkeypatch):
    for member, last in zip(NAMES.known, "😁😂", strict=True):
        monkeypatch.setitem(NAMES.known, member, character * 31 + last)
    assert max(map(limits.size, every_message())) <= limits.MOST_BYTES


def test_every_screens_buttons_leave_room_for_the_most_text():
    for components in every_message():
        text = sum(len(orjson.dumps(block)) - 2 for block in limits.texts(components))
        assert limits.size(components) - text + TEXT_BYTES <= limits.MOST_BYTES


def test_a_message_with_few_characters_but_too_many_bytes_is_rejected():
    limits.check_message([{"type": limits.TEXT, "content": "語" * 3000}])
    with pytest.raises(AssertionError):
        limits.check_message([{"type": limits.TEXT, "content": "語" * 3400}])
