from collections import Counter

from hypothesis import given, settings

from bot.engine.board import Board
from bot.engine.coach.hints import STEPS, hint
from bot.engine.coach.known import statements
from bot.engine.code import score
from tests.support.reasoning import allows, check_step, clues_for, fitting, positions


@settings(max_examples=80)
@given(positions(largest=4100))
def test_a_hint_is_true_for_the_reason_that_it_gives(position):
    board, clues = position
    left, given_hint = fitting(board, clues), hint(board, clues, STEPS)
    guess, probe, colors, most_left = given_hint.suggestion
    assert (given_hint.left, probe) == (len(left), guess not in left)
    assert set(colors) == {c for c in guess if 0 < sum(c in code for code in left) < len(left)}
    assert most_left == max(Counter(score(code, guess) for code in left).values())
    if link := given_hint.link:
        assert all(allows(link.before, code) for code in left)
        check_step(clues, link)


def test_a_hint_gives_what_the_last_row_proved_or_else_what_it_overlooked():
    def said(*guesses):
        link = hint(Board(), clues_for("RGGO", *guesses), 1).link
        return link and " ".join(map(str, statements(link.step.facts)))

    assert said("GGGG", "BBBB") == said("BBBB", "BBBB") == "The code has no B."
    assert said("BBBB", "GGGG") == "The code has exactly 2\u00a0G."
    assert said() is said("RGYB") is None


def test_where_no_technique_applies_the_guess_comes_at_once():
    assert hint(Board(), clues_for("RGGO", "RGYB"), 1).suggestion
    assert not hint(Board(), clues_for("RGGO", "BBBB"), 1).suggestion


def test_the_strong_guess_for_a_last_try_fits_every_row():
    clues = clues_for("GRPO", "RYYY", "BRYO", "OBGR")
    assert hint(Board(), clues, STEPS).suggestion.probe
    last = hint(Board(), clues, STEPS, tries_left=1).suggestion
    assert not last.probe
    assert all(score(last.guess, guess) == feedback for guess, feedback in clues)
