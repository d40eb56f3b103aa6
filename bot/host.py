"""Runs the bot as a process."""

import asyncio
import logging

import discord

from . import config
from .client import MastermindBot
from .cogs.messages import DISCORD_FAILURES, describe
from .config import CannotStart
from .service.service import Service


def run(token: str) -> None:
    service = Service(config.database_path())
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    try:
        asyncio.run(_serve(MastermindBot(service), token))
    finally:
        service.close()


async def _serve(bot: MastermindBot, token: str) -> None:
    try:
        async with bot:
            await bot.start(token)
    except discord.LoginFailure as error:
        raise CannotStart(f"Discord rejected the token. {config.HOW_TO_GET_A_TOKEN}") from error
    except DISCORD_FAILURES as failure:
        raise CannotStart(f"Could not reach Discord: {describe(failure)}.") from failure
