"""The notations for an answer: what each calls an exact peg, and what a misplaced one."""

from dataclasses import dataclass
from functools import cache

from ..text.languages import ENGLISH, Language
from ..text.themes import themes
from .spellings import BLACK, EXACT, HOLE, MISPLACED, WHITE, forms, mixable
from .text import fold


@dataclass(frozen=True, slots=True)
class Notation:
    marks: dict[str, str]  # each spelling as BLACK or WHITE
    drawn: bool = True  # also one mark a peg, as in `BWW`, and not only with counts
    paired: bool = False  # only if both marks are there, since one alone means something else
    blanks: frozenset[str] = frozenset()  # what can only be an empty slot in it


def _marks(exact: str, misplaced: str) -> dict[str, str]:
    return dict.fromkeys(exact.split(), BLACK) | dict.fromkeys(misplaced.split(), WHITE)


# What may pad a row to its full length. One that can also be a peg is padding only where
# something else draws that peg, as in `✅⬛⬛⬛`, or where it stands alone.
PADDING = {HOLE: ""} | _marks("⬛ ■ x", "⬜ □ ○")

SIGNS = Notation(_marks("+", "-"))

_OTHER_WORDS = _marks(
    "red reds 🔴 hit hits strike strikes placed in-place well-placed right-spot right-position "
    "correct-place correct-spot correct-position",
    "blow blows ball balls near close partial partials wrong-spot wrong-position",
)
_NOTATIONS = (
    Notation(_marks("b black", "w white"), blanks=frozenset("x")),
    Notation(_marks("bull", "cow")),
    Notation(_marks("red 🔴", "white ⚪")),
    Notation(_marks("⚫", "⚪")),
    Notation(_marks("⬛", "⬜")),
    Notation(_marks("●", "○")),
    Notation(_marks("■", "□")),
    Notation(_marks("🟩", "🟨"), blanks=frozenset("⬛⬜")),
    Notation(_marks("✅", "🟨")),
    Notation(_marks("r", "w"), paired=True),
    Notation(_marks("b", "c"), paired=True),
    Notation(_marks("a s h", "b"), drawn=False, paired=True),  # 1A2B, strike and ball, hit and blow
    Notation(_marks("e", "m"), drawn=False, paired=True),
    Notation(_marks("a", ""), drawn=False),
    Notation(_marks("green greens 🟢", "yellow yellows 🟡"), drawn=False),
)


@cache
def notations(language: Language) -> tuple[Notation, ...]:
    """Every language has the English ones, and then its own."""
    exact, misplaced = _listed(language)
    if language is ENGLISH:
        drawn = [theme for theme in themes().values() if not theme.black.isalpha()]
        themed = [Notation(_marks(fold(theme.black), fold(theme.white))) for theme in drawn]
        words = Notation(mixable() | _OTHER_WORDS | exact | misplaced, drawn=False)
        return (*_NOTATIONS, *themed, words)
    # A form in both lists, like the Russian initial of both bulls and whites, is tried as each.
    own = (exact | misplaced, misplaced | exact)
    shared = {form: mark for form, mark in mixable().items() if form not in ("b", "w")}
    return (
        *notations(ENGLISH),
        *(Notation(marks) for marks in own),
        *(Notation(shared | marks, drawn=False) for marks in own),
    )


def _listed(language: Language) -> tuple[dict[str, str], dict[str, str]]:
    return (
        dict.fromkeys(forms(EXACT, language), BLACK),
        dict.fromkeys(forms(MISPLACED, language), WHITE),
    )
