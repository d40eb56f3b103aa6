"""Posts the daily's card unprompted, when a server's day turns."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from ..render.daily_card import daily_card
from ..service import daily_cards
from ..store.database import NotSaved
from ..store.homes import Kind, Subject
from .boundary import Boundary
from .messages import DISCORD_FAILURES, describe, send
from .reach import locales_of

log = logging.getLogger(__name__)

EVERY = 10  # seconds
AT_ONCE = 10  # posts; many servers share a midnight
REFUSALS = (discord.Forbidden, discord.NotFound)


class DailyPosts(commands.Cog):
    def __init__(self, bot: discord.Client, boundary: Boundary) -> None:
        self._bot, self._boundary, self._service = bot, boundary, boundary.service

    @commands.Cog.listener()
    async def on_shard_ready(self, _: int) -> None:
        if not self._tick.is_running():
            self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()

    @tasks.loop(seconds=EVERY)
    async def _tick(self) -> None:
        with suppress(NotSaved):
            servers = await daily_cards.due(self._service, lambda server: bool(self._ours(server)))
            for first in range(0, len(servers), AT_ONCE):
                posts = [asyncio.create_task(self._post(s)) for s in servers[first:][:AT_ONCE]]
                for post in posts:
                    self._boundary.finish_before_stopping(post)
                await asyncio.wait(posts)

    def _ours(self, server: int) -> discord.Guild | None:
        """Only the process that has a server's shard knows it."""
        guild = self._bot.get_guild(server)
        return None if guild is None or guild.unavailable else guild

    async def _post(self, server: int) -> None:
        try:
            with suppress(NotSaved):
                guild = self._ours(server)
                if guild and (post := await daily_cards.claim_post(self._service, server)):
                    await self._send(post, guild)
        except DISCORD_FAILURES as failure:
            log.warning("Could not post the daily of server=%d: %s", server, describe(failure))
        except Exception:
            log.exception("Failed to post the daily of server=%d", server)

    async def _send(self, post: daily_cards.Post, guild: discord.Guild) -> None:
        channel = self._bot.get_partial_messageable(post.channel)
        say = self._boundary.voices.of(post.tastes, locales_of(guild), shared=True)
        screen = daily_card(post.card, say)
        try:
            message = await send(channel.send, screen, self._boundary.voices.art)
        except REFUSALS:
            await daily_cards.refused(self._service, post)
            raise
        posted = await daily_cards.posted(self._service, post, message.id)
        if posted.behind or post.card.reveal_at:  # the keeper learns of a deadline by drawing
            await self._boundary.keeper.refresh(Subject(Kind.DAILY, post.card.placing.id))
