import random

import pytest

from bot.books.tally import tally
from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, score
from bot.engine.solver.book import SHIPPED
from bot.engine.solver.codes import all_codes, feedback_of, remaining
from bot.engine.solver.levels import Level, next_guess, perfect_guess


def wins(board, tries, level=Level.PERFECT, clues=()):
    """Also holds every last try to the clues."""
    pick = next_guess(board, clues, level, tries)
    if tries == 1:
        assert not pick.probe
        return 1
    sizes = remaining(board, clues).parts(pick.code)
    answers = [feedback_of(number) for number, size in enumerate(sizes) if size]
    return sum(
        answer.black == board.pegs
        or wins(board, tries - 1, level, (*clues, Clue(pick.code, answer)))
        for answer in answers
    )


@pytest.mark.parametrize(("tries", "most"), [(1, 1), (2, 14), (3, 132), (4, 768), (5, 1296)])
def test_the_perfect_level_wins_as_many_classic_secrets_as_can_be_won(tries, most):
    assert wins(Board(), tries) == most


@pytest.mark.parametrize("level", Level)
def test_a_last_try_fits_at_every_level(level):
    assert wins(Board(), 3, level) > 50


def test_two_tries_on_a_large_board_win_one_secret_for_every_answer():
    assert wins(Board(6, 10), 2) == 27


@pytest.mark.parametrize("board", [board for board in BOARDS if board.size <= 5040], ids=str)
def test_the_book_promises_exactly_its_worst_case(board):
    worst = tally(SHIPPED.read(board)).worst
    assert SHIPPED.promises(board, [], all_codes(board), worst)
    assert not SHIPPED.promises(board, [], all_codes(board), worst - 1)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_default_tries_change_no_guess(board):
    source = random.Random(2)
    for _ in range(3):
        secret, clues = board.random_code(source), []
        while not clues or clues[-1].guess != secret:
            guess = perfect_guess(board, clues)
            assert perfect_guess(board, clues, board.default_tries - len(clues)) == guess
            clues.append(Clue(guess, score(secret, guess)))
