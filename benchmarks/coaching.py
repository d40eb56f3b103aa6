"""Times hints, reviews, reasons and puzzles, and 6x10 reviews beside those of release 1.0.0.

Run from a git checkout: python -m benchmarks.coaching. Exits non-zero if a goal is missed.
All times are this process's CPU time.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bot.engine.board import Board
from bot.engine.hints import STEPS, hint
from bot.engine.review import review
from bot.engine.scoring import Clue, score
from bot.engine.solver.codes import all_codes

RELEASE = "f5ffdc5"
LARGEST = Board(6, 10)
# The largest, and those at the limits of the exact search and of the search for the best chance.
HARDEST = [LARGEST, Board(5, 8), Board(4, 7), Board(), Board(3, 10), Board(5, 4)]
HARDEST += [Board(6, 10, False), Board(6, 6, False)]
RACERS = 40
PUZZLES = 200

GOAL_RATIO = 0.5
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


def race_reviews():
    """The first page of each racer's review. This alone must also run on the release."""
    source = random.Random(1)
    secret = LARGEST.random_code(source)
    games = [sensible_game(LARGEST, secret, source) for _ in range(RACERS)]
    return sum(seconds(review, LARGEST, clues, 0) for clues in games)


def against_release():
    def timed(folder):
        program = f"from runpy import run_path; print(run_path({__file__!r})['race_reviews']())"
        return float(subprocess.check_output([sys.executable, "-c", program], cwd=folder))

    root = Path(__file__).parent.parent
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", RELEASE, "bot", "data"], cwd=root)
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        old, new = timed(folder), timed(root)
    claim = f"{RACERS} reviews of {LARGEST}: {new:.2f} s against {old:.2f} s, {new / old:.2f} of it"
    return [verdict(claim, new / old < GOAL_RATIO)]


def classic_reviews():
    source, board = random.Random(2), Board()
    for name, play in (
        ("sensible", lambda: sensible_game(board, board.random_code(source), source)),
        ("blind", lambda: poor_games(board, source, 8)[0]),
    ):
        times, rows = [], []
        for clues in [play() for _ in range(200)]:
            times.append(seconds(review, board, clues, 0))
            rows += review(board, clues, 0)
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
                pages.append((seconds(review, board, clues, 0, rows), f"{board}, {rows} rows"))
                for played in {1, rows // 2, rows - 1}:
                    spent = seconds(hint, board, clues[:played], STEPS, rows - played)
                    hints.append((spent, f"{board}, {played} of {rows} rows"))
    return [
        verdict(f"slowest {name}: {max(times)[0]:.2f} s ({max(times)[1]})", max(times)[0] < goal)
        for name, times, goal in (("review", pages, GOAL_PAGE), ("hint", hints, GOAL_HINT))
    ]


def puzzles():
    # Imported here, since the release has neither.
    from bot.engine.puzzles import GRADES, make_puzzle
    from bot.engine.reasons import reasons

    for difficulty, (board, combined) in GRADES.items():
        times, graded, steps = [], 0, []
        for seed in range(PUZZLES):
            start = time.process_time()
            puzzle = make_puzzle(difficulty, random.Random(seed))
            times.append(time.process_time() - start)
            solution = reasons(board, puzzle.clues)
            graded += max(len(reason.rows) for reason in solution) == combined
            steps.append(len(solution))
        claim = (
            f"{difficulty} puzzles: median {statistics.median(times) * 1000:.0f} ms, slowest"
            f" {max(times):.2f} s; {graded} of {PUZZLES} on grade;"
            f" median {statistics.median(steps):.0f} steps"
        )
        yield verdict(claim, max(times) < GOAL_PUZZLE)


def main():
    classic_reviews()
    sys.exit(not all([*against_release(), *slowest(), *puzzles()]))


if __name__ == "__main__":
    main()
