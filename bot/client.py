"""The Discord client: it loads the cogs and registers their commands."""

import logging
from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from .cogs.boundary import Boundary
from .cogs.daily_posts import DailyPosts
from .cogs.deadlines import Deadlines
from .cogs.registration import install_links, register_commands, root_command
from .cogs.roster import COGS
from .cogs.router import Router
from .cogs.upkeep import Upkeep
from .cogs.voices import Descriptions
from .engine.phrases import phrase
from .engine.refusals import Refusal
from .service.service import Service

log = logging.getLogger(__name__)


class MastermindBot(commands.AutoShardedBot):
    def __init__(
        self,
        service: Service,
        shard_count: int | None = None,
        shard_ids: Sequence[int] | None = None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,  # required, but no messages are received
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
        )
        self.service = service
        self.boundary = Boundary(self, service)

    async def setup_hook(self) -> None:
        assert self.application  # fetched at login
        await self._load_cogs(root_command(self.application))
        await self.tree.set_translator(Descriptions())
        self.tree.error(self._on_command_error)
        self.boundary.voices.root = await register_commands(self, self.service)
        self.boundary.voices.art.start(self)
        for purpose, link in install_links(self.application).items():
            log.info("%s with %s", purpose, link)

    async def close(self) -> None:
        self.boundary.voices.art.stop()
        await super().close()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers, on shards %s", len(self.guilds), sorted(self.shards))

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
        await self.add_cog(Deadlines(self.boundary))
        await self.add_cog(DailyPosts(self, self.boundary))
        await self.add_cog(Upkeep(self, self.service))

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Handlers have their own boundary, so this is a command that never reached one."""
        async with self.boundary.answering(interaction):
            log.warning("Interaction %d did not fit: %s", interaction.id, type(error).__name__)
            raise Refusal(phrase("That command has changed. Reload Discord and try it again."))
