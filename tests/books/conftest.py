import shutil

import pytest
from click.testing import CliRunner

from bot.books.cli import book
from bot.engine.board import Board
from bot.engine.solver.book import SHIPPED, Shelf


@pytest.fixture
def shelf(tmp_path):
    """A shelf that may be spoiled, with a copy of the classic board's book."""
    shutil.copy(SHIPPED.path(Board()), tmp_path)
    return Shelf(tmp_path)


@pytest.fixture
def run():
    """Runs `mastermind book`, on the shipped books unless it is given a shelf."""

    def run(command, shelf=None):
        folder = ["--folder", str(shelf.folder)] if shelf else []
        return CliRunner().invoke(book, [*command.split(), *folder], catch_exceptions=False)

    return run
