"""The measure that boards are held to can itself tell what wraps."""

import pytest
from PIL import Image

from tests.support.phone import WIDTH, WINDOW, give_pegs, phone


def framed(text):
    return [{"type": 17, "components": [{"type": 10, "content": text}]}]


def buttons(*labels):
    row = [{"type": 2, "style": 2, "custom_id": label, "label": label} for label in labels]
    return [{"type": 1, "components": row}]


async def test_it_finds_just_the_lines_and_button_rows_that_wrap(world, tmp_path):
    red = give_pegs(world.env)["pR"]
    lines = {
        "### Title": False,
        red * 13: False,
        red * 14: True,
        "`1` **short** 🔴": False,
        "word " * 12 + "end": True,
        "W" * 30: True,
        "-# small": False,
        "-# " + "small " * 12 + "end": True,
        "last": False,
    }
    numbered = [framed(f"Screen {number}") for number in range(WINDOW)]
    payloads = [framed("\n".join(lines)), buttons(*"12345"), buttons(*(n * 9 for n in "12345"))]
    async with phone(world.env, world.channel, world.alice.actor) as small:
        text, narrow, wide, *rest = await small.measure(payloads + numbered)
        assert not world.messages()
        small.post(framed(red))
        await small.screenshot(tmp_path / "shot.png")

    assert [line.wraps for line in text.lines] == list(lines.values())
    assert all(line.wraps == (line.width > line.room) for line in text.lines + wide.button_rows)
    assert text.lines[2].width == pytest.approx(14 * 20) and text.lines[2].text == ":pR:" * 14
    assert not narrow.wrapped and len(wide.wrapped) == 1
    assert [screen.lines[0].text for screen in rest] == [f"Screen {n}" for n in range(WINDOW)]
    with Image.open(tmp_path / "shot.png") as shot:
        assert shot.width == 2 * WIDTH
        assert any(r > 200 and g < 60 for _, (r, g, *_) in shot.getcolors(1 << 20))
