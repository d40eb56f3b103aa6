"""Posts unasked, and changes earlier messages. Best effort: the game goes on if Discord refuses."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

import discord
from cachetools import LRUCache, TTLCache

from ..render.screen import Screen
from ..service.caller import DM
from .components import mentions, payload
from .errors import FAILURES, Error, code_of, describe
from .gate import on_behalf_of
from .internals import Layout, Payload, Token
from .peg_art import PegArt
from .permissions import bot_may_post
from .voices import Locales

T = TypeVar("T")
log = logging.getLogger(__name__)

LONGEST_REQUEST = 40  # seconds, with discord.py's own retries
TOKEN_LIFE = 15 * 60 - 20  # a little short of Discord's, to be safe
TOKENS_KEPT = 10_000


class ChannelAccess(NamedTuple):
    """A channel in which the bot may change its own messages, with the bot's token.

    Discord blocks a host that collects too many 403s, so there is none where a refusal is sure.
    """

    channel: discord.PartialMessageable
    server: int
    locales: Locales

    @classmethod
    def within(cls, here: discord.Interaction, locales: Locales) -> "ChannelAccess | None":
        """Access to the interaction's channel, or None if the bot has none there."""
        if here.guild_id is None:
            allowed = not here.context.private_channel
        else:
            is_member = here.client.get_guild(here.guild_id) is not None
            allowed = is_member and here.app_permissions.view_channel
        if not allowed or here.channel_id is None:
            return None
        return cls(
            here.client.get_partial_messageable(here.channel_id), here.guild_id or 0, locales
        )

    @classmethod
    def of(cls, client: discord.Client, server: int, channel: int) -> "ChannelAccess | None":
        """Access to a channel by the gateway's cache, or None. A DM is assumed to be in English."""
        locales = Locales("en-US", None)
        if server != DM:
            guild = client.get_guild(server)
            known = guild and guild.get_channel_or_thread(channel)
            if not guild or not known or not known.permissions_for(guild.me).view_channel:
                return None
            locales = Locales.of(guild)
        return cls(client.get_partial_messageable(channel), server, locales)

    @classmethod
    def to_post(cls, client: discord.Client, server: int, channel: int) -> "ChannelAccess | None":
        """As `of`, where the bot may also post by itself."""
        guild = client.get_guild(server)
        return cls.of(client, server, channel) if guild and bot_may_post(guild, channel) else None


async def in_time(request: Awaitable[T]) -> T:
    """Await a request with a timeout. Never use it for one on the bot's token: see `gate`."""
    async with asyncio.timeout(LONGEST_REQUEST):
        return await request


async def send(request: Callable[[Payload], Awaitable[T]], screen: Screen, art: PegArt) -> T:
    """Make a request that takes a message. If Discord rejects the screen, send it plain."""
    try:
        return await request(payload(screen))
    except discord.HTTPException as failure:
        if failure.code != Error.INVALID_BODY:
            raise
        log.warning("Discord rejected a screen: %s", describe(failure))
        if "emoji" in failure.text.lower():
            art.recheck()
        return await request(payload(screen.plain()))


class _KeptToken(NamedTuple):
    token: Token
    name: int | str  # the message's id, or "@original" for the one that was pressed
    locales: Locales


class Messages:
    """Edits and deletes messages: by their newest interaction token, or else by the channel."""

    def __init__(self, art: PegArt) -> None:
        self._art = art
        self._tokens: TTLCache[int, _KeptToken] = TTLCache(TOKENS_KEPT, TOKEN_LIFE, time.monotonic)
        self._forbidden: LRUCache[int, None] = LRUCache(TOKENS_KEPT)  # refused by their channel

    def remember(self, message: int, token: Token, locales: Locales, *, pressed: bool) -> None:
        """Keep the newest token that can edit the message. It needs no permission."""
        kept = self._tokens.get(message)
        if kept is None or kept.token.interaction < token.interaction:
            self._tokens[message] = _KeptToken(token, "@original" if pressed else message, locales)

    def locales(self, message: int | None) -> Locales | None:
        kept = self._tokens.get(message or 0)
        return kept and kept.locales

    async def post(self, access: ChannelAccess, screen: Screen) -> int:
        """Send a message on the bot's own token, and return its id. Raises if Discord refuses."""

        async def request(new: Payload) -> int:
            sent = await access.channel.send(
                new.get("content"), view=Layout(new), allowed_mentions=mentions(screen)
            )  # type: ignore[call-overload]
            return int(sent.id)

        with on_behalf_of(access.server):
            return await send(request, screen, self._art)

    async def change(
        self, message: int, access: ChannelAccess | None, screen: Screen | None
    ) -> bool:
        """Edit the message or, given nothing to show, delete it. False if that failed."""
        request: Callable[[Payload | None], Awaitable[None]]
        if kept := self._tokens.get(message) if screen else self._tokens.pop(message, None):
            request = partial(_by_token, kept)
        elif access and message not in self._forbidden:
            request = partial(_in_channel, access, message)
        else:
            return False
        try:
            await (send(request, screen, self._art) if screen else request(None))
        except FAILURES as failure:
            log.info("Could not change message=%d: %s", message, describe(failure))
            if kept and code_of(failure) in (Error.UNKNOWN_TOKEN, Error.EXPIRED_TOKEN):
                self._tokens.pop(message, None)
                return await self.change(message, access, screen)
            if not kept and isinstance(failure, discord.Forbidden | discord.NotFound):
                self._forbidden[message] = None
            return False
        return True


async def _by_token(kept: _KeptToken, new: Payload | None) -> None:
    await in_time(kept.token.change(kept.name, new))


async def _in_channel(access: ChannelAccess, message_id: int, new: Payload | None) -> None:
    message = access.channel.get_partial_message(message_id)
    with on_behalf_of(access.server):
        if new:
            # A partial message ignores the client's own setting for mentions.
            await message.edit(view=Layout(new), allowed_mentions=discord.AllowedMentions.none())
        else:
            await message.delete()
