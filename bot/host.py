"""Runs the bot as a process: logging, signals, and one clear line when it cannot go on."""

import asyncio
import gc
import logging
import signal
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress

import discord

from . import config
from .client import MastermindBot
from .cogs.messages import DISCORD_FAILURES, describe
from .config import CannotStart
from .health import serving_health
from .service.service import Service

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8  # Docker sends SIGKILL ten seconds after SIGTERM
AUTHENTICATION_FAILED = 4004
COLLECT_AFTER = 20_000  # new objects
_REJECTED = f"Discord rejected the token. {config.HOW_TO_GET_A_TOKEN}"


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
    with closing(Service(config.database_path())) as service:
        try:
            asyncio.run(_serve(MastermindBot(service, shard_count, shard_ids), token, health_port))
        except discord.LoginFailure as error:
            raise CannotStart(_REJECTED) from error
        except discord.ConnectionClosed as error:
            if error.code == AUTHENTICATION_FAILED:
                raise CannotStart(_REJECTED) from error
            raise CannotStart(f"Discord closed the gateway with code {error.code}.") from error
        except (discord.GatewayNotFound, *DISCORD_FAILURES) as failure:
            raise CannotStart(f"Could not reach Discord: {describe(failure)}.") from failure


async def _serve(bot: MastermindBot, token: str, health_port: int | None) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot, AsyncExitStack() as stack:
        if health_port:
            await stack.enter_async_context(serving_health(bot, health_port))
        playing = asyncio.create_task(bot.start(token))
        playing.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if playing.done():
            return playing.result()
        playing.cancel()
        await _drain(bot)
    return None


async def _drain(bot: MastermindBot) -> None:
    """Take no more interactions, and answer those already taken."""
    log.info("Stopping")
    with suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
            while bot.boundary.in_flight:
                await asyncio.wait(bot.boundary.in_flight)
