"""`mastermind book`: build, export and check the strategy books.

Each command imports what it needs when it runs, so that every other command starts quickly.
"""

import importlib.util
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..engine.board import BOARDS, COLORS, PEGS, Board
from ..engine.refusals import BadSettings

if TYPE_CHECKING:
    from ..engine.solver.book import Shelf
    from .tally import Tally

# Without a book, `check` plays the live search on boards up to this size: seconds, not hours.
LIVE_CHECK_SIZE = 5_000


def _board_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--pegs", type=click.IntRange(PEGS[0], PEGS[-1]), help="Pegs in a code."),
        click.option("--colors", type=click.IntRange(COLORS[0], COLORS[-1]), help="Colors."),
        click.option("--duplicates/--no-duplicates", default=None, help="May a color repeat?"),
        click.option(
            "--folder",
            type=click.Path(file_okay=False, path_type=Path),
            help="Use the books in this folder instead of the bot's own.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.group()
def book() -> None:
    """Build, export and check the strategy books."""


@book.command()
@_board_options
@click.option("--threads", type=click.IntRange(min=1), help="Default: one for each core.")
def build(
    pegs: int | None,
    colors: int | None,
    duplicates: bool | None,
    folder: Path | None,
    threads: int | None,
) -> None:
    """Rebuild every book, or those that match the options. The better of old and new is kept."""
    boards = _matching(pegs, colors, duplicates)
    if importlib.util.find_spec("numba") is None:
        raise click.ClickException("Building books needs Numba: pip install '.[books]'")
    from rich.progress import Progress

    from .build import Order, build_books, keep_better
    from .efforts import effort_for, worst_for

    shelf = _shelf(folder)
    orders = [Order(board, worst_for(board), effort_for(board)) for board in boards]
    with Progress(transient=True) as progress:
        bar = progress.add_task("Searching", total=len(orders))

        def advance(board: Board, secrets: int) -> None:
            progress.update(bar, advance=secrets / board.size, description=str(board))

        for order, built in build_books(orders, threads or os.cpu_count() or 1, advance):
            if built is None:
                raise click.ClickException(f"{order.board}: no strategy within {order.worst}.")
            try:
                result, is_new = keep_better(shelf, built, order.worst)
            except OSError as error:
                raise click.ClickException(f"Cannot write the book: {error}") from error
            note = "written" if is_new else "kept: the new one is no better"
            progress.console.out(_row(order.board, result, note), highlight=False)


@book.command()
@_board_options
def export(
    pegs: int | None, colors: int | None, duplicates: bool | None, folder: Path | None
) -> None:
    """Print the tree that the bot plays on one board (default: 4x6), as JSON."""
    from .tally import played_tree

    classic = Board()
    try:
        board = Board(pegs or classic.pegs, colors or classic.colors, duplicates is not False)
    except BadSettings as error:
        raise click.UsageError(str(error)) from error
    click.echo(json.dumps(played_tree(board, _shelf(folder).get(board))))


@book.command()
@_board_options
def check(
    pegs: int | None, colors: int | None, duplicates: bool | None, folder: Path | None
) -> None:
    """Play every secret through every book, or those that match the options."""
    from ..engine.solver.book_format import DamagedBook
    from .tally import played_tree, tally, tally_tree

    boards, shelf, unusable = _matching(pegs, colors, duplicates), _shelf(folder), 0
    click.echo(f"{'board':<18} {'codes':>9} {'total':>9} {'mean':>7} {'worst':>5}")
    for board in boards:
        found = None
        try:
            found = shelf.read(board)
            click.echo(_row(board, tally(found)))
        except (OSError, DamagedBook) as error:
            unusable += 1
            small = board.size <= LIVE_CHECK_SIZE
            live = tally_tree(board, played_tree(board, found)) if small else None
            click.echo(_row(board, live, f"live search; the book is unusable: {error}"))
    if unusable:
        raise click.ClickException(f"Missing, damaged or incomplete books: {unusable}.")


@book.command()
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Write it in this folder instead of beside the bot's own books.",
)
def tablebase(folder: Path | None) -> None:
    """Rebuild the solved 4x6 positions that make a review exact."""
    from rich.progress import track

    from ..engine.board import CLASSIC
    from ..engine.solver.tablebase import FILE, encode
    from .tablebase import large_positions, solve

    solved = solve(CLASSIC, track(large_positions(CLASSIC), "Solving", transient=True))
    path = _shelf(folder).folder / FILE
    try:
        path.write_bytes(encode(solved))
    except OSError as error:
        raise click.ClickException(f"Cannot write the tablebase: {error}") from error
    click.echo(f"{len(solved):,} positions written to {path}")


def _matching(pegs: int | None, colors: int | None, duplicates: bool | None) -> list[Board]:
    boards = [
        board
        for board in BOARDS
        if pegs in (None, board.pegs)
        and colors in (None, board.colors)
        and duplicates in (None, board.duplicates)
    ]
    if not boards:
        raise click.UsageError("Without duplicates, a board needs as many colors as pegs.")
    return boards


def _shelf(folder: Path | None) -> "Shelf":
    from ..engine.solver.book import SHIPPED, Shelf

    return Shelf(folder) if folder else SHIPPED


def _row(board: Board, result: "Tally | None", note: str = "") -> str:
    total, mean, worst = "-", "-", "-"
    if result:
        total, mean, worst = (
            str(result.total),
            f"{result.total / board.size:.4f}",
            str(result.worst),
        )
    return f"{board!s:<18} {board.size:>9} {total:>9} {mean:>7} {worst:>5}  {note}".rstrip()
