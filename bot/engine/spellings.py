"""Every way to write one color or one feedback peg in English or in emoji."""

import re
from functools import cache

from .code import LETTERS, NAMES
from .languages import ENGLISH
from .reading.text import KEYCAP, T, fold
from .reading.words import COLORS, FILLERS, NUMBERS, SHAPES, forms
from .themes import DEFAULT_THEME, themes

BLACK, WHITE = "B", "W"
HOLE, COVER = "◯", "🔒"

# Beyond the themes' own emoji: squares and hearts.
_COLORS = ("🟥❤♥", "🟩💚", "🟨💛", "🟦💙", "🟪💜", "🟧🧡", "", "", "", "🟫🤎🔟")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = """
    🔴 red_circle  🟥 red_square  ❤ red_heart heart  ♥ hearts  🍎 apple red_apple
    🟢 green_circle  🟩 green_square  💚 green_heart  🍀 four_leaf_clover
    🟡 yellow_circle  🟨 yellow_square  💛 yellow_heart  ⭐ star
    🔵 blue_circle large_blue_circle  🟦 blue_square  💙 blue_heart
    🟣 purple_circle  🟪 purple_square  💜 purple_heart  🍇 grapes
    🟠 orange_circle  🟧 orange_square  🧡 orange_heart  🥕 carrot
    🩵 light_blue_heart cyan_heart cyan_circle cyan_square  💎 gem gem_stone
    🚫 no_entry_sign prohibited none_heart none_circle none_square
    🩶 grey_heart gray_heart gray_circle gray_square  🐘 elephant
    🟤 brown_circle  🟫 brown_square  🤎 brown_heart  🍩 doughnut  🔟 keycap_ten
    ⚫ black_circle  ⚪ white_circle  ⬛ black_large_square  ⬜ white_large_square
    ✅ white_check_mark  🔸 small_orange_diamond  ➕ heavy_plus_sign  ➖ heavy_minus_sign
    🔳 white_square_button bk  🔲 black_square_button wh  ◯ ho  🔒 lock cv
"""  # Unicode names the two square buttons after their frames, so those two look swapped.


@cache
def shortcodes() -> dict[str, str]:
    """The emoji behind each of Discord's names, and behind those of the `letters` theme."""
    named = {name: f"{digit}{KEYCAP}" for digit, name in enumerate(_NUMBERS)}
    for letter, peg in zip(LETTERS, themes()[DEFAULT_THEME].pegs, strict=True):
        named[f"p{letter.lower()}"] = fold(peg)
    for emoji, names in re.findall(r"(\S) ([a-z_ ]+)", _SHORTCODES):
        named |= dict.fromkeys(names.split(), emoji)
    return named


@cache
def color_spellings() -> dict[str, int]:
    spellings = {form: color for color, shape in SHAPES.items() for form in forms(shape, ENGLISH)}
    for color, name in enumerate(NAMES):
        pegs = [fold(theme.pegs[color]) for theme in themes().values()]
        signs = [LETTERS[color].lower(), str((color + 1) % 10), *_COLORS[color]]
        spellings |= dict.fromkeys([name, *forms(COLORS[color], ENGLISH), *pegs, *signs], color)
    return spellings | _by_shortcode(spellings)


@cache
def feedback_spellings() -> dict[str, str]:
    """Spellings as BLACK, WHITE, a digit, or nothing for a filler word."""
    spellings = dict.fromkeys(forms(FILLERS, ENGLISH), "")
    for number, entry in enumerate(NUMBERS):
        spellings |= dict.fromkeys(forms(entry, ENGLISH), str(number))
    spellings |= dict.fromkeys(["b", "black", "blacks", "⚫", "⬛"], BLACK)
    spellings |= dict.fromkeys(["w", "white", "whites", "⚪", "⬜"], WHITE)
    for theme in themes().values():
        spellings |= {fold(theme.black): BLACK, fold(theme.white): WHITE}
    return spellings | _by_shortcode(spellings) | {digit: digit for digit in "0123456789"}


def _by_shortcode(spellings: dict[str, T]) -> dict[str, T]:
    named = shortcodes().items()
    return {f":{name}:": spellings[emoji] for name, emoji in named if emoji in spellings}
