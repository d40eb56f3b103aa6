"""Notes which servers the bot is in, and lets time pass when nobody is playing."""

from contextlib import suppress
from typing import Any

import discord
from discord.ext import commands, tasks

from ..service import hosting
from ..service.service import Service
from ..store.database import NotSaved


class Upkeep(commands.Cog):
    """What cannot be saved here is logged by the store, and made up for at the next connection."""

    def __init__(self, bot: discord.Client, service: Service) -> None:
        self._bot, self._service = bot, service

    async def cog_load(self) -> None:
        # discord.py keeps the servers that a new READY leaves out, and no event shows its list.
        state = self._bot._connection
        parse_ready = state.parsers["READY"]

        def forget_then_parse(ready: dict[str, Any]) -> None:
            for guild in self._bot.guilds:
                if guild.shard_id == ready["shard"][0]:
                    state._remove_guild(guild)
            parse_ready(ready)

        state.parsers["READY"] = forget_then_parse

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @tasks.loop(minutes=10)
    async def _sweep(self) -> None:
        self._service.sweep_if_due()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        # A server in an outage is still listed, as unavailable, so it is not taken for gone.
        present = {guild.id for guild in self._bot.guilds if guild.shard_id == shard}
        with suppress(NotSaved):
            await hosting.reconcile(self._service, shard, self._bot.shard_count or 1, present)
        if not self._sweep.is_running():
            self._sweep.start()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await hosting.joined(self._service, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await hosting.left(self._service, guild.id)
