"""A million games copied and rewritten, and kills in copies: python -m benchmarks.backups"""

import asyncio
import itertools
import random
import shutil
import signal
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from bot.store.backups import Backups
from bot.store.files import check_for_damage, start_of
from bot.store.history import Stamp
from bot.store.opening import open_database
from tests.support.loopback.stage import staged
from tests.support.loopback.waiting import until

from . import running
from .million import fill, multiply
from .traffic import IN_FLIGHT, drive, measure, mixed, typed

DEADLINE, LONGEST_LAG, MOST_MEGABYTES = 3, 10, 200
REWRITE_DUE = "SELECT 1 FROM kept WHERE name = 'erased'"
KILLS, GAMES_WHEN_KILLED = 100, 50_000
RELEASED = Path(__file__).parents[1] / "tests/releases/1.1.0/games.db"


async def watch_memory(bot, sizes):
    with suppress(psutil.NoSuchProcess):
        while bot.running:
            sizes.append(psutil.Process(bot.pid).memory_info().rss / 1e6)
            await asyncio.sleep(0.02)


async def watch_lag(stage, lags):
    """Each commit changes the header, so the file's is that of its last whole checkpoint."""
    seen = []
    while True:
        now, ((committed,),) = time.perf_counter(), stage.sql("PRAGMA user_version")
        seen.append((now, committed))
        in_file = Stamp.in_header(start_of(stage.database, 100)).commits
        lags.append(now - next((at for at, commits in seen if commits > in_file), now))
        await asyncio.sleep(0.1)


async def erase_a_player(stage):
    player = stage.player()
    await player.run("new")
    await player.press(await player.run("forget-me"), "Erase everything")
    assert stage.sql(REWRITE_DUE)


async def stop_and_measure(bot):
    """The most megabytes that it takes."""
    sizes = []
    bot.signal(signal.SIGTERM)
    await watch_memory(bot, sizes)
    assert await bot.exited() == 0, bot.log
    return max(sizes)


async def under_load(stage):
    await fill(stage)
    shutil.rmtree(Backups.of(stage.database).folder)  # so that the next start makes the daily copy
    began = time.perf_counter()
    bot = await stage.start()
    runs, sizes, lags = [], [], []
    watching = asyncio.gather(watch_memory(bot, sizes), watch_lag(stage, lags))
    while "Backed up" not in bot.log:
        assert "Skipped" not in bot.log, bot.log
        runs.append(await drive(stage, 2000, mixed()))
        stage.discord.messages.clear()
    watching.cancel()
    await asyncio.gather(watching, return_exceptions=True)
    latest = max(run.latest_acknowledgement for run in runs)
    yield (
        f"{stage.database.stat().st_size / 1e6:.0f} MB copied and checked in "
        f"{time.perf_counter() - began:.0f} s beside {sum(len(run.answers) for run in runs):,} "
        f"interactions; latest acknowledgement {latest:.2f} s",
        latest <= DEADLINE,
    )
    yield f"most memory meanwhile: {max(sizes):.0f} MB", max(sizes) < MOST_MEGABYTES
    yield f"oldest commit not in the file itself: {max(lags):.1f} s", max(lags) < LONGEST_LAG

    await erase_a_player(stage)
    began = time.perf_counter()
    peak = await stop_and_measure(bot)
    check_for_damage(stage.database)
    yield (
        f"rewritten after an erasure in {time.perf_counter() - began:.0f} s, in {peak:.0f} MB",
        peak < MOST_MEGABYTES and "Rewriting" in bot.log and not stage.sql(REWRITE_DUE),
    )


async def two_processes(stage):
    await (await stage.start()).stop()
    for shard in (0, 1):
        await stage.start("--shard-count", 2, "--shard-ids", shard, shards=(shard,))
    lags = []
    watching = asyncio.create_task(watch_lag(stage, lags))
    await drive(stage, 20_000, mixed())
    watching.cancel()
    yield f"the same with two busy processes: {max(lags):.1f} s", max(lags) < LONGEST_LAG


async def killed_in_the_rewrite(stage):
    """Each kill comes a little later, until one comes too late."""
    await measure(stage, [typed] * IN_FLIGHT)
    multiply(stage.database, GAMES_WHEN_KILLED)
    count = "SELECT count(*) FROM moves"
    for kill in itertools.count():
        bot = await stage.start()
        await erase_a_player(stage)
        moves = stage.sql(count)
        bot.signal(signal.SIGTERM)
        await until(lambda bot=bot: "Rewriting" in bot.log)
        await asyncio.sleep(kill * 0.01)
        await bot.kill()
        open_database(stage.database).close()
        check_for_damage(stage.database)
        assert stage.sql(count) == moves
        if await bot.exited() == 0:
            break
    yield f"{kill} kills in the rewrite each left every move", kill > 0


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
    for part in (killed, killed_in_the_rewrite, under_load, two_processes):
        (folder / part.__name__).mkdir()
        async with staged(folder / part.__name__, strict=False) as stage:
            async for verdict in part(stage):
                yield verdict


if __name__ == "__main__":
    running.main(backups)
