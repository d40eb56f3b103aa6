"""Runs the search on every core, and writes each book that is better than the one before."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

import numpy as np

from ..engine.board import Board
from ..engine.code import from_letters
from ..engine.solver.book import Shelf
from ..engine.solver.book_format import OBVIOUS, Book, DamagedBook, encode
from ..engine.solver.codes import PLACE_BITS, all_codes, pack
from .efforts import Effort
from .packed import Ints
from .position import Position, Rules, part
from .search import best_tree
from .symmetry import surviving
from .tally import Tally, tally


class Order(NamedTuple):
    """A book to build."""

    board: Board
    worst: int  # no game may take more guesses
    effort: Effort


class Job(NamedTuple):
    """A subtree that is searched on its own, so the order of jobs cannot change a book."""

    rules: Rules
    position: Position
    depth: int
    answer: int


def build_books(
    orders: Sequence[Order], threads: int, on_progress: Callable[[Board, int], None]
) -> Iterator[tuple[Order, Book | None]]:
    """Each order's book, or None if no strategy was found within its worst case.

    `on_progress` is called, from any thread, with the number of secrets in each finished job.
    """

    def run(order: Order, job: Job) -> Ints:
        nodes = best_tree(job.rules, job.position, job.depth, job.answer)
        on_progress(order.board, job.position.secrets.shape[1])
        return nodes

    plans = [(order, *_plan(order)) for order in orders]
    # Unlike an executor's, this pool's threads do not hold up Ctrl-C until a search ends.
    with ThreadPool(threads) as pool:
        work = [(order, job) for order, _, jobs in plans for job in jobs]
        done = pool.imap(lambda item: run(*item), work)
        for order, opening, jobs in plans:
            subtrees = list(islice(done, len(jobs)))
            if all(map(len, subtrees)):
                yield order, _book(order.board, np.concatenate([*opening, *subtrees]))
            else:
                yield order, None


def _plan(order: Order) -> tuple[list[Ints], list[Job]]:
    """The opening's node, if the opening is given, and the jobs that find all other nodes."""
    board, worst, effort = order
    rules, first = Rules.of(board, effort), Position.first(board, worst)
    if effort.opening is None:
        return [], [Job(rules, first, depth=0, answer=0)]
    opening = from_letters(effort.opening)
    guess, _ = pack(opening)
    symmetries = surviving(first.symmetries, guess)
    jobs = []
    for answer, size in enumerate(all_codes(board).parts(opening).tolist()):
        if size > OBVIOUS:
            secrets = part(first.secrets, guess, answer, size)
            jobs.append(Job(rules, Position(secrets, symmetries, worst - 1, first.fan), 1, answer))
    return [np.array([[0, 0, len(jobs), guess]])], jobs


def _book(board: Board, nodes: Ints) -> Book:
    """Turn the search's nodes, which come depth first, into a book, which goes level by level."""
    _, answers, branches, guesses = nodes[np.argsort(nodes[:, 0], kind="stable")].T
    slots = guesses[:, None] >> np.arange(board.pegs) * PLACE_BITS & ((1 << PLACE_BITS) - 1)
    columns = answers, branches, np.bitwise_count(slots - 1)
    return Book.of(board, *(column.astype(np.uint8).tobytes() for column in columns))


def keep_better(shelf: Shelf, book: Book, worst: int) -> tuple[Tally, bool]:
    """Write the book unless one as good exists. Returns the kept one's tally, and if it is new."""

    def rank(result: Tally) -> tuple[int, int, int]:
        return max(result.worst, worst), result.total, result.worst

    new = tally(book)
    try:
        old = tally(shelf.read(book.board))
    except (OSError, DamagedBook):
        old = None
    if old is not None and rank(old) <= rank(new):
        return old, False
    path = shelf.path(book.board)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place, so that a running bot never reads half a book.
    draft = path.with_suffix(".draft")
    draft.write_bytes(encode(book))
    draft.replace(path)
    return new, True
