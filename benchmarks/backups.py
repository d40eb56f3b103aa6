"""A million games copied under load, and kills in copies: python -m benchmarks.backups"""

import asyncio
import random
import shutil
import time
from collections import Counter
from pathlib import Path

import psutil

from bot.store.backups import Backups
from bot.store.files import check_for_damage
from bot.store.opening import open_database
from tests.support.loopback.stage import staged
from tests.support.loopback.waiting import until

from . import running
from .million import fill, multiply
from .traffic import drive, mixed

DEADLINE, MOST_MEGABYTES = 3, 200
KILLS, GAMES_WHEN_KILLED = 100, 50_000
RELEASED = Path(__file__).parents[1] / "tests/releases/1.1.0/games.db"


async def under_load(stage):
    await fill(stage)
    shutil.rmtree(Backups.of(stage.database).folder)  # so that the next start makes the daily copy
    began = time.perf_counter()
    bot = await stage.start()
    runs, sizes = [], []

    async def watch_memory():
        while True:
            sizes.append(psutil.Process(bot.pid).memory_info().rss / 1e6)
            await asyncio.sleep(0.1)

    watching = asyncio.create_task(watch_memory())
    while "Backed up" not in bot.log:
        assert "Skipped" not in bot.log, bot.log
        runs.append(await drive(stage, 2000, mixed()))
        stage.discord.messages.clear()
    watching.cancel()
    latest = max(run.latest_acknowledgement for run in runs)
    yield (
        f"{stage.database.stat().st_size / 1e6:.0f} MB copied and checked in "
        f"{time.perf_counter() - began:.0f} s beside {sum(len(run.answers) for run in runs):,} "
        f"interactions; latest acknowledgement {latest:.2f} s",
        latest <= DEADLINE,
    )
    yield f"most memory meanwhile: {max(sizes):.0f} MB", max(sizes) < MOST_MEGABYTES
    await bot.stop()


async def attempt(stage, old, work, kill_after):
    """Start `work` on a fresh copy of the old database, and kill it. Returns the seconds it ran."""
    folder = stage.database.parent
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    shutil.copy(old, stage.database)
    shutil.copy(old, folder / "m.db")
    stage.sql("PRAGMA journal_mode = WAL")
    stage.sql("INSERT INTO names VALUES (1, 1, 'Newest')")
    process = await stage.launch(*(["run"] if work == "upgrade" else [work, folder / "m.db"]))
    await until(lambda: any(folder.rglob(".unfinished-*")))
    began, logins = time.perf_counter(), stage.discord.requests["log_in"]
    if kill_after is None:
        await until(lambda: not process.running or stage.discord.requests["log_in"] > logins)
    else:
        await asyncio.sleep(kill_after)
    seconds = time.perf_counter() - began
    await process.kill()
    return seconds


async def killed(stage):
    old, rng, states = shutil.copy(RELEASED, stage.folder / "old.db"), random.Random(1), Counter()
    multiply(old, GAMES_WHEN_KILLED)
    stage.database = stage.folder / "data" / "games.db"
    works = ("backup", "restore", "upgrade")
    takes = {work: await attempt(stage, old, work, None) for work in works}
    for kill in range(KILLS):
        work = works[kill % len(works)]
        await attempt(stage, old, work, rng.uniform(0, 1.1 * takes[work]))
        unfinished = any(stage.database.parent.rglob(".unfinished-*"))
        open_database(stage.database).close()
        copies = [copy.path for copy in Backups.of(stage.database).copies()]
        for file in (stage.database, stage.database.with_name("m.db"), *copies):
            check_for_damage(file)
        ((games,),) = stage.sql("SELECT count(*) FROM games")
        newest = stage.sql("SELECT 1 FROM names WHERE name = 'Newest'")
        assert games > GAMES_WHEN_KILLED and (newest or work == "restore")
        states[f"{work} {'mid-copy' if unfinished else 'after its copy'}"] += 1
    yield f"{KILLS} kills each left a whole database: {dict(sorted(states.items()))}", True


async def backups(folder):
    for part in (killed, under_load):
        async with staged(folder, strict=False) as stage:
            async for verdict in part(stage):
                yield verdict


if __name__ == "__main__":
    running.main(backups)
