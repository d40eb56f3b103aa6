"""Holds reasoning to plain enumeration. A deduction is read back from its English sentence."""

import itertools
import re
from functools import cache

from hypothesis import strategies as st

from bot.engine.coach.reasons import statement
from bot.engine.code import NAMES, Clue, from_letters, score
from tests.support.strategies import boards, codes


def clues_for(secret, *guesses):
    return [Clue(guess, score(from_letters(secret), guess)) for guess in map(from_letters, guesses)]


@st.composite
def positions(draw, largest, rows=4):
    board = draw(boards(largest))
    secret = draw(codes(board))
    guesses = draw(st.lists(codes(board), min_size=1, max_size=rows))
    return board, [Clue(guess, score(secret, guess)) for guess in guesses]


def fitting(board, clues):
    return [
        code
        for code in itertools.product(range(board.colors), repeat=board.pegs)
        if (board.duplicates or len(set(code)) == board.pegs)
        and all(score(code, guess) == feedback for guess, feedback in clues)
    ]


def is_true(board, deduction, code):
    return _reading(board, deduction)(code)


@cache
def _reading(board, deduction):
    sentence = str(statement(board, deduction))
    words = re.findall(r"\w+", sentence)
    colors = {NAMES.index(word) for word in words if word in NAMES} | (
        {7} if "N" in words else set()
    )
    numbers = [int(word) for word in words if word.isdigit()]
    if sentence.startswith("Slot"):
        return lambda code: (code[numbers[0] - 1] in colors) != ("cannot" in words)
    if "does not contain" in sentence:
        return lambda code: not colors & set(code)
    if sentence.startswith("Each"):
        return lambda code: colors <= set(code)
    least = 0 if sentence.startswith("At most") else numbers[0]
    most = board.pegs if sentence.startswith("At least") and len(numbers) == 1 else numbers[-1]
    counted = set if "of these colors" in sentence else list
    return lambda code: least <= sum(color in colors for color in counted(code)) <= most


def check_steps(board, clues, steps):
    """Each is true of every code that fits just the rows and the steps that it names."""
    for number, step in enumerate(steps, 1):
        assert step.rows or step.leans_on
        assert all(1 <= lean < number for lean in step.leans_on)
        given = [deduction for lean in step.leans_on for deduction in steps[lean - 1].deductions]
        for code in fitting(board, [clues[row - 1] for row in step.rows]):
            if all(is_true(board, deduction, code) for deduction in given):
                assert all(is_true(board, found, code) for found in step.deductions), (step, code)
