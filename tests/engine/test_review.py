import math
import random
from collections import defaultdict
from fractions import Fraction
from functools import cache

import pytest

from bot.engine.board import Board
from bot.engine.coach.review import review_game
from bot.engine.code import Clue, Feedback, from_letters, score
from bot.engine.solver import judge
from tests.support.reasoning import clues_for, fitting

CLASSIC = Board()
CODES = fitting(CLASSIC, [])


def test_a_review_tells_choice_from_luck():
    rows = review_game(CLASSIC, clues_for("RYGR", "YYBB", "PORB", "YYBB", "YRGG", "RYGR")).rows
    assert [row.before for row in rows] == [1296, 256, 27, 27, 5]
    assert [row.after for row in rows] == [256, 27, 27, 5, 1]
    assert (rows[2].loss, rows[2].choice) == (20, 0)
    assert [row.contradicts for row in rows] == [None, None, 1, None, None]
    # The same opening is the same choice, however it turns out.
    (lucky,) = review_game(CLASSIC, clues_for("BBYY", "YYBB")).rows
    assert lucky.choice == rows[0].choice
    assert (lucky.after, rows[0].after) == (1, 256)


@pytest.mark.parametrize(("opening", "total"), [("RRRR", 6318), ("POOP", 5702), ("BGYB", 5625)])
def test_an_opening_costs_what_its_best_total_says(opening, total):
    (row,) = review_game(CLASSIC, clues_for("RGYB", opening)).rows
    assert row.exact
    assert row.choice == 1 - (total - 5625) / 1296
    assert (row.pick == row.clue.guess) == (total == 5625)


def test_following_the_picks_costs_nothing():
    source = random.Random(3)
    for _ in range(5):
        secret, opening = CLASSIC.random_code(source), CLASSIC.random_code(source)
        clues = [Clue(opening, score(secret, opening))]
        while clues[-1].guess != secret:
            pick = review_game(CLASSIC, (*clues, clues[0])).rows[-1].pick
            clues.append(Clue(pick, score(secret, pick)))
        whole = review_game(CLASSIC, tuple(clues))
        assert all(row.exact for row in whole.rows)
        assert [row.choice for row in whole.rows[1:]] == [1] * (len(clues) - 1)


def test_a_game_has_one_total_and_costliest_row_across_its_pages():
    clues = clues_for("RYGR", "YYBB", "PORB", "OOPP", *["YRGG"] * 7, "RYGR")
    whole = review_game(CLASSIC, clues)
    assert [row.number for row in whole.rows] == list(range(1, 12))
    assert whole.loss == sum(row.loss for row in whole.rows) > 120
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
    assert wasted.loss == 20 > poor.loss > 10 > fair.loss


def test_past_the_budget_a_row_is_an_estimate(monkeypatch):
    monkeypatch.setattr(judge, "EXACT_WORK", 0)
    (row,) = review_game.__wrapped__(CLASSIC, clues_for("OOOP", "PPPP")).rows
    assert not row.exact
    assert row.loss == pytest.approx(11, abs=2)


def test_a_last_try_that_cannot_win_is_not_good():
    clues = clues_for("GRPO", "RYYY", "BRYO", "OBGR", "GPRO")
    whole, left = review_game(CLASSIC, clues, tries=4), fitting(CLASSIC, clues[:3])
    last = whole.rows[-1]
    assert (last.loss, last.choice, last.contradicts) == (20, 0, 2)
    assert last.chance == (0, 1 / len(left))
    assert last.pick in left
    assert whole.to_retry == last


def test_with_two_tries_a_guess_is_judged_by_its_chance():
    (row,) = review_game(CLASSIC, clues_for("RGYB", "RRRR"), tries=2).rows
    assert row.exact
    assert row.chance == (5 / 1296, 14 / 1296)


def test_a_wrong_answer_is_marked():
    first, second, third = clues_for("RGYB", "RRGY", "PPOO", "RGBB")
    clues = (first, Clue(second.guess, Feedback(0, 1)), third)
    rows = review_game(CLASSIC, clues, secret=from_letters("RGYB")).rows
    assert [row.right_answer for row in rows] == [None, Feedback(0, 0), None]


