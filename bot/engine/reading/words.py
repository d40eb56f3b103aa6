"""The words that each language types, which its catalog lists as forms between commas."""

import re

from ..languages import Language
from ..phrases import Phrase, term
from .text import fold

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
# word of your local Bulls and Cows, and the word that your rows in the words theme use. Add the
# initials that players use (n for negra, a for 1A2B). Leave out a bare "correct".
EXACT = term("typing", "black, blacks, bull, bulls, exact, right place")

# Translators: not shown, but read when typed. The same for a peg of the right color in the wrong
# place. Be sure to list b if it can mean this (blanca, blow, ball, 1A2B): `2b` is then refused
# instead of being read as two black. An initial that can mean either peg goes in both lists.
MISPLACED = term("typing", "white, whites, cow, cows, misplaced, wrong place")

NUMBERS = (
    # Translators: not shown, but read when typed. For this and each number up to six, list its
    # words between commas, in every gender and form that can count pegs. For zero, add the
    # words for "no pegs" and "nothing".
    term("typing", "zero, no, none, nothing, no one"),
    term("typing", "one"),
    term("typing", "two"),
    term("typing", "three"),
    term("typing", "four"),
    term("typing", "five"),
    term("typing", "six"),
)

# Translators: not shown, but skipped when typed. List, between commas, the words that may stand
# among colors or counts and change nothing: "and", "peg", "color", counters (個, 개) and
# particles. Never list a word that negates, or that offers a choice, such as "or".
FILLERS = term("typing", "and, peg, pegs, match, matches, in, the")


def forms(entry: Phrase, language: Language) -> list[str]:
    listed = (form.strip() for form in re.split("[,、]", fold(language.text(entry))))
    return [form for form in listed if form]
