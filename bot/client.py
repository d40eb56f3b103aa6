"""The Discord client: it loads the cogs, registers their commands and starts the scheduler."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from .cogs import COGS
from .cogs.router import Router
from .delivery.boundary import Boundary
from .delivery.gate import Gate
from .delivery.registration import install_links, register_commands, root_command
from .delivery.reply import Reply
from .delivery.scheduler import Scheduler
from .delivery.voices import Descriptions
from .engine.refusals import Refusal
from .engine.text.phrases import phrase
from .service import upkeep
from .service.service import Service
from .store.database import NotSaved

log = logging.getLogger(__name__)


class MastermindBot(commands.AutoShardedBot):
    """The discord.py client that plays on a Service. The caller closes the Service."""

    def __init__(
        self,
        service: Service,
        shard_count: int | None = None,
        shard_ids: Sequence[int] | None = None,
    ) -> None:
        self.gate = Gate(len(shard_ids) / shard_count if shard_ids and shard_count else 1)
        super().__init__(
            command_prefix=commands.when_mentioned,  # required, but no messages are received
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=self.gate.trace,
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        self.service = service
        self.boundary = Boundary(self, service)
        self.scheduler = Scheduler(self, self.boundary, self.gate)

    async def setup_hook(self) -> None:
        assert self.application  # fetched at login
        await self._load_cogs(root_command(self.application))
        await self.tree.set_translator(Descriptions())
        self.tree.error(self._on_command_error)
        self.boundary.voices.root = await register_commands(self, self.service)
        self.boundary.voices.art.start(self)
        self.scheduler.start()
        for purpose, link in install_links(self.application).items():
            log.info("%s with %s", purpose, link)

    async def close(self) -> None:
        self.scheduler.stop()
        self.boundary.voices.art.stop()
        await super().close()
        await self.boundary.session.close()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers, on shards %s", len(self.guilds), sorted(self.shards))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):  # the scheduler makes up for it within the hour
            await upkeep.set_membership(self.service, guild.id, member=True)
        await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Also called at each start, for channels that were deleted while the bot was down."""
        channels = {channel.id for channel in guild.channels}
        with suppress(NotSaved):
            await upkeep.forget_deleted_channel(self.service, guild.id, channels)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_guild_available(channel.guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(NotSaved):
            await upkeep.set_membership(self.service, guild.id, member=False)

    async def _load_cogs(self, group: app_commands.Group) -> None:
        cogs = [cog(self.boundary) for cog in COGS]
        for cog in cogs:
            await self.add_cog(cog)
            # discord.py ties a group to one cog, so each command is moved in afterwards.
            for command in cog.get_app_commands():
                self.tree.remove_command(command.name)
                command.parent = group
                group.add_command(command)
        self.tree.add_command(group)
        await self.add_cog(Router(self.boundary, cogs))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that failed before its handler ran. Handlers catch their own errors."""

        async def refuse(_: Reply) -> None:
            log.warning("Interaction %d did not fit: %s", interaction.id, type(error).__name__)
            raise Refusal(phrase("That command has changed. Reload Discord and try it again."))

        await self.boundary.answer(interaction, refuse)
