"""All that the walk knows of how pegs are drawn. A new look ends here."""

import re
from functools import cache

from bot.engine.themes import themes

LETTERS = "RGYBPOCNAW"


@cache
def _letter_of():
    return {
        peg: letter
        for theme in themes().values()
        for peg, letter in zip(theme.pegs, LETTERS, strict=True)
    }


def codes_in(text):
    """Each unbroken run of pegs, and each word of capital color letters, as letters."""
    peg = "|".join(map(re.escape, _letter_of()))
    runs = (re.findall(peg, run) for run in re.findall(f"(?:{peg})+", text))
    drawn = {"".join(_letter_of()[one] for one in run) for run in runs}
    return drawn | set(re.findall(rf"\b[{LETTERS}]+\b", text))


def color_button(buttons, letter):
    return next((button for button in buttons if button.get("label") == letter), None)
