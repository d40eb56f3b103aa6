"""Gets the daily's card to its channel where no token reaches: unprompted, or hours later."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache
from discord.ext import commands, tasks

from ..engine.daily_card import DailyCard
from ..engine.preferences import Tastes
from ..render.daily_card import daily_card
from ..render.screen import Screen
from ..service import daily_cards
from ..store.database import NotSaved
from ..store.homes import Kind, Subject
from .boundary import Boundary
from .lines import Lines
from .messages import DISCORD_FAILURES, describe, send
from .reply import Reply
from .routes import Intent
from .showings import of_daily
from .voices import Locales

log = logging.getLogger(__name__)

EVERY = 10  # seconds
AT_ONCE = 10  # posts; many servers share a midnight
REFUSALS = (discord.Forbidden, discord.NotFound)


class DailyPosts(commands.Cog):
    def __init__(self, bot: discord.Client, boundary: Boundary) -> None:
        self._bot, self._boundary, self._service = bot, boundary, boundary.service
        self._lines = Lines()
        self._out_of_reach: LRUCache[int, None] = LRUCache(10_000)  # messages
        boundary.keeper.last_resorts[Kind.DAILY] = self._rescue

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
        screen = self._screen(post.card, post.tastes, guild)
        try:
            message = await send(channel.send, screen, self._boundary.voices.art)
        except REFUSALS:
            await daily_cards.refused(self._service, post)
            raise
        posted = await daily_cards.posted(self._service, post, message.id)
        if posted.behind or post.card.reveal_at:  # the keeper learns of a deadline by drawing
            await self._boundary.keeper.refresh(Subject(Kind.DAILY, post.card.placing.id))

    async def _rescue(self, subject: Subject, reply: Reply | None) -> None:
        """Edit it through its channel or else, now and then, have the finisher post it anew."""
        found = await daily_cards.for_its_home(self._service, subject.id)
        if found is None:
            return
        card, tastes = found
        tried = reply is not None and reply.call.seat.channel == card.placing.channel
        if not tried and await self._edit(card, tastes):
            return
        if reply and await daily_cards.may_bring_back(reply.call, card.placing):
            await self._boundary.keeper.show(reply, Intent.SUMMON, of_daily(card))

    async def _edit(self, card: DailyCard, tastes: Tastes) -> bool:
        home, guild = card.placing.message, self._ours(card.placing.server)
        channel = guild and guild.get_channel_or_thread(card.placing.channel or 0)
        if not (home and guild and channel) or home in self._out_of_reach:
            return False
        if not channel.permissions_for(guild.me).view_channel:
            return False
        message = self._bot.get_partial_messageable(channel.id).get_partial_message(home)
        request = partial(message.edit, allowed_mentions=discord.AllowedMentions.none())

        async def edit(screen: Screen) -> bool:
            try:
                await send(request, screen, self._boundary.voices.art)
            except DISCORD_FAILURES as failure:
                log.info("Could not change message=%d: %s", home, describe(failure))
                if isinstance(failure, REFUSALS):
                    self._out_of_reach[home] = None
                return False
            return True

        return await self._lines.draw(home, self._screen(card, tastes, guild), edit, paced=True)

    def _screen(self, card: DailyCard, tastes: Tastes, guild: discord.Guild) -> Screen:
        tag = guild.preferred_locale.value
        return daily_card(card, self._boundary.voices.of(tastes, Locales(tag, tag), shared=True))
