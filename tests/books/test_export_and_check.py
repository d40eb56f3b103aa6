import itertools
import json
import subprocess
import sys

import pytest

from bot.books.tally import tally
from bot.engine.board import BOARDS, Board
from bot.engine.code import Clue, from_letters, score
from bot.engine.solver.book import SHIPPED
from bot.engine.solver.book_format import Book, encode
from bot.engine.solver.codes import remaining
from bot.engine.solver.search import best_guess

CLASSIC = Board()
ONLY_CLASSIC = "--pegs 4 --colors 6 --duplicates"


def replay(board, tree, shelf):
    """Total and worst case of an export, by the plain scorer. Each move must be the bot's own."""
    secrets = itertools.product(range(board.colors), repeat=board.pegs)
    lengths = []

    def walk(node, secrets, clues):
        guess = from_letters(node["guess"])
        assert guess == (shelf.guess(board, clues) or best_guess(board, remaining(board, clues)))
        parts = {}
        for secret in secrets:
            parts.setdefault(score(secret, guess), []).append(secret)
        if parts.pop((board.pegs, 0), None):
            lengths.append(len(clues) + 1)
        assert set(node) == {"guess", "replies"}
        assert set(node["replies"]) == {f"{black},{white}" for black, white in parts}
        for feedback, part in parts.items():
            reply = node["replies"][f"{feedback.black},{feedback.white}"]
            walk(reply, part, [*clues, Clue(guess, feedback)])

    walk(tree, [code for code in secrets if board.duplicates or len(set(code)) == board.pegs], [])
    assert len(lengths) == board.size
    return sum(lengths), max(lengths)


@pytest.mark.parametrize(
    "board",
    [Board(2, 4), Board(3, 10), Board(5, 8), Board(4, 10, False), Board(6, 7, False)],
    ids=str,
)
def test_an_export_is_what_the_bot_plays_and_what_check_counts(run, board):
    rule = "--duplicates" if board.duplicates else "--no-duplicates"
    tree = json.loads(run(f"export --pegs {board.pegs} --colors {board.colors} {rule}").stdout)
    assert replay(board, tree, SHIPPED) == tally(SHIPPED.read(board))


def test_export_defaults_to_the_classic_board_and_its_published_optimum(run):
    assert replay(CLASSIC, json.loads(run("export").stdout), SHIPPED) == (5626, 5)


def test_check_passes_on_every_shipped_book(run):
    result = run("check")
    rows = result.stdout.splitlines()[1:]
    assert result.exit_code == 0
    assert len(rows) == len(BOARDS)
    assert rows[BOARDS.index(CLASSIC)].split() == ["4x6", "1296", "5626", "4.3410", "5"]


SPOIL = {
    "missing": lambda path: path.unlink(),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "incomplete": lambda path: path.write_bytes(encode(Book.of(CLASSIC, b"\0", b"\0", bytes(4)))),
}


@pytest.mark.parametrize("fault", SPOIL)
def test_without_a_whole_book_check_fails_and_both_show_the_live_search(run, shelf, fault):
    SPOIL[fault](shelf.path(CLASSIC))
    total, worst = replay(CLASSIC, json.loads(run("export", shelf).stdout), shelf)
    assert total > 5626

    result = run(f"check {ONLY_CLASSIC}", shelf)
    row = result.stdout.splitlines()[1].split()
    assert result.exit_code == 1
    assert (int(row[2]), int(row[4])) == (total, worst)


def test_check_does_not_play_out_a_large_board_that_has_no_book(run, shelf):
    result = run("check --pegs 6 --colors 10 --duplicates", shelf)
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1].split()[:5] == ["6x10", "1000000", "-", "-", "-"]


@pytest.mark.parametrize("command", ["build", "export", "check"])
@pytest.mark.parametrize("options", ["--pegs 7", "--pegs 6 --colors 4 --no-duplicates"])
def test_a_board_that_does_not_exist_is_a_usage_error(run, shelf, command, options):
    result = run(f"{command} {options}", shelf)
    assert result.exit_code == 2
    assert "pegs" in result.stderr


def without(module, *arguments):
    """Run the command in a Python where the module cannot be imported."""
    script = f"import sys; sys.modules[{module!r}] = None; from bot.books.cli import book; book()"
    command = [sys.executable, "-c", script, *arguments]
    root = SHIPPED.folder.parents[1]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


def test_only_build_needs_numba_and_says_so_in_one_line(tmp_path):
    assert without("numba", "check", "--pegs", "2").returncode == 0
    assert without("numba", "export").returncode == 0
    result = without("numba", "build", "--folder", str(tmp_path))
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "[books]" in line


def test_loading_the_commands_does_not_load_numba():
    assert "export" in without("numba", "--help").stdout
