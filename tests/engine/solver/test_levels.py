import random
from collections import Counter

import pytest

from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, score
from bot.engine.solver.codes import all_codes, feedback_of, remaining
from bot.engine.solver.levels import Level, next_guess
from bot.engine.solver.search import best_guess


def game_lengths(board, choose, clues=()):
    """How many secrets take each number of guesses."""
    guess = choose(clues)
    lengths = Counter()
    for number, size in enumerate(remaining(board, clues).parts(guess)):
        answer = feedback_of(number)
        if size and answer.black == board.pegs:
            lengths[len(clues) + 1] += 1
        elif size:
            lengths += game_lengths(board, choose, (*clues, Clue(guess, answer)))
    return lengths


def test_the_knuth_level_reproduces_his_5801():
    lengths = game_lengths(Board(), lambda clues: next_guess(Board(), clues, Level.KNUTH).code)
    assert lengths == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}
    assert sum(length * games for length, games in lengths.items()) == 5801


@pytest.mark.parametrize("board", [board for board in BOARDS if board.size <= 1296], ids=str)
def test_the_live_search_breaks_every_secret_within_the_default_tries(board):
    lengths = game_lengths(board, lambda clues: best_guess(board, remaining(board, clues)))
    assert lengths.total() == board.size
    assert max(lengths) <= board.default_tries


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("board", [Board(5, 8), Board(6, 10), Board(6, 10, False)], ids=str)
def test_every_level_finishes_a_large_game_from_any_position(board, level):
    source = random.Random(7)
    secret, opening = board.random_code(source), board.random_code(source)
    clues = [Clue(opening, score(secret, opening))]
    while clues[-1].guess != secret:
        pick = next_guess(board, clues, level)
        board.check(pick.code)
        possible = remaining(board, clues)
        assert (pick.left, pick.probe) == (len(possible), pick.code not in possible)
        assert not (pick.probe and level is Level.CASUAL)
        clues.append(Clue(pick.code, score(secret, pick.code)))
        assert len(clues) <= board.default_tries


def test_a_sampled_search_gives_the_same_guess_every_time():
    board = Board(6, 8)
    assert best_guess(board, all_codes(board)) == best_guess(board, all_codes(board))


def test_the_perfect_level_plays_the_best_classic_strategy_that_never_needs_six():
    lengths = game_lengths(Board(), lambda clues: next_guess(Board(), clues).code)
    assert sum(length * games for length, games in lengths.items()) == 5626
    assert max(lengths) == 5
