import functools
import itertools
import lzma

import pytest

from bot.books.build import Order, build_books, keep_better
from bot.books.efforts import EXHAUSTIVE, Effort, effort_for, worst_for
from bot.books.tally import tally
from bot.engine.board import BOARDS, Board
from bot.engine.code import score
from bot.engine.solver.book import SHIPPED, Shelf
from bot.engine.solver.book_format import Book, encode

# Compiling takes most of this file's time, so one worker should run all of it.
pytestmark = pytest.mark.xdist_group("builder")

CLASSIC = Board()
HASTY = Effort("RRGG", width=1)


def build(board, worst, effort=EXHAUSTIVE, threads=2):
    [(_, book)] = build_books([Order(board, worst, effort)], threads, lambda *_: None)
    return book


def contents(book):
    """Unpacked, because versions of xz may pack the same bytes differently."""
    return lzma.decompress(encode(book))


def brute_force(board, worst):
    """The lowest total, by trying every guess everywhere: no bounds, symmetry or packing."""
    codes = itertools.product(range(board.colors), repeat=board.pegs)
    codes = tuple(code for code in codes if board.duplicates or len(set(code)) == board.pegs)
    scores = {(secret, guess): score(secret, guess) for secret in codes for guess in codes}

    def split(secrets, guess):
        parts = {}
        for secret in secrets:
            if secret != guess:
                parts.setdefault(scores[secret, guess], []).append(secret)
        return frozenset(map(tuple, parts.values()))

    @functools.cache
    def splits(secrets):
        return {split(secrets, guess) for guess in codes}

    @functools.cache
    def total(secrets, left):
        if left == 1:
            return 1 if len(secrets) == 1 else float("inf")
        totals = (sum(total(part, left - 1) for part in parts) for parts in splits(secrets))
        return len(secrets) + min(totals)

    return total(codes, worst)


@pytest.mark.parametrize(
    ("board", "worst"),
    [
        *itertools.product([Board(2, 6), Board(2, 7, False), Board(4, 4, False)], [4, 5]),
        *itertools.product([Board(3, 4), Board(3, 5, False)], [3, 4]),
    ],
    ids=str,
)
def test_the_exhaustive_search_agrees_with_brute_force(board, worst):
    book = build(board, worst)
    assert (tally(book).total if book else float("inf")) == brute_force(board, worst)


def test_the_classic_board_gives_koyama_and_lais_totals():
    assert tally(build(CLASSIC, worst=6)) == (5625, 6)
    assert tally(build(CLASSIC, worst=5)) == (5626, 5)
    assert build(CLASSIC, worst=4) is None


def test_every_small_shipped_book_is_what_the_builder_makes():
    boards = [board for board in BOARDS if board.size <= 1300]
    orders = [Order(board, worst_for(board), effort_for(board)) for board in boards]
    for order, book in build_books(orders, 2, lambda *_: None):
        assert contents(book) == contents(SHIPPED.read(order.board)), order.board


@pytest.mark.parametrize(
    ("board", "opening"), [(Board(5, 6), "RRGGY"), (Board(5, 8, False), "RGYBP")], ids=str
)
def test_a_climbing_search_comes_close_and_is_the_same_on_any_number_of_threads(board, opening):
    effort = Effort(opening, width=2, scan=10)
    book = build(board, 7, effort, threads=1)
    assert contents(book) == contents(build(board, 7, effort, threads=4))
    total, worst = tally(book)
    assert worst <= 7
    assert total < tally(SHIPPED.read(board)).total * 1.02


def test_a_narrow_search_backtracks_to_keep_the_worst_case():
    assert tally(build(CLASSIC, 9, Effort("RRGY", width=1))).worst == 6
    assert tally(build(CLASSIC, 5, Effort("RRGY", width=1))).worst == 5


def test_an_opening_that_cannot_keep_the_worst_case_gives_no_book():
    assert build(CLASSIC, 5, Effort("RRRR")) is None


def test_progress_counts_the_secrets_as_they_are_done():
    done = []
    list(build_books([Order(CLASSIC, 6, HASTY)], 2, lambda _, secrets: done.append(secrets)))
    assert len(done) > 1
    assert 0.99 * CLASSIC.size < sum(done) < CLASSIC.size


def test_a_worse_book_does_not_replace_a_better_one(shelf):
    assert keep_better(shelf, build(CLASSIC, 5, HASTY), worst=5) == ((5626, 5), False)
    assert tally(shelf.read(CLASSIC)) == (5626, 5)


def test_a_lower_total_wins_only_within_the_worst_case(shelf):
    longer = build(CLASSIC, worst=6)
    assert keep_better(shelf, longer, worst=5) == ((5626, 5), False)
    assert keep_better(shelf, longer, worst=6) == ((5625, 6), True)
    assert tally(shelf.read(CLASSIC)) == (5625, 6)
    assert keep_better(shelf, SHIPPED.read(CLASSIC), worst=5) == ((5626, 5), True)


@pytest.mark.parametrize(
    "old", [b"junk", encode(Book.of(CLASSIC, b"\0", b"\0", bytes(4)))], ids=len
)
def test_any_book_replaces_a_damaged_or_incomplete_one(shelf, old):
    shelf.path(CLASSIC).write_bytes(old)
    book = build(CLASSIC, 6, HASTY)
    assert keep_better(shelf, book, worst=6) == (tally(book), True)
    assert contents(shelf.read(CLASSIC)) == contents(book)


def test_the_command_writes_books_that_pass_check_and_keeps_them_the_second_time(run, tmp_path):
    shelf = Shelf(tmp_path / "new")
    first, second = run("build --pegs 3 --colors 5", shelf), run("build --pegs 3 --colors 5", shelf)
    assert (first.stdout.count("written"), second.stdout.count("kept")) == (2, 2)
    assert {path.name for path in shelf.folder.iterdir()} == {"3x5.book", "3x5-no-duplicates.book"}
    assert run("check --pegs 3 --colors 5", shelf).exit_code == 0


def test_a_folder_that_cannot_be_written_is_reported(run, tmp_path):
    (tmp_path / "file").touch()
    result = run("build --pegs 2 --colors 4", Shelf(tmp_path / "file" / "books"))
    assert result.exit_code == 1
    assert "Cannot write" in result.stderr
