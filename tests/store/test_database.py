import asyncio
from contextlib import closing
from dataclasses import replace

import pytest

from bot.engine.board import Board
from bot.engine.game import Game
from bot.engine.modes import SOLO, Mode
from bot.engine.settings import Wish
from bot.store.database import Database, NotSaved
from bot.store.files import sqlite3

GAME = Game(Wish().settings(Board()), owner=1, secret=(0, 1, 2, 3), channel=5)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "new folder" / "games?#.db")) as database:
        yield database


async def test_a_failing_job_is_undone_without_harming_those_committed_with_it(database):
    def add_then_fail(store):
        store.games.add(replace(GAME, owner=2))
        raise LookupError

    first, failed, last = await asyncio.gather(
        database.run(lambda store: store.games.add(GAME), writes=True),
        database.run(add_then_fail, writes=True),
        database.run(lambda store: store.games.add(replace(GAME, owner=3)), writes=True),
        return_exceptions=True,
    )
    assert isinstance(failed, LookupError)
    stored = await database.run(
        lambda store: [store.games.running(5, player) for player in (1, 2, 3)], writes=False
    )
    assert stored == [[first], [], [last]]


async def test_nothing_is_called_saved_once_the_file_is_deleted(database, tmp_path):
    (tmp_path / "new folder" / "games?#.db").unlink()
    with pytest.raises(NotSaved):
        await database.run(lambda store: store.games.add(GAME), writes=True)
    assert "deleted" in str(database.unusable.result(0))


async def test_a_job_that_only_reads_cannot_write(database):
    with pytest.raises(NotSaved):
        await database.run(lambda store: store.games.add(GAME), writes=False)
    assert await database.run(lambda store: store.games.running(5, 1), writes=False) == []


async def test_the_schema_itself_keeps_one_game_per_slot_and_one_move_per_turn(database):
    game = await database.run(lambda store: store.games.add(GAME), writes=True)
    with pytest.raises(sqlite3.IntegrityError):
        await database.run(lambda store: store.games.add(GAME), writes=True)

    def play(store):
        store.games.save(game, game.play((0, 0, 0, 0), 1))

    await database.run(play, writes=True)
    with pytest.raises(sqlite3.IntegrityError):
        await database.run(play, writes=True)


async def test_a_query_that_sqlite_cannot_run_fails_its_own_job_alone(database):
    def add_then_misspell(store):
        store.games.add(replace(GAME, owner=2))
        store.games.db.execute("SELECT * FROM no_such_table")

    failed, added = await asyncio.gather(
        database.run(add_then_misspell, writes=True),
        database.run(lambda store: store.games.add(GAME), writes=True),
        return_exceptions=True,
    )
    assert isinstance(failed, sqlite3.OperationalError)
    stored = await database.run(
        lambda store: [store.games.running(5, player) for player in (1, 2)], writes=False
    )
    assert stored == [[added], []]


async def test_a_mode_that_the_schema_never_heard_of_still_keeps_to_its_slot(database):
    def add(mode):
        game = replace(GAME, settings=Wish(mode).settings(Board()))
        return database.run(lambda store: store.games.add(game), writes=True)

    await add(Mode("novel"))
    await add(Mode("aside", slot="another"))
    for _ in range(2):
        await add(Mode("roaming", slot=None))
    with pytest.raises(sqlite3.IntegrityError):
        await add(SOLO)
