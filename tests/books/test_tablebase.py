import logging
import random
from functools import cache

import pytest

from bot.engine.board import CLASSIC, Board
from bot.engine.code import Clue, score
from bot.engine.solver import optimum
from bot.engine.solver.book import SHIPPED
from bot.engine.solver.codes import all_codes, remaining
from bot.engine.solver.optimum import SHAPED, Optimum
from bot.engine.solver.tablebase import FILE, encode, read, shape_of, tablebase
from tests.support.reasoning import fitting


def random_position(board, source, rows):
    secret, *guesses = (board.random_code(source) for _ in range(rows + 1))
    return [Clue(guess, score(secret, guess)) for guess in guesses]


@pytest.mark.parametrize("board", [Board(3, 4), Board(2, 6), Board(4, 4, False)], ids=str)
def test_the_search_agrees_with_trying_everything(board, monkeypatch):
    monkeypatch.setattr(optimum, "MEMO", 20)
    codes, scored = fitting(board, []), cache(score)

    @cache
    def total(secrets):
        totals = []
        for guess in codes:
            parts = {}
            for secret in secrets:
                if secret != guess:
                    parts.setdefault(scored(secret, guess), []).append(secret)
            if list(secrets) not in parts.values():
                totals.append(len(secrets) + sum(total(tuple(part)) for part in parts.values()))
        return min(totals)

    source = random.Random(1)
    for _ in range(10):
        clues = random_position(board, source, 1)
        best = Optimum(board, {}).best(remaining(board, clues))
        assert best.total == total(tuple(fitting(board, clues)))


def test_the_command_writes_the_file(run, shelf, monkeypatch):
    monkeypatch.setattr("bot.engine.board.CLASSIC", Board(4, 4))  # 4x6 takes a minute
    assert run("tablebase", shelf).exit_code == 0
    assert max(read(shelf.folder / FILE).values()).total == 905


def test_the_shipped_positions_agree_with_a_fresh_search():
    source, checked = random.Random(4), 0
    while checked < 15:
        secrets = remaining(CLASSIC, random_position(CLASSIC, source, 2))
        if SHAPED <= len(secrets) <= 60:
            shape = shape_of(CLASSIC, secrets.colors(CLASSIC.pegs))
            total, guess = tablebase(CLASSIC)[shape.key]
            fresh = Optimum(CLASSIC, {})
            assert total == fresh.best(secrets).total
            assert total == fresh.total_after(secrets, shape.real(guess))
            checked += 1
    assert Optimum(CLASSIC, tablebase(CLASSIC)).best(all_codes(CLASSIC)).total == 5625


def test_the_file_reads_back_and_a_damaged_one_is_passed_over(tmp_path, caplog):
    path, shipped = tmp_path / FILE, read(SHIPPED.folder / FILE)
    path.write_bytes(encode(shipped))
    assert read(path) == shipped != {}
    path.write_bytes(path.read_bytes()[:-40])
    with caplog.at_level(logging.WARNING):
        assert read(path) == {}
    assert "tablebase" in caplog.text
