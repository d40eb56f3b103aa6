"""Notes which servers the bot is in, and lets time pass when nobody is playing."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from ..service import hosting
from ..service.service import Service
from ..store.database import NotSaved
from .messages import DISCORD_FAILURES, describe

log = logging.getLogger(__name__)


class Upkeep(commands.Cog):
    """What cannot be saved here is logged by the store, and made up for within the hour."""

    def __init__(self, bot: discord.Client, service: Service) -> None:
        self._bot, self._service = bot, service

    async def cog_unload(self) -> None:
        self._sweep.cancel()
        self._check_servers.cancel()

    @tasks.loop(minutes=10)
    async def _sweep(self) -> None:
        self._service.sweep_if_due()

    @tasks.loop(hours=1)
    async def _check_servers(self) -> None:
        # Asked of Discord: the gateway tells only of this process's shards, and can be behind.
        try:
            with suppress(NotSaved):
                servers = self._bot.fetch_guilds(limit=None, with_counts=False)
                await hosting.erase_deserted(self._service, [guild.id async for guild in servers])
        except DISCORD_FAILURES as failure:
            log.warning("Could not list the bot's servers: %s", describe(failure))

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        if not self._sweep.is_running():
            self._sweep.start()
            self._check_servers.start()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await hosting.joined(self._service, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await hosting.left(self._service, guild.id)
