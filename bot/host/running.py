"""Runs the bot as a process: logging, signals, and one clear line when it cannot go on."""

import asyncio
import gc
import logging
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from typing import TypeVar

import discord

from ..client import MastermindBot
from ..config import CannotStart, CannotStartYet
from ..delivery.errors import LOGIN_FAILURES, explain, may_pass
from ..service.service import Service
from ..store.backups import Backups
from ..store.database import Database
from ..store.files import Damaged, checked_note
from .commands import configured_backups
from .health import serving_health
from .logins import PacedBot
from .shards import claiming

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

T = TypeVar("T")
log = logging.getLogger(__name__)

DRAIN_SECONDS = 8  # Docker sends SIGKILL ten seconds after SIGTERM
BACKUP_CHECKED_EVERY = 30 * 60  # seconds; also how soon a skipped copy is tried again
COLLECT_AFTER = 20_000  # new objects


def run(
    token: str, shard_count: int | None, shard_ids: Sequence[int] | None, health_port: int | None
) -> None:
    # discord.py's DEBUG lines hold tokens and typed secrets, so the level is not a setting.
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    # The logging HOWTO's way to skip what the format does not show.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging._srcfile = None
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # One interaction makes hundreds of objects. At the default of 700, a busy bot spends about a
    # fifth of its time collecting those that are still in use.
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)
    backups = configured_backups()
    with (
        claiming(backups.database, shard_count, shard_ids),
        suppress(asyncio.CancelledError),
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        try:
            runner.run(_serve(backups, token, shard_count, shard_ids, health_port))
        except Damaged:
            with suppress(OSError):  # so that no restart plays on until the file passes its check
                checked_note(backups.database).unlink()
            raise


async def _serve(
    backups: Backups,
    token: str,
    shard_count: int | None,
    shard_ids: Sequence[int] | None,
    health_port: int | None,
) -> None:
    _cancel_on_signals()
    async with AsyncExitStack() as stack:
        service = await _in_background(lambda: Service(backups.database, backups=backups.folder))
        stack.enter_context(closing(service))
        bot = await stack.enter_async_context(PacedBot(service, shard_count, shard_ids))
        if health_port:
            await stack.enter_async_context(serving_health(bot, health_port))
        stack.push_async_callback(_drain, bot)
        bot.scheduler.every(
            BACKUP_CHECKED_EVERY, "the backup", partial(_back_up, backups, service.database)
        )
        jobs = [asyncio.create_task(_play(bot, token)), asyncio.create_task(_watch(service))]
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

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)  # the terminal has closed, and there is no nohup
    for number in numbers:
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


async def _play(bot: MastermindBot, token: str) -> None:
    try:
        await bot.start(token)
    except LOGIN_FAILURES as failure:
        problem = CannotStartYet if may_pass(failure) else CannotStart
        raise problem(explain(failure, token)) from failure


async def _back_up(backups: Backups, database: Database) -> None:
    try:
        await _in_background(lambda: backups.make_daily(time.time()))
    except Damaged as damage:
        database.give_up(damage)


async def _watch(service: Service) -> None:
    """Wait until the database can no longer be used, and raise the reason."""
    raise await asyncio.shield(asyncio.wrap_future(service.database.unusable))


async def _drain(bot: MastermindBot) -> None:
    """Take no more interactions, and answer those already taken."""
    bot.scheduler.stop()
    with suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
            while bot.boundary.in_flight:
                await asyncio.wait(bot.boundary.in_flight)


def _in_background(work: Callable[[], T]) -> asyncio.Future[T]:
    """Run work on a daemon thread. With asyncio.to_thread, a long query would block exit."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def attempt() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return asyncio.wrap_future(outcome)