@cache
def answers_to_every_guess(code):
    return [score(code, guess) for guess in CODES]


@cache
def splits(codes):
    """Each way in which some guess can split the codes."""
    answers = zip(*map(answers_to_every_guess, codes), strict=True)
    return {split(codes, guess) for guess in dict(zip(answers, CODES, strict=True)).values()}


def split(codes, guess):
    """The groups that are left to crack, by the answer."""
    groups = defaultdict(list)
    for code in set(codes) - {guess}:
        groups[score(code, guess)].append(code)
    return frozenset(map(frozenset, groups.values()))


def guesses_after(codes, groups):
    return len(codes) + sum(map(fewest_guesses, groups))


@cache
def fewest_guesses(codes):
    """Summed over the codes, with every guess tried at every turn."""
    if len(codes) == 1:
        return 1
    return min(guesses_after(codes, groups) for groups in splits(codes) if codes not in groups)


def wins_after(codes, groups, tries):
    return len(codes) - sum(len(group) - most_wins(group, tries - 1) for group in groups)


@cache
def most_wins(codes, tries):
    if not tries or len(codes) == 1:
        return min(tries, 1)
    return max(wins_after(codes, groups, tries) for groups in splits(codes))


def in_points(share):
    return math.floor(20 * share + Fraction(1, 2))


def small_positions(seed):
    """Yields clues, the few codes that they leave, and one more row."""
    source = random.Random(seed)
    for _ in range(12):
        secret, clues, codes = source.choice(CODES), [], CODES
        while len(codes) > 7:
            guess = source.choice([code for code in codes if code != secret])
            clues.append(Clue(guess, score(secret, guess)))
            codes = [code for code in codes if score(code, guess) == clues[-1].feedback]
        for guess in {*source.sample(CODES, 3), source.choice(codes)} - {secret}:
            yield tuple(clues), frozenset(codes), Clue(guess, score(secret, guess))


def loss(clues, last, tries_left=None):
    tries = tries_left and len(clues) + tries_left
    (row,) = review_game(CLASSIC, (*clues, last), tries, given=len(clues)).rows
    assert row.exact
    return row.loss


def test_a_row_loses_20_for_each_guess_that_it_wasted():
    losses = set()
    for clues, codes, last in small_positions(1):
        wasted = guesses_after(codes, split(codes, last.guess)) - fewest_guesses(codes)
        assert loss(clues, last) == in_points(Fraction(wasted, len(codes)))
        losses.add(loss(clues, last))
    assert {0, 20} < losses and len(losses) > 6


@pytest.mark.parametrize("tries_left", [1, 2])
def test_as_tries_run_out_a_row_loses_the_share_of_the_best_chance_that_it_threw_away(tries_left):
    losses = set()
    for clues, codes, last in small_positions(2):
        wins = wins_after(codes, split(codes, last.guess), tries_left)
        if wins < len(codes):
            thrown_away = 1 - Fraction(wins, most_wins(codes, tries_left))
            assert loss(clues, last, tries_left) == in_points(thrown_away)
            losses.add(in_points(thrown_away))
    assert len(losses) > 1


@pytest.mark.parametrize("guesses", [["RRRR"], ["RRGG"], ["RRGY", "BBPO"], ["RRGY", "RGGG"]])
def test_luck_does_not_change_what_a_row_loses(guesses):
    *earlier, last = clues_for("OPGR", *guesses)
    answers = {score(code, last.guess) for code in fitting(CLASSIC, earlier) if code != last.guess}
    losses = [loss(earlier, Clue(last.guess, answer), 10 - len(earlier)) for answer in answers]
    assert len(losses) > 3 and len(set(losses)) == 1


def test_neither_the_winning_row_nor_a_given_one_is_judged():
    assert review_game(CLASSIC, clues_for("RRRR", "RRRR")).points(hints=0) == 100
    clues = clues_for("OPOP", "RRRR", "OPOP")
    assert [review_game(CLASSIC, clues, given=given).points(0) for given in (0, 1)] == [89, 100]
