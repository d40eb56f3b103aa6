"""Every way to write one color or one feedback peg."""

from functools import cache

from .code import LETTERS, NAMES
from .themes import themes

BLACK, WHITE = "B", "W"

# Beyond the themes' own emoji: squares, hearts, other words, and Discord's shortcodes.
_COLORS = (
    "🟥 ❤ ♥ :heart: :hearts: :apple: :red_apple: :one:",
    "🟩 💚 :four_leaf_clover: :two:",
    "🟨 💛 :star: :three:",
    "🟦 💙 :large_blue_circle: :four:",
    "🟪 💜 :grapes: :five:",
    "🟧 🧡 :carrot: :six:",
    ":light_blue_heart: :gem: :gem_stone: :seven:",
    "empty :no_entry_sign: :prohibited: :eight:",
    "grey :grey_heart: :elephant: :nine:",
    "🟫 🤎 🔟 :doughnut: :zero: :keycap_ten:",
)
_FEEDBACK = {
    # Unicode names the two square buttons after their frames, so the shortcodes look swapped.
    BLACK: "b black blacks ⚫ ⬛ :black_circle: :black_large_square: :white_square_button: "
    ":white_check_mark:",
    WHITE: "w white whites ⚪ ⬜ :white_circle: :white_large_square: :black_square_button: "
    ":small_orange_diamond:",
    "0": "none nothing zero no",
    "": "and peg pegs",
}


@cache
def color_spellings() -> dict[str, int]:
    spellings = {}
    for color, name in enumerate(NAMES):
        shortcodes = [f":{name}_{shape}:" for shape in ("circle", "square", "heart")]
        # An emoji's first character is the emoji; a keycap's is its digit.
        emoji = [theme.pegs[color][0] for theme in themes().values()]
        for spelling in (name, LETTERS[color], *shortcodes, *emoji, *_COLORS[color].split()):
            spellings[spelling.lower()] = color
    return spellings


@cache
def feedback_spellings() -> dict[str, str]:
    """Spellings as BLACK, WHITE, a digit, or nothing for a filler word."""
    spellings = {word: meaning for meaning, words in _FEEDBACK.items() for word in words.split()}
    for theme in themes().values():
        spellings |= {theme.black: BLACK, theme.white: WHITE}
    return spellings | {digit: digit for digit in "0123456789"}
