import random

import pytest
from hypothesis import given, settings

from bot.engine.board import Board
from bot.engine.coach import reasons as reasoning
from bot.engine.coach.deductions import About, Deduction
from bot.engine.coach.puzzles import GRADES, ROWS, Difficulty, make_puzzle
from bot.engine.coach.reasons import explain, reasons, statement
from bot.engine.code import Clue, Feedback, first_broken, from_letters, score
from tests.support.reasoning import check_steps, clues_for, fitting, positions


def solution(steps):
    said = [found for step in steps for found in step.deductions if found.about is About.SLOT]
    filled = sorted((found.slot, *found.colors) for found in said if len(found.colors) == 1)
    return tuple(color for _, color in filled)


@settings(max_examples=60)
@given(positions(largest=1300, rows=12))
def test_every_step_follows_from_the_rows_and_steps_that_it_names(position):
    board, clues = position
    steps, left = reasons(board, clues), fitting(board, clues)
    check_steps(board, clues, steps)
    assert len(left) > 1 or solution(steps) == left[0]


def test_with_no_work_to_spend_the_steps_are_still_true_and_complete(monkeypatch):
    puzzle = make_puzzle(Difficulty.MEDIUM, random.Random(1))
    monkeypatch.setattr(reasoning, "WORK", -1)
    steps = reasons(puzzle.board, puzzle.clues)
    check_steps(puzzle.board, puzzle.clues, steps)
    assert solution(steps) == puzzle.secret


def test_a_long_game_on_the_largest_board_is_solved():
    board, source = Board(6, 10), random.Random(5)
    secret, *guesses = (board.random_code(source) for _ in range(60))
    steps = reasons(board, [Clue(guess, score(secret, guess)) for guess in guesses])
    assert solution(steps) == secret


def test_a_step_leans_on_an_earlier_one():
    steps = reasons(Board(), clues_for("RGYP", "BBBB", "RBBB"))
    assert [" ".join(map(str, explain(Board(), step))) for step in steps] == [
        "Look at row 1. The code does not contain blue.",
        "Look at row 2. Keep step 1 in mind. Slot 1 must hold red.",
    ]


def test_clues_that_no_code_fits_give_no_reasons():
    red = from_letters("RRRR")
    assert reasons(Board(), [Clue(red, Feedback(1, 0)), Clue(red, Feedback(2, 0))]) == []


def test_sentences_say_what_they_count_and_never_say_no_none():
    board = Board(4, 8)
    absent = statement(board, Deduction(About.COLOR, (7,), 0, 0))
    assert str(absent) == "The code does not contain N."
    assert str(statement(board, Deduction(About.GROUP, (0, 1, 2), 2, 2))) == (
        "Exactly 2 of these colors are in the code, each in one slot or more: "
        "red, green and yellow."
    )


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("seed", range(3))
def test_a_puzzle_has_one_answer_no_row_to_spare_and_its_grade(difficulty, seed):
    puzzle = make_puzzle(difficulty, random.Random(seed))
    board, clues = puzzle.board, puzzle.clues
    assert puzzle == make_puzzle(difficulty, random.Random(seed))
    assert len(clues) in ROWS
    assert puzzle.secret not in [clue.guess for clue in clues]
    broken = {code: first_broken(clues, code) for code in fitting(board, [])}
    assert [code for code, row in broken.items() if row is None] == [puzzle.secret]
    for row in range(1, len(clues) + 1):
        # Some wrong answer breaks this row and no other.
        assert any(
            first == row and first_broken(clues[row:], code) is None
            for code, first in broken.items()
        )
    steps = reasons(board, clues)
    assert (board, max(len(step.rows) for step in steps)) == GRADES[difficulty]
    assert solution(steps) == puzzle.secret
