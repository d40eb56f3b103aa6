"""Times 6x10 hints and reviews, beside one live search from the opening position.

Run: python -m benchmarks.coaching
"""

import random
import time

from bot.engine.board import Board
from bot.engine.hints import STEPS, hint
from bot.engine.review import ROWS_PER_PAGE, review
from bot.engine.scoring import Clue, score
from bot.engine.solver.codes import all_codes
from bot.engine.solver.search import best_guess

BOARD = Board(6, 10)
GAMES = 12


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main():
    source = random.Random(1)
    hints, reviews = [], []
    for game in range(GAMES):
        secret = BOARD.random_code(source)
        # Guesses of one color learn least, so every row is a search over many codes.
        guesses = [
            (row,) * BOARD.pegs if game % 2 else BOARD.random_code(source)
            for row in range(ROWS_PER_PAGE)
        ]
        clues = [Clue(guess, score(secret, guess)) for guess in guesses]
        hints += [seconds(hint, BOARD, clues[:rows], STEPS) for rows in range(len(clues))]
        reviews.append(seconds(review, BOARD, clues, 0))
    search = min(seconds(best_guess, BOARD, all_codes(BOARD)) for _ in range(3))
    print(f"one search: {search:.3f} s")
    for name, times, target in (("hint", hints, 1), ("review page", reviews, 3)):
        worst = max(times)
        print(f"slowest {name}: {worst:.3f} s, {worst / search:.1f} searches; target {target} s")


if __name__ == "__main__":
    main()
