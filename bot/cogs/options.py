"""Options that several commands take."""

from discord.app_commands import Range, locale_str

from ..engine.board import COLORS, PEGS
from ..engine.notation import MAX_TEXT
from ..engine.settings import TRIES, VOTES

Pegs = Range[int, PEGS[0], PEGS[-1]]
Colors = Range[int, COLORS[0], COLORS[-1]]
Tries = Range[int, TRIES[0], TRIES[-1]]
Votes = Range[int, VOTES[0], VOTES[-1]]
TypedText = Range[str, 1, MAX_TEXT]

BOARD_OPTIONS = {
    "pegs": locale_str("Length of the code (usually 4)"),
    "colors": locale_str("How many colors (usually 6)"),
    "duplicates": locale_str("May a color repeat? (usually yes)"),
}
