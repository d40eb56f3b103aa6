"""Runs the bot as a process: logging, signals, and one clear line when it cannot go on."""

import asyncio
import gc
import logging
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

import discord

from . import config
from .backoff import FailedStarts, PacedBot
from .claims import claiming
from .client import MastermindBot
from .config import CannotStart
from .failures import FAILURES, explain, is_outage
from .health import serving_health
from .service.service import Service
from .store import damage
from .store.opening import is_large, is_new

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

T = TypeVar("T")
log = logging.getLogger(__name__)

DRAIN_SECONDS = 8  # Docker sends SIGKILL ten seconds after SIGTERM
COLLECT_AFTER = 20_000  # new objects


def run(
    token: str, shard_count: int | None, shard_ids: Sequence[int] | None, health_port: int | None
) -> None:
    # discord.py's DEBUG lines hold tokens and typed secrets, so the level is not a setting.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # One interaction makes hundreds of objects. At the default of 700, a busy bot spends about a
    # fifth of its time collecting those that are still in use.
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)
    path = config.database_path()
    with (
        claiming(path, shard_count, shard_ids),
        suppress(asyncio.CancelledError),
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        runner.run(_serve(path, token, shard_count, shard_ids, health_port))


async def _serve(
    path: Path,
    token: str,
    shard_count: int | None,
    shard_ids: Sequence[int] | None,
    health_port: int | None,
) -> None:
    _cancel_on_signals()
    async with AsyncExitStack() as stack:
        service = stack.enter_context(closing(await _in_background(lambda: _open(path))))
        bot = await stack.enter_async_context(PacedBot(service, shard_count, shard_ids))
        if health_port:
            await stack.enter_async_context(serving_health(bot, health_port))
        stack.push_async_callback(_drain, bot)
        starts = FailedStarts(service, token, shard_count, shard_ids)
        jobs = [asyncio.create_task(_play(bot, token, starts)), asyncio.create_task(_check(path))]
        for job in jobs:
            stack.callback(job.cancel)
        done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()


def _cancel_on_signals() -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()

    def stop() -> None:
        if task and not task.cancelling():  # a second signal must not cut the clean-up short
            log.info("Stopping")
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


def _open(path: Path) -> Service:
    if damage.was_found(path):
        log.info("Checking all of %s first, since it was found damaged", path.absolute())
        damage.check(path)
    if not is_new(path):
        log.info("Using the database %s", path.absolute())  # before a migration, which may be slow
        return Service(path)
    service = Service(path)
    log.info("Created a new database, %s", path.absolute())
    return service


async def _check(path: Path) -> None:
    """Look for damage in a database too large to check before play. Ends only by finding it."""
    if is_large(path):
        await _in_background(lambda: damage.check(path))
        log.info("Checked the database: no damage")
    await asyncio.Event().wait()


async def _play(bot: MastermindBot, token: str, starts: FailedStarts) -> None:
    await starts.wait()
    try:
        await bot.start(token)
    except Exception as failure:
        if not is_outage(failure):
            await starts.add_one()
        if isinstance(failure, FAILURES):
            raise CannotStart(explain(failure, token)) from failure
        raise


async def _drain(bot: MastermindBot) -> None:
    """Take no more interactions, and answer those already taken."""
    with suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
            while bot.boundary.in_flight:
                await asyncio.wait(bot.boundary.in_flight)


def _in_background(work: Callable[[], T]) -> asyncio.Future[T]:
    """Not asyncio.to_thread: exiting would wait for it, and SQLite cannot always be interrupted."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def attempt() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return asyncio.wrap_future(outcome)
