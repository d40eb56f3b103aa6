"""Latency with a million stored games against an empty database: python -m benchmarks.million"""

import time
from contextlib import closing
from statistics import median

from bot.store.files import sqlite3
from tests.support.loopback.stage import staged

from . import running
from .traffic import IDS, IN_FLIGHT, measure, mixed, ranked, typed

GAMES, PLAYERS, ROUNDS = 1_000_000, 100_000, 5
# What is played, for how many interactions, and the highest ratio allowed. An empty database has
# next to nobody to rank, so standings get more room; reading old games would take far more still.
LOADS = (("moves", mixed(), 5000, 1.5), ("stats and leaderboard", [ranked], 500, 10))


def copy(db, table, source, **changed):
    """Insert rows like those of `source`, whatever columns the table has."""
    columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
    values = [changed.get(name, f"model.{name}") for name in columns]
    db.execute(
        f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) "
        f"SELECT {', '.join(values)} FROM {source}"
    )


def multiply(path, games):
    """Copy the games that were really played, with their moves and tallies, to other players."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"""
            PRAGMA synchronous = OFF;
            PRAGMA cache_size = -500000;
            CREATE TEMP TABLE models AS SELECT id, owner FROM games WHERE ending IS NOT NULL;
            CREATE TEMP TABLE people AS
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {PLAYERS})
                SELECT abs(random()) % {IDS} AS who, abs(random()) % {IDS} AS place,
                    1 + n % (SELECT count(*) FROM models) AS model FROM up;
            CREATE TEMP TABLE copies AS
                WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {games})
                SELECT n, n + (SELECT max(id) FROM games) AS new, who, place,
                    models.id AS old, models.owner AS was
                FROM up JOIN people ON people.rowid = 1 + n % {PLAYERS}
                JOIN models ON models.rowid = people.model;
        """)
        models = "copies JOIN games AS model ON model.id = old"
        copy(db, "games", models, id="new", owner="who", slot="who", channel="place")
        copy(db, "moves", "copies JOIN moves AS model ON game = old", game="new")
        tallies = f"copies JOIN tallies AS model ON player = was WHERE n <= {PLAYERS}"
        copy(db, "tallies", tallies, player="who")
        db.commit()


async def fill(stage):
    await measure(stage, [typed] * IN_FLIGHT)
    multiply(stage.database, GAMES)


async def million(folder):
    async with staged(folder, strict=False) as stage:
        await fill(stage)
        ((games, moves),) = stage.sql("SELECT count(*), (SELECT count(*) FROM moves) FROM games")
        started = time.perf_counter()
        await (await stage.start()).stop()
        yield (
            f"{games:,} games, {moves:,} moves, {stage.database.stat().st_size / 1e6:.0f} MB; "
            f"the bot starts and stops in {time.perf_counter() - started:.1f} s",
            games >= GAMES,
        )
        for name, games, interactions, most_ratio in LOADS:
            full, empty = [], []
            for number in range(ROUNDS):
                blank = folder / f"{name} {number}.db"
                full.append(await measure(stage, games, interactions))
                empty.append(await measure(stage, games, interactions, MASTERMIND_DB=blank))
            slow, fast = (median(run.median for run in runs) * 1000 for runs in (full, empty))
            yield (
                f"{name}: median answer {slow:.1f} ms against {fast:.1f} ms when empty, "
                f"ratio {slow / fast:.2f}",
                slow / fast <= most_ratio,
            )


if __name__ == "__main__":
    running.main(million)
