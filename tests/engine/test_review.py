import random

import pytest

from bot.engine.board import Board
from bot.engine.coach.review import review_game
from bot.engine.code import Clue, Feedback, from_letters, score
from bot.engine.solver import judge
from tests.support.reasoning import clues_for, fitting

CLASSIC = Board()


def test_a_review_tells_choice_from_luck():
    rows = review_game(CLASSIC, clues_for("RYGR", "YYBB", "PORB", "YYBB", "YRGG", "RYGR")).rows
    assert [row.before for row in rows] == [1296, 256, 27, 27, 5]
    assert [row.after for row in rows] == [256, 27, 27, 5, 1]
    assert (rows[2].cost, rows[2].choice, rows[2].luck) == (1, 0, None)
    assert [row.contradicts for row in rows] == [None, None, 1, None, None]
    # The same opening is the same choice, however it turns out.
    (lucky,) = review_game(CLASSIC, clues_for("YYBB", "YYBB")).rows
    assert lucky.cost == rows[0].cost
    assert lucky.luck > 0.99
    assert rows[0].luck < 0.4


@pytest.mark.parametrize(("opening", "total"), [("RRRR", 6318), ("POOP", 5702), ("BGYB", 5625)])
def test_an_opening_costs_what_its_best_total_says(opening, total):
    (row,) = review_game(CLASSIC, clues_for("RGYB", opening)).rows
    assert row.exact
    assert row.cost == (total - 5625) / 1296
    assert (row.pick == row.clue.guess) == (total == 5625)


def test_following_the_picks_costs_nothing():
    source = random.Random(3)
    for _ in range(5):
        secret, opening = CLASSIC.random_code(source), CLASSIC.random_code(source)
        clues = [Clue(opening, score(secret, opening))]
        while clues[-1].guess != secret:
            pick = review_game(CLASSIC, [*clues, clues[0]]).rows[-1].pick
            clues.append(Clue(pick, score(secret, pick)))
        whole = review_game(CLASSIC, clues)
        assert whole.exact
        assert [row.cost for row in whole.rows[1:]] == [0] * (len(clues) - 1)


def test_a_game_has_one_total_and_costliest_row_across_its_pages():
    clues = clues_for("RYGR", "YYBB", "PORB", "OOPP", *["YRGG"] * 7, "RYGR")
    whole = review_game(CLASSIC, clues)
    assert [row.number for row in whole.rows] == list(range(1, 12))
    assert whole.cost == sum(row.cost for row in whole.rows) > 6
    assert whole.to_retry.number == 3  # from row 5 on, only one code was left
    assert review_game(CLASSIC, clues_for("RRGY", "RRGY")).to_retry is None


def test_few_codes_left_are_listed():
    clues = clues_for("RYGR", "YYBB", "PORB", "YRGG", "RYGR")
    left = [list(row.left) for row in review_game(CLASSIC, clues).rows]
    assert left == [[], [], fitting(CLASSIC, clues[:3]), []]


def test_a_large_board_gets_estimates_marked_as_such():
    whole = review_game(Board(6, 10), clues_for("RGYBWA", "RRRRRR", "GGYYBP", "GGYYBP"))
    poor, fair, wasted = whole.rows
    assert [row.exact for row in whole.rows] == [False, False, True]
    assert not whole.exact
    assert wasted.cost == 1 > poor.cost > 0.5 > fair.cost


def test_past_the_budget_a_row_is_an_estimate(monkeypatch):
    monkeypatch.setattr(judge, "EXACT_WORK", 0)
    (row,) = review_game(CLASSIC, clues_for("OOOP", "PPPP")).rows
    assert not row.exact
    assert row.cost == pytest.approx(0.53, abs=0.1)


def test_a_last_try_that_cannot_win_is_not_good():
    clues = clues_for("GRPO", "RYYY", "BRYO", "OBGR", "GPRO")
    whole, left = review_game(CLASSIC, clues, tries=4), fitting(CLASSIC, clues[:3])
    last = whole.rows[-1]
    assert (last.cost, last.choice, last.contradicts) == (None, 0, 2)
    assert last.chance == (0, 1 / len(left))
    assert last.pick in left
    assert whole.to_retry == last


def test_with_two_tries_a_guess_is_judged_by_its_chance():
    (row,) = review_game(CLASSIC, clues_for("RGYB", "RRRR"), tries=2).rows
    assert row.exact
    assert row.chance == (5 / 1296, 14 / 1296)


def test_a_wrong_answer_is_marked_and_is_not_bad_luck():
    first, second, third = clues_for("RGYB", "RRGY", "PPOO", "RGBB")
    clues = [first, Clue(second.guess, Feedback(0, 1)), third]
    rows = review_game(CLASSIC, clues, secret=from_letters("RGYB")).rows
    assert [row.right_answer for row in rows] == [None, Feedback(0, 0), None]
    assert [row.luck is None for row in rows] == [False, True, True]
