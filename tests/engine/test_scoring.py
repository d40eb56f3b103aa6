import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.answers import check_answer, possible_answers
from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, Feedback, score
from bot.engine.code import from_letters as code
from bot.engine.refusals import ImpossibleAnswer
from bot.engine.solver.codes import Codes, all_codes, feedback_of, remaining
from tests.support.strategies import boards, codes


def naive_score(secret, guess):
    unmatched = [hidden for hidden, played in zip(secret, guess, strict=True) if hidden != played]
    black, white = len(secret) - len(unmatched), 0
    for hidden, played in zip(secret, guess, strict=True):
        if hidden != played and played in unmatched:
            unmatched.remove(played)
            white += 1
    return black, white


def every_code(board):
    if board.duplicates:
        return list(itertools.product(range(board.colors), repeat=board.pegs))
    return list(itertools.permutations(range(board.colors), board.pegs))


@pytest.mark.parametrize(
    ("secret", "guess", "pegs"),
    [("RGYB", "RRGG", (1, 1)), ("RGYB", "RRRR", (1, 0)), ("RGRG", "GRGR", (0, 4))],
)
def test_a_secret_peg_is_matched_only_once(secret, guess, pegs):
    assert score(code(secret), code(guess)) == pegs


def test_each_clue_narrows_the_codes_left():
    clues = [Clue(g, score(code("RYGR"), g)) for g in map(code, ("YYBB", "PORB", "YRGG", "RYGR"))]
    assert [clue.feedback for clue in clues] == [(1, 0), (0, 1), (1, 2), (4, 0)]
    assert [len(remaining(Board(), clues[:n])) for n in range(1, 5)] == [256, 27, 5, 1]


@given(st.data(), boards())
def test_both_scorers_agree_with_a_naive_one(data, board):
    secret, guess = data.draw(codes(board)), data.draw(codes(board))
    in_bulk = feedback_of(int(Codes.of([secret]).answers(guess)[0]))
    assert score(secret, guess) == in_bulk == naive_score(secret, guess)


def test_there_are_67_boards_and_each_lists_its_codes_in_order():
    assert len(set(BOARDS)) == 67
    for board in BOARDS:
        listed = all_codes(board)
        assert len(listed) == board.size
        if board.size <= 5000:
            assert [listed.code(index) for index in range(board.size)] == every_code(board)


@given(st.data(), boards(largest=8000))
def test_the_possible_answers_are_those_of_brute_force(data, board):
    guess = data.draw(codes(board))
    expected = {naive_score(secret, guess) for secret in every_code(board)}
    assert possible_answers(board, guess) == expected


@pytest.mark.parametrize(
    ("board", "guess", "pegs", "reason"),
    [
        (Board(), "RGYB", (3, 1), "nowhere else to go"),
        (Board(), "RRRR", (1, 1), "all alike"),
        (Board(duplicates=False), "RGYB", (0, 1), "share at least 2"),
        (Board(), "RRGG", (1, 3), "can only get 0, 1 or 2 white"),
        (Board(), "RRGG", (3, 2), "only 4 pegs"),
        (Board(4, 4, False), "RGYB", (3, 0), "share at least 4"),
    ],
)
def test_an_impossible_answer_is_refused_with_its_reason(board, guess, pegs, reason):
    with pytest.raises(ImpossibleAnswer, match=reason):
        check_answer(board, code(guess), Feedback(*pegs))
