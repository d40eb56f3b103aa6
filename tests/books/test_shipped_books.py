import random
from pathlib import Path

import pytest

from bot.books.efforts import EXHAUSTIVE, effort_for, targets
from bot.books.tally import tally
from bot.engine.board import BOARDS
from bot.engine.code import Clue, score
from bot.engine.solver.book import SHIPPED, book_guess

DOC = Path(__file__).parents[2] / "docs" / "solver.md"


def documented(board):
    """The cells of the board's row in the table of results."""
    lines = DOC.read_text(encoding="utf-8").split("## Results")[1].split("\n## ")[0].splitlines()
    [row] = [line for line in lines if line.startswith(f"| {board} |")]
    return [cell.strip() for cell in row.strip("|").split("|")]


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_book_meets_its_target_and_is_documented_as_it_is(board):
    total, worst = tally(SHIPPED.read(board))
    target = targets()[board]
    assert worst <= target.worst
    assert target.total is None or total <= target.total

    _, *figures, standing = documented(board)
    assert figures == [f"{total:,}", f"{total / board.size:.4f}", str(worst)]
    assert standing.startswith("optimal") == (effort_for(board) == EXHAUSTIVE)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_reader_finishes_games_in_legal_guesses_within_the_worst_case(board):
    source = random.Random(0)
    for _ in range(20):
        secret, clues = board.random_code(source), []
        while (guess := book_guess(board, clues)) != secret:
            board.check(guess)
            clues.append(Clue(guess, score(secret, guess)))
            assert len(clues) < targets()[board].worst


def test_all_books_together_are_under_three_megabytes():
    assert sum(path.stat().st_size for path in SHIPPED.folder.iterdir()) < 3_000_000
