"""Every way to write a color, a mark or a number: in emoji, and in each catalog's words."""

import re
from functools import cache

from ..code import DIGITS, LETTERS, NAMES
from ..text.languages import ENGLISH, Language
from ..text.phrases import Phrase, term
from ..text.themes import DEFAULT_THEME, themes
from .text import KEYCAP, fold

COLORS = (
    # Translators: not shown, but read when typed. For this and each other color, list every
    # word that a player may type for it, between commas: each gender, the plural, common
    # synonyms, each script in use, and spellings for a plain keyboard (gruen). Case and accents
    # are ignored. No initials, since the color letters are the same in every language. A word
    # listed for two colors is refused. English is always understood, so leave it out.
    term("typing", "red"),
    term("typing", "green"),
    term("typing", "yellow"),
    term("typing", "blue"),
    term("typing", "purple, violet"),
    term("typing", "orange"),
    term("typing", "cyan, light blue"),
    term("typing", "none, empty, blank"),
    term("typing", "gray, grey"),
    term("typing", "brown"),
)

SHAPES = {
    # Translators: not shown, but read when typed. For this and each other peg of the shapes
    # theme (🍎 🍀 ⭐ 🍇 🥕 💎 🐘 🍩), list what a player may call it, between commas.
    0: term("typing", "apple"),
    1: term("typing", "clover"),
    2: term("typing", "star"),
    4: term("typing", "grapes, grape"),
    5: term("typing", "carrot"),
    6: term("typing", "gem, diamond"),
    8: term("typing", "elephant"),
    9: term("typing", "doughnut, donut"),
}

# Translators: not shown, but read when typed. List, between commas and in every form that can
# go with a number, what players call a peg of the right color in the right place: black, the
# word of your local Bulls and Cows, and whatever your boards call it. Red is read already.
# List only what can mean nothing else: no bare "correct", and no initial that has two meanings.
EXACT = term(
    "typing",
    "black, blacks, bull, bulls, hit, hits, strike, strikes, exact, right place, "
    "in the right place",
)

# Translators: not shown, but read when typed. The same for a peg of the right color in the wrong
# place. Never list b, which is black to other players.
MISPLACED = term(
    "typing",
    "white, whites, w, cow, cows, blow, blows, ball, balls, misplaced, wrong place, "
    "in the wrong place",
)

# Translators: not shown, but read when typed. List, between commas, the initials and words that
# are clear only when both pegs are counted, each pair as exact/misplaced: n/b for `1n 2b`.
PAIRS = term("typing", "b/w")

# Translators: not shown, but read when typed. List, between commas, the words for "no pegs" and
# "nothing", and the "no" of "no white".
NONE = term("typing", "no, none, nothing, no matches")

# Translators: not shown, but read when typed. List, between commas, the words for "and".
AND = term("typing", "and")

# Translators: not shown, but read when typed. List, between commas, what may stand with a count
# and its peg's name and add nothing: "peg", counters (個, 개) and particles. Not "color" or "hit".
COUNTERS = term("typing", "peg, pegs")

NUMBERS = (
    # Translators: not shown, but read when typed. For this and each number up to six, list its
    # words between commas, in every gender and form that can count pegs. For zero, only the
    # numeral.
    term("typing", "zero"),
    term("typing", "one"),
    term("typing", "two"),
    term("typing", "three"),
    term("typing", "four"),
    term("typing", "five"),
    term("typing", "six"),
)

# Translators: not shown, but skipped when typed. List, between commas, the words that may stand
# among the colors of a code and change nothing: "and", "peg", "color", counters (個, 개) and
# particles. Never list a word that negates, or that offers a choice, such as "or".
FILLERS = term("typing", "and, peg, pegs, match, matches, in, the")

# Translators: not shown, but skipped when typed. List, between commas, the words for "o'clock".
OCLOCK = term("typing", "o'clock, h")


def forms(entry: Phrase, language: Language) -> list[str]:
    """The folded spellings that a comma-separated catalog entry lists in the language."""
    listed = (form.strip() for form in re.split("[,、]", fold(language.text(entry))))
    return [form for form in listed if form]


HOLE, COVER = "◯", "🔒"

# Beyond the themes' own emoji: squares and hearts.
_MORE_EMOJI = ("🟥❤♥", "🟩💚", "🟨💛", "🟦💙", "🟪💜", "🟧🧡", "", "", "", "🟫🤎🔟")
_KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = """
    🔴 red_circle  🟥 red_square  ❤ red_heart heart  ♥ hearts  🍎 apple red_apple
    🟢 green_circle  🟩 green_square  💚 green_heart  🍀 four_leaf_clover
    🟡 yellow_circle  🟨 yellow_square  💛 yellow_heart  ⭐ star
    🔵 blue_circle large_blue_circle  🟦 blue_square  💙 blue_heart
    🟣 purple_circle  🟪 purple_square  💜 purple_heart  🍇 grapes
    🟠 orange_circle  🟧 orange_square  🧡 orange_heart  🥕 carrot
    🩵 light_blue_heart cyan_heart cyan_circle cyan_square  💎 gem gem_stone
    🚫 no_entry_sign prohibited none_heart none_circle none_square qn
    🩶 grey_heart gray_heart gray_circle gray_square  🐘 elephant
    🟤 brown_circle  🟫 brown_square  🤎 brown_heart  🍩 doughnut  🔟 keycap_ten
    ⚫ black_circle  ⚪ white_circle  ⬛ black_large_square  ⬜ white_large_square
    ✅ white_check_mark  🔸 small_orange_diamond  ➕ heavy_plus_sign  ➖ heavy_minus_sign
    🔳 white_square_button bk  🔲 black_square_button wh  ◯ ho  🔒 lock cv
"""  # Unicode names the two square buttons after their frames, so those two look swapped.


@cache
def shortcodes() -> dict[str, str]:
    """The emoji behind each of Discord's names, and behind those of the `letters` theme."""
    named = {name: f"{digit}{KEYCAP}" for digit, name in enumerate(_KEYCAPS)}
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
        signs = [LETTERS[color].lower(), DIGITS[color], *_MORE_EMOJI[color]]
        spellings |= dict.fromkeys([name, *forms(COLORS[color], ENGLISH), *pegs, *signs], color)
    named = shortcodes().items()
    return spellings | {f":{name}:": spellings[sign] for name, sign in named if sign in spellings}


@cache
def theme_marks() -> tuple[tuple[str, str], ...]:
    """The exact and the misplaced mark of each theme that draws them."""
    return tuple((fold(one.black), fold(one.white)) for one in themes().values() if one.black)
