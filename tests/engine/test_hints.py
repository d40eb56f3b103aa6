import random
from collections import Counter

import pytest
from hypothesis import given, settings

from bot.engine.board import Board
from bot.engine.coach import solving
from bot.engine.coach.hints import every_step, guide, hint
from bot.engine.coach.known import statements
from bot.engine.coach.review import review_game
from bot.engine.code import Clue, Feedback, from_letters, score
from tests.support.reasoning import allows, check_step, check_steps, clues_for, fitting, positions


def rows(text):
    """As in "RRYB 13, BRRY 22"."""
    pairs = (row.split() for row in text.split(", "))
    return tuple(Clue(from_letters(guess), Feedback(*map(int, pegs))) for guess, pegs in pairs)


@settings(max_examples=80)
@given(positions(largest=4100))
def test_a_hint_is_true_for_the_reason_that_it_gives(position):
    board, clues = position
    left, given_hint = fitting(board, clues), hint(board, tuple(clues), None, True)
    guess, probe, colors, most_left = given_hint.suggestion
    assert (given_hint.left, probe) == (len(left), guess not in left)
    assert set(colors) == {c for c in guess if 0 < sum(c in code for code in left) < len(left)}
    assert most_left == max(Counter(score(code, guess) for code in left).values())
    if links := given_hint.links:
        assert all(allows(links[0].before, code) for code in left)
        check_steps(board, clues, links, links[0].before)
        assert len(left) > 1 or links[-1].after.code == left[0]


@settings(max_examples=60)
@given(positions(largest=1300, rows=5))
def test_a_guided_boards_counts_and_deeper_steps_are_true(position):
    board, clues = position
    _, left, left_before = guide(board, tuple(clues))
    assert (left, left_before) == (len(fitting(board, clues)), len(fitting(board, clues[:-1])))
    check_steps(board, clues, every_step(board, tuple(clues)))


def test_a_hint_gives_what_the_last_row_proved_or_else_what_it_overlooked():
    def said(*guesses):
        links = hint(Board(), clues_for("RGGO", *guesses), None, False).links
        return " ".join(str(one) for link in links for one in statements(link.step.facts))

    assert said("GGGG", "BBBB") == said("BBBB", "BBBB") == "The code has no B."
    assert said("BBBB", "GGGG") == "The code has exactly 2×G."
    assert said() == said("RGYB") == ""


def test_where_no_steps_are_found_the_guess_comes_at_once():
    assert hint(Board(), clues_for("RGGO", "RGYB"), None, False).suggestion
    assert not hint(Board(), clues_for("RGGO", "BBBB"), None, False).suggestion


def test_the_strong_guess_for_a_last_try_fits_every_row():
    clues = clues_for("GRPO", "RYYY", "BRYO", "OBGR")
    assert hint(Board(), clues, None, True).suggestion.probe
    last = hint(Board(), clues, 1, True).suggestion
    assert not last.probe
    assert all(score(last.guess, guess) == feedback for guess, feedback in clues)


@pytest.mark.parametrize(
    ("board", "text"),
    [
        (Board(), "RRYB 13, BRRY 22"),
        (Board(), "GGOB 11, OBYB 11, OGPY 20"),
        (Board(4, 10, False), "NAPR 02, GROA 11, YOAB 11, BCGR 11, RGYC 03"),
    ],
)
def test_suppositions_lead_to_the_last_code(board, text):
    links = hint(board, rows(text), None, False).links
    check_steps(board, rows(text), links)
    assert [links[-1].after.code] == fitting(board, rows(text))
    assert any(link.supposes for link in links)


def test_with_several_codes_left_a_supposition_settles_a_slot_or_a_color():
    source, board, supposed = random.Random(1), Board(), 0
    for _ in range(60):
        secret, *guesses = (board.random_code(source) for _ in range(3))
        clues = tuple(Clue(guess, score(secret, guess)) for guess in guesses)
        found = hint(board, clues, None, False)
        if found.left > 1 and len(found.links) == 1:
            check_step(clues, *found.links)
        elif found.left > 1 and found.links:
            was, now, supposed = found.links[0].before, found.links[-1].after, supposed + 1
            settled = [
                (set(known.pegs), known.most.count(0), sum(len(one) == 1 for one in known.slots))
                for known in (was, now)
            ]
            assert settled[0] != settled[1]
    assert supposed


def test_past_its_budget_a_hint_gives_no_steps_and_still_the_code(monkeypatch):
    monkeypatch.setattr(solving, "WORK", 10)
    clues = rows("OBYB 11, GGOB 11, OGPY 20")
    found = hint(Board(), clues, 7, False)
    assert found.links == [] and [found.suggestion.guess] == fitting(Board(), clues)


@pytest.mark.parametrize("tries", [4, 5, 10])
def test_the_suggested_guess_loses_nothing_in_an_exact_review(tries):
    source, board = random.Random(tries), Board()
    for _ in range(25):
        secret, *guesses = (board.random_code(source) for _ in range(source.randint(1, 4)))
        clues = tuple(Clue(guess, score(secret, guess)) for guess in guesses)
        guess = hint(board, clues, tries - len(clues), True).suggestion.guess
        row = review_game(board, (*clues, Clue(guess, score(secret, guess))), tries).rows[-1]
        assert row.loss == 0 or not row.exact, (clues, guess)
