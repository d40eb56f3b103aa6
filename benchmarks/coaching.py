"""Measures hints, reviews and puzzles: python -m benchmarks.coaching

Exits non-zero if a goal is missed. All times are this process's CPU time.
"""

import math
import random
import statistics
import sys
import time

from bot.engine.board import Board
from bot.engine.coach.hints import hint
from bot.engine.coach.puzzles import GRADES, make_puzzle
from bot.engine.coach.review import review_game
from bot.engine.coach.solving import follow, solve
from bot.engine.code import Clue, score
from bot.engine.solver.codes import all_codes, remaining

LARGEST = Board(6, 10)
# The largest, and those at the limits of the exact search and of the search for the best chance.
HARDEST = [LARGEST, Board(5, 8), Board(4, 7), Board(), Board(3, 10), Board(5, 4)]
HARDEST += [Board(6, 10, False), Board(6, 6, False)]
PUZZLES, GAMES, EXPLAINED = 1000, 500, 1000

GOAL_REACHED, GOAL_MEDIAN, GOAL_MOST = 0.99, 9, 30
GOAL_PAGE = 3
GOAL_HINT = GOAL_PUZZLE = 1


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def verdict(claim, met):
    print(f"{'met   ' if met else 'MISSED'}  {claim}", flush=True)
    return met


def sensible_game(board, secret, source):
    """Any code that still fits, every time."""
    clues, codes = [], all_codes(board)
    while not clues or clues[-1].guess != secret:
        guess = codes.code(source.randrange(len(codes)))
        clues.append(Clue(guess, score(secret, guess)))
        codes = codes.fitting(clues[-1])
    return clues


def poor_games(board, source, rows):
    """Blind guesses; and ones that learn least, so that every row is a search over many codes."""
    secret = board.random_code(source)
    blind = [board.random_code(source) for _ in range(rows)]
    slow = sorted(blind, key=lambda guess: (len(set(guess)), sorted(guess)))
    if board.duplicates:
        slow = [(row // 2 % board.colors,) * (board.pegs - 1) + (row % 2,) for row in range(rows)]
    return [[Clue(guess, score(secret, guess)) for guess in game] for game in (blind, slow)]


def classic_reviews():
    source, board = random.Random(2), Board()
    for name, play in (
        ("sensible", lambda: sensible_game(board, board.random_code(source), source)),
        ("blind", lambda: poor_games(board, source, 8)[0]),
    ):
        times, rows = [], []
        for clues in [tuple(play()) for _ in range(200)]:
            times.append(seconds(review_game, board, clues))
            rows += review_game(board, clues).rows
        exact = sum(row.exact for row in rows)
        print(
            f"{board}, 200 {name} games: {exact} of {len(rows)} rows exact;"
            f" median {statistics.median(times) * 1000:.0f} ms, slowest {max(times):.2f} s"
        )


def slowest():
    source, pages, hints = random.Random(3), [], []
    for board in HARDEST:
        for rows in (4, 6, 200):
            for clues in poor_games(board, source, rows):
                pages.append(
                    (seconds(review_game, board, tuple(clues), rows), f"{board}, {rows} rows")
                )
                for played in {1, rows // 2, rows - 1}:
                    spent = seconds(hint, board, tuple(clues[:played]), rows - played, True)
                    hints.append((spent, f"{board}, {played} of {rows} rows"))
    return [
        verdict(f"slowest {name}: {max(times)[0]:.2f} s ({max(times)[1]})", max(times)[0] < goal)
        for name, times, goal in (("review", pages, GOAL_PAGE), ("hint", hints, GOAL_HINT))
    ]


def techniques_apply():
    """At each position after a first guess and before the win."""
    source, board, positions, with_a_step, new = random.Random(4), Board(), 0, 0, 0
    for _ in range(GAMES):
        clues = tuple(sensible_game(board, board.random_code(source), source))
        for played in range(1, len(clues)):
            progress = follow(board, clues[:played])
            positions += 1
            with_a_step += bool(progress.links)
            new += bool(hint(board, clues[:played], None, False).links)
    print(
        f"{board}, {GAMES} sensible games, {positions} positions: the hint has steps in "
        f"{new / positions:.0%}, and has something known to show in {with_a_step / positions:.0%}"
    )


def down_to_one_code(board, source):
    """A sensible game that is not won before its rows leave one code."""
    while True:
        clues = tuple(sensible_game(board, board.random_code(source), source))[:-1]
        for played in range(len(clues) + 1):
            if len(remaining(board, clues[:played])) == 1:
                return clues[:played]


def ways_to_the_last_code():
    for board in (Board(), Board(4, 10, False)):
        source, steps, times = random.Random(5), [], []
        for clues in (down_to_one_code(board, source) for _ in range(EXPLAINED)):
            times.append(seconds(hint, board, clues, None, False))
            steps.append(len(hint(board, clues, None, False).links) or math.inf)
        reached = statistics.mean(map(math.isfinite, steps))
        median, most = statistics.median(steps), sorted(steps)[len(steps) * 9 // 10]
        claim = (
            f"{board}, {EXPLAINED} games: {reached:.1%} reach the code, in a median of {median} "
            f"steps and at most {most} for nine in ten; slowest {max(times):.2f} s"
        )
        yield verdict(
            claim, reached >= GOAL_REACHED and median <= GOAL_MEDIAN and most <= GOAL_MOST
        )


def puzzles():
    for difficulty, grade in GRADES.items():
        times, steps = [], []
        for seed in range(PUZZLES):
            start = time.process_time()
            puzzle = make_puzzle(difficulty, random.Random(seed))
            times.append(time.process_time() - start)
            steps.append(len(solve(grade.board, puzzle.clues)))
        claim = (
            f"{PUZZLES} {difficulty} puzzles: median {statistics.median(times) * 1000:.0f} ms, "
            f"slowest {max(times):.2f} s; {min(steps)} to {max(steps)} steps"
        )
        yield verdict(claim, max(times) < GOAL_PUZZLE)


def main():
    classic_reviews()
    techniques_apply()
    sys.exit(not all([*ways_to_the_last_code(), *slowest(), *puzzles()]))


if __name__ == "__main__":
    main()
