"""Every sentence that a hint can say is read back as English and held to every code left."""

import itertools
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.board import Board
from bot.engine.code import NAMES, from_letters
from bot.engine.hints import deductions, hint
from bot.engine.languages import ENGLISH
from bot.engine.review import review
from bot.engine.scoring import Clue, score
from bot.engine.solver.codes import all_codes, remaining
from bot.engine.themes import themes
from bot.render.coaching import in_words
from bot.render.voice import Voice
from tests.support.strategies import boards, codes

CLASSIC = Voice(ENGLISH, themes()["classic"])


def clues_for(secret, *guesses):
    return [Clue(guess, score(from_letters(secret), guess)) for guess in map(from_letters, guesses)]


def is_true(sentence, code):
    colors = {NAMES.index(word) for word in re.findall("[a-z]+", sentence) if word in NAMES}
    numbers = [int(number) for number in re.findall(r"\d", sentence)]
    if sentence.startswith("Slot"):
        return (code[numbers[0] - 1] in colors) != (" is not " in sentence)
    if sentence.startswith("There is no "):
        return not colors & set(code)
    least = 0 if "at most" in sentence.lower() else numbers[0]
    counted = set(code) if sentence.startswith("The code uses") else code
    return least <= sum(color in colors for color in counted) <= numbers[-1]


@settings(max_examples=150)
@given(st.data(), boards(largest=4100))
def test_every_deduction_is_true_of_all_remaining_codes(data, board):
    secret = data.draw(codes(board))
    guesses = data.draw(st.lists(codes(board), min_size=1, max_size=4))
    clues = [Clue(guess, score(secret, guess)) for guess in guesses]
    left = [
        code
        for code in itertools.product(range(board.colors), repeat=board.pegs)
        if (board.duplicates or len(set(code)) == board.pegs)
        and all(score(code, guess) == feedback for guess, feedback in clues)
    ]
    given_hint = hint(board, clues, 2)
    assert given_hint.left == len(left)
    possible = deductions(board, clues, remaining(board, clues))
    telling = [found for found in possible if found.share(all_codes(board)) < 1]
    assert given_hint.deduction in (telling or [None])
    for deduction in telling:
        sentence = in_words(deduction, board.colors, CLASSIC)
        assert all(is_true(sentence, code) for code in left), sentence


def test_a_hint_prefers_what_the_last_row_proved():
    def said(*guesses):
        return in_words(hint(Board(), clues_for("RGGO", *guesses), 2).deduction, 6, CLASSIC)

    assert said("BBBB") == "There is no 🔵 blue."
    assert said("GGGG") == "Exactly 2 pegs are 🟢 green."
    assert said("GGGG", "BBBB") == "There is no 🔵 blue."
    assert hint(Board(), [], 3).deduction is None


def test_a_review_tells_choice_from_luck():
    rows = review(Board(), clues_for("RYGR", "YYBB", "PORB", "YYBB", "YRGG", "RYGR"), 0)
    assert [(row.before, row.after) for row in rows] == [
        (1296, 256),
        (256, 27),
        (27, 27),
        (27, 5),
        (5, 1),
    ]
    assert (rows[2].choice, rows[2].luck, rows[2].contradicts) == (0, None, 1)
    assert [row.contradicts for row in rows if row is not rows[2]] == [None] * 4
    # The same opening is the same choice, however it turns out.
    (lucky,) = review(Board(), clues_for("YYBB", "YYBB"), 0)
    assert lucky.choice == rows[0].choice
    assert lucky.luck > 0.99
    assert rows[0].luck < 0.4
    (poor,) = review(Board(), clues_for("RRRR", "RRRR"), 0)
    assert poor.choice < 0.7 < lucky.choice
