"""All that the walk knows of how pegs are drawn. A new look ends here."""

import re
from functools import cache

from bot.engine.text.languages import language, own_names
from bot.engine.text.phrases import COLOR_NAMES
from bot.engine.text.themes import themes
from tests.support.reading import as_classic

LETTERS = "RGYBPOCNAW"


@cache
def _letter_of():
    return {
        peg: letter
        for theme in themes().values()
        if not theme.spoken
        for peg, letter in zip(theme.pegs, LETTERS, strict=True)
    }


def codes_in(text):
    """Each unbroken run of pegs, and each word of capital color letters, as letters."""
    text = _spoken_as_pegs(as_classic(text))
    peg = "|".join(map(re.escape, _letter_of()))
    runs = (re.findall(peg, run) for run in re.findall(f"(?:{peg})+", text))
    drawn = {"".join(_letter_of()[one] for one in run) for run in runs}
    return drawn | set(re.findall(rf"\b[{LETTERS}]+\b", text))


@cache
def _peg_named():
    """In every language."""
    return {
        language(code).text(name): peg
        for code in own_names()
        for name, peg in zip(COLOR_NAMES, themes()["classic"].pegs, strict=True)
    }


def _spoken_as_pegs(text):
    text = re.sub(
        r"\b\d(, \d\b)+", lambda row: re.sub(r"(\d)(, )?", "\\1\ufe0f\u20e3", row[0]), text
    )
    return re.sub(rf"\b({'|'.join(_peg_named())})\b(, )?", lambda name: _peg_named()[name[1]], text)


def color_button(buttons, letter):
    fills = rf"mm1:fill:\d+:\d+:{LETTERS.index(letter)}(:.*)?"
    return next((button for button in buttons if re.fullmatch(fills, button["custom_id"])), None)
