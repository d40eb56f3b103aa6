"""Three years of a server with 50,000 ranked members: python -m benchmarks.seasons"""

import itertools
import logging
import shutil
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from bot.engine.daily import DAY, day_of
from bot.engine.standings import Period
from bot.store.files import sqlite3
from bot.store.opening import open_database
from tests.support.loopback.server import SERVERS
from tests.support.loopback.stage import staged

from . import running
from .million import copy

GAMES, MEMBERS, DAYS, TURNS = 1_000_000, 50_000, 3 * 365, 8
GOAL, LONGEST_SILENCE = 10, 30  # a ratio, and seconds
LADDERS = ("daily", "solo", "duels")
RELEASED = Path(__file__).parent.parent / "tests/releases/1.1.0/games.db"


def age(path):
    """Fill a database of 1.1.0 with copies of its finished solo game and daily, and their weeks."""
    with closing(sqlite3.connect(shutil.copy(RELEASED, path))) as db, db:
        db.executescript(f"""
            PRAGMA synchronous = OFF;
            PRAGMA cache_size = -500000;
            CREATE TEMP TABLE copies AS
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {GAMES})
                SELECT n, 1 + n % {MEMBERS} AS who, {time.time()} - {DAYS * DAY / GAMES} * n AS at,
                    (SELECT min(id) FROM games WHERE mode = iif(n % 3, 'solo', 'daily')) AS old
                FROM up;
        """)
        games, day = "copies JOIN games AS model ON model.id = old", f"CAST(at / {DAY} AS INTEGER)"
        placed = {"server": str(SERVERS[0]), "moved_at": "at", "day": f"iif(day, {day}, NULL)"}
        copy(db, "games", games, id="n", owner="who", slot="who", **placed)
        copy(db, "moves", "copies JOIN moves AS model ON game = old AND seq <= 4", game="n")
        tallies = "copies JOIN tallies AS model ON ladder = iif(n % 3, 'solo', 'daily')"
        week = f"iif(period, ({day} + 3) / 7, 0)"
        copy(db, "tallies", tallies, server=str(SERVERS[0]), player="who", period=week)


def upgrade(path):
    """Returns when each line was logged, from the start to the end."""
    times, handler = [time.perf_counter()], logging.Handler()
    handler.emit = lambda _: times.append(time.perf_counter())
    log = logging.getLogger("bot.store")
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    open_database(path).close()
    return [*times, time.perf_counter()]


def rank_everyone(stage, last):
    """On every table. Finding the place of the last member means counting all the others."""
    for ladder, period in itertools.product(LADDERS, Period):
        stage.sql(
            f"""WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {MEMBERS})
            REPLACE INTO tallies SELECT
                ?1, ?2, ?3, iif(n = 1, ?4, n), 20, 20, 0, 0, 0, 0, '[[4, 20]]',
                2, n / 1000.0, 20, 20 * n / 1000, 20 FROM up
            """,
            *(SERVERS[0], ladder, period.on(day_of(time.time())), last),
        )


async def answer_times(stage, viewer, database):
    """By table. Each turn has a fresh process, whose limit on a player's pace starts anew."""
    bot, times = await stage.start(MASTERMIND_DB=database), {}
    await viewer.run("help")
    for kind, period in itertools.product(LADDERS, Period):
        started = time.perf_counter()
        await viewer.run("leaderboard", kind=kind, period=period.value)
        times[kind, period.value] = time.perf_counter() - started
    await bot.stop()
    return times


async def seasons(folder):
    async with staged(folder, strict=False) as stage:
        age(stage.database)
        times = upgrade(stage.database)
        silence = max(later - earlier for earlier, later in itertools.pairwise(times))
        ((games,),) = stage.sql("SELECT count(*) FROM games")
        yield (
            f"upgrading {games:,} games took {times[-1] - times[0]:.0f} s, in which the log had "
            f"{len(times) - 2} lines and was silent for at most {silence:.0f} s",
            games >= GAMES and silence <= LONGEST_SILENCE,
        )
        viewer, full, empty = stage.player(), [], []
        rank_everyone(stage, viewer.id)
        for _ in range(TURNS):
            full.append(await answer_times(stage, viewer, stage.database))
            empty.append(await answer_times(stage, viewer, folder / "empty.db"))
        slow, fast = (
            {table: 1000 * median(turn[table] for turn in turns) for table in turns[0]}
            for turns in (full, empty)
        )
        worst = max(slow, key=lambda table: slow[table] / fast[table])
        ratio = slow[worst] / fast[worst]
        yield (
            f"the slowest leaderboard, {worst}: {slow[worst]:.1f} ms against "
            f"{fast[worst]:.1f} ms when empty, ratio {ratio:.1f}",
            ratio <= GOAL,
        )


if __name__ == "__main__":
    running.main(seasons)
