from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.board import Board
from bot.engine.coach.hints import LONGEST_CHAIN, deductions, hint
from bot.engine.coach.reasons import explain
from bot.engine.code import score
from bot.engine.solver.codes import remaining
from tests.support.reasoning import check_steps, clues_for, fitting, is_true, positions


@settings(max_examples=80)
@given(positions(largest=4100))
def test_a_hint_is_true_for_the_reason_that_it_gives(position):
    board, clues = position
    left, given_hint = fitting(board, clues), hint(board, clues, 3)
    assert given_hint.left == len(left)
    assert given_hint.probe == (given_hint.guess not in left)
    assert len(given_hint.reasons) <= LONGEST_CHAIN
    check_steps(board, clues, given_hint.reasons)


@settings(max_examples=60)
@given(positions(largest=1300), st.data())
def test_every_kind_of_deduction_is_worded_truly(position, data):
    board, clues = position
    code = data.draw(st.sampled_from(fitting(board, clues)))
    for deduction in deductions(board, clues, remaining(board, clues)):
        if len(deduction.colors) < board.colors:
            assert is_true(board, deduction, code)


def test_a_hint_prefers_what_the_last_row_proved():
    def said(*guesses):
        (reason,) = hint(Board(), clues_for("RGGO", *guesses), 2).reasons
        return " ".join(map(str, explain(Board(), reason)))

    assert said("BBBB") == "Look at row 1. The code does not contain blue."
    assert said("GGGG") == "Look at row 1. Exactly 2 slots hold green."
    assert said("GGGG", "BBBB") == "Look at row 2. The code does not contain blue."
    assert not hint(Board(), [], 3).reasons


def test_the_strong_guess_for_a_last_try_fits_every_row():
    clues = clues_for("GRPO", "RYYY", "BRYO", "OBGR")
    assert hint(Board(), clues, 3).probe
    last = hint(Board(), clues, 3, tries_left=1)
    assert not last.probe
    assert all(score(last.guess, guess) == feedback for guess, feedback in clues)
