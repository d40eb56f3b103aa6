"""The solver's speed, strength and memory, beside two solvers from PyPI.

docs/solver.md has the install command and the results. Exits non-zero if a goal is missed.
"""

import copy
import os
import random
import resource
import statistics
import sys
import time

from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, score
from bot.engine.solver.book import SHIPPED, book_guess
from bot.engine.solver.codes import all_codes
from bot.engine.solver.levels import Level, next_guess

GAMES = {Board(4, 6): 1296, Board(5, 8): 500, Board(6, 9): 400}
SECONDS_EACH = 90  # a slow player stops early, after the first of the secrets
RACED = (Board(5, 8), Board(6, 9))  # where the goal for speed applies
OFF_BOOK_GAMES = 200

GOAL_SPEEDUP = 10
GOAL_P99_MS = 150
GOAL_MEMORY_MB = 100


# A player is a generator of guesses that is sent each guess's feedback. Whatever it does before
# its first, empty yield is set-up and is not timed.


def ours(board, level=Level.PERFECT, clues=()):
    clues = list(clues)
    yield
    while True:
        guess = next_guess(board, clues, level).code
        clues.append(Clue(guess, (yield guess)))


def mastermind_ai(board):
    from mastermind.jvm import ConvertCode, MastermindSession

    session = MastermindSession(board.colors, board.pegs)
    yield
    while True:
        index = session.suggestGuess()
        digits = str(ConvertCode.toCode(board.colors, board.pegs, index))
        black, white = yield tuple(int(digit) - 1 for digit in digits)
        session.recordGuess(index, black * 10 + white)


_fresh_games = {}


def pymastermind(board):
    """With its default algorithm: its minimax scores every pair of codes in pure Python."""
    from pymastermind import Game

    if board not in _fresh_games:
        _fresh_games[board] = Game(board.pegs, list(range(board.colors)))
    game = copy.copy(_fresh_games[board])
    game.states = []
    yield
    while True:
        game.new_guess((yield tuple(game.guess)))


def play(player, secret):
    """The milliseconds that each move took, digesting the previous feedback included."""
    next(player)
    moves, guess, feedback = [], None, None
    while guess != secret:
        start = time.perf_counter()
        guess = player.send(feedback)
        moves.append((time.perf_counter() - start) * 1000)
        feedback = score(secret, guess)
    return moves


def play_off_book(board, level, source):
    """A game that opens with a random guess, as when the bot takes over from a person."""
    secret = opening = board.random_code(source)
    while opening == secret:
        opening = board.random_code(source)
    return play(ours(board, level, [Clue(opening, score(secret, opening))]), secret)


def verdict(claim, met):
    print(f"{'met   ' if met else 'MISSED'}  {claim}")
    return met


def peak_mb():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def memory():
    """Must run first: it reads the growth of this process's peak."""
    source, before = random.Random(1), peak_mb()
    # The second round has every book loaded, and ends with the largest boards in the cache.
    for board in [*BOARDS, *sorted(BOARDS, key=lambda board: board.size)]:
        for level in Level:
            play(ours(board, level), board.random_code(source))
        play_off_book(board, Level.PERFECT, source)
    added = peak_mb() - before
    claim = f"{added:.0f} MB added at the peak, with all {len(BOARDS)} boards in use"
    return [verdict(claim, added < GOAL_MEMORY_MB)]


def lookups():
    """The book alone, without the count of codes left that `next_guess` adds."""

    def reader(board):
        clues = []
        yield
        while True:
            guess = book_guess(board, clues)
            clues.append(Clue(guess, (yield guess)))

    source = random.Random(4)
    for board in (Board(4, 6), Board(6, 10)):
        start = time.perf_counter()
        SHIPPED.read(board)
        load = (time.perf_counter() - start) * 1000
        moves = [ms for _ in range(500) for ms in play(reader(board), board.random_code(source))]
        mean, p99 = statistics.mean(moves), statistics.quantiles(moves, n=100)[-1]
        print(f"{board} book: load {load:.1f} ms; look-up mean {mean:.3f} ms, p99 {p99:.3f} ms")


def off_book():
    board, source = Board(6, 10), random.Random(2)
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, {min(cores)})
    results = []
    for level in (Level.PERFECT, Level.KNUTH):
        moves = [ms for _ in range(OFF_BOOK_GAMES) for ms in play_off_book(board, level, source)]
        mean, p99 = statistics.mean(moves), statistics.quantiles(moves, n=100)[-1]
        claim = f"{board} off the book, {level}: mean {mean:.0f} ms, p99 {p99:.0f} ms"
        results.append(verdict(f"{claim} over {len(moves)} moves", p99 <= GOAL_P99_MS))
    if cores:
        os.sched_setaffinity(0, cores)
    return results


def race(board):
    codes = all_codes(board)
    secrets = [codes.code(n) for n in random.Random(3).sample(range(board.size), GAMES[board])]
    print(f"\n{board}, the same secrets in the same order; ± is the standard error")
    guesses, ms = {}, {}
    for player in (ours, mastermind_ai, pymastermind):
        for secret in secrets[:3]:  # to load the book, and to let the JVM compile
            play(player(board), secret)
        deadline = time.monotonic() + SECONDS_EACH
        games = [play(player(board), secret) for secret in secrets if time.monotonic() < deadline]
        lengths = [len(game) for game in games]
        guesses[player] = statistics.mean(lengths)
        ms[player] = sum(map(sum, games)) / sum(lengths)
        error = statistics.stdev(lengths) / len(games) ** 0.5
        print(
            f"  {player.__name__:<14} {len(games):>4} games,"
            f" {guesses[player]:.3f} ± {error:.3f} guesses, worst {max(lengths):>2},"
            f" {ms[player]:8.3f} ms a move, {ms[player] / ms[ours]:6.1f} x ours",
            flush=True,
        )
    our_guesses, our_ms = guesses.pop(ours), ms.pop(ours)
    results = [verdict("fewer guesses than both", our_guesses < min(guesses.values()))]
    if board in RACED:
        speedup = min(ms.values()) / our_ms
        claim = f"{speedup:.0f} times as fast as the faster peer"
        results.append(verdict(claim, speedup >= GOAL_SPEEDUP))
    return results


def main():
    random.seed(0)  # pymastermind and the casual level draw from it
    results = memory() + off_book()
    lookups()
    for board in GAMES:
        results += race(board)
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
