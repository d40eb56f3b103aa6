"""How many secrets the perfect level wins when tries are short, and how long a move takes.

Run: python -m benchmarks.tries. Exits non-zero if a goal is missed.
"""

import random
import sys
import time

from benchmarks.coaching import verdict
from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, score
from bot.engine.solver.chance import HORIZON
from bot.engine.solver.codes import feedback_of, remaining
from bot.engine.solver.levels import next_guess

GOAL_WINS = {2: 14, 3: 132, 4: 760}
GOAL_SECONDS = 1


def move(board, clues, tries_left, times):
    start = time.process_time()
    guess = next_guess(board, clues, tries_left=tries_left).code
    times.append((time.process_time() - start, f"{board}, {tries_left} left"))
    return guess


def wins(board, clues, tries_left, times):
    if not tries_left:
        return 0
    guess = move(board, clues, tries_left, times)
    sizes = remaining(board, clues).parts(guess)
    answers = [feedback_of(number) for number, size in enumerate(sizes) if size]
    return sum(
        answer.black == board.pegs
        or wins(board, [*clues, Clue(guess, answer)], tries_left - 1, times)
        for answer in answers
    )


def main():
    results, source = [], random.Random(1)
    for tries, goal in GOAL_WINS.items():
        times = []
        won, (slowest, _) = wins(Board(), [], tries, times), max(times)
        claim = f"4x6 in {tries} tries: {won} won, slowest move {slowest:.2f} s"
        results.append(verdict(claim, won >= goal and slowest < GOAL_SECONDS))
    times = []
    for board in BOARDS:
        for tries in range(2, HORIZON + 2):
            secret, clues = board.random_code(source), []
            while len(clues) < tries and not (clues and clues[-1].guess == secret):
                guess = move(board, clues, tries - len(clues), times)
                clues.append(Clue(guess, score(secret, guess)))
    slowest, where = max(times)
    claim = f"slowest move on any board: {slowest:.2f} s ({where})"
    sys.exit(not all([*results, verdict(claim, slowest < GOAL_SECONDS)]))


if __name__ == "__main__":
    main()
