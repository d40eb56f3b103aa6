"""Discord's limits on a message, including those that no simulator checks."""

import re

import emoji
import orjson

BUTTON, TEXT, ROW = 2, 10, 1
MOST_BYTES = 10_170  # a larger Components V2 message is reported to get a 500
ENVELOPE = 150  # what a request holds besides the components; the loopback checks that it is enough


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def texts(components):
    return [part["content"] for part in walk(components) if part["type"] == TEXT]


def buttons(components):
    return [part for part in walk(components) if part["type"] == BUTTON]


def markdown_nodes(text):
    """Emoji, code spans, mentions, formatting, line breaks, and each run of text between them."""
    marked = re.sub(r"\\.|`[^`]*`|<[^>]+>|\*\*|^-# |^#+ |\n", "\0", text, flags=re.MULTILINE)
    marked = emoji.replace_emoji(marked, "\0")
    return marked.count("\0") + sum(map(bool, marked.split("\0")))


def size(components):
    """The most bytes in a request that carries them."""
    return len(orjson.dumps(components)) + ENVELOPE


def check_message(components):
    assert size(components) <= MOST_BYTES
    parts = list(walk(components))
    assert len(parts) <= 40
    assert sum(map(len, texts(components))) <= 4000
    for text in texts(components):
        assert text.strip()
        assert markdown_nodes(text) < 150
        assert "```" not in text
    assert all(1 <= len(part["components"]) <= 5 for part in parts if part["type"] == ROW)
    ids = [button["custom_id"] for button in buttons(components)]
    assert len(set(ids)) == len(ids)
    for button in buttons(components):
        assert len(button["custom_id"]) <= 100
        assert len(button.get("label") or "") <= 80
        assert button.get("label") or button.get("emoji")
        if button.get("emoji") and not button["emoji"].get("id"):
            known = emoji.EMOJI_DATA[button["emoji"]["name"]]
            assert known["status"] == emoji.STATUS["fully_qualified"]
            assert known["E"] <= 13  # Emoji 13 is the set of 2020


def check_modal(modal):
    assert len(modal["title"]) <= 45
    assert len(modal["custom_id"]) <= 100
    assert 1 <= len(modal["components"]) <= 5
    *above, label = modal["components"]
    for text in above:
        assert text["type"] == TEXT and markdown_nodes(text["content"]) < 150
    assert len(label["label"]) <= 45
    assert len(label["description"]) <= 100
    assert len(label["component"]["placeholder"]) <= 100
