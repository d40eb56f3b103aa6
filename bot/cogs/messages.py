"""Edits and deletes earlier messages. Best effort: the game goes on if Discord refuses."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import aiohttp
import discord
from cachetools import LRUCache, TTLCache

from ..render.screen import Screen
from .components import Layout
from .peg_art import PegArt
from .reach import Reach
from .tokens import Token
from .voices import Locales

T = TypeVar("T")
log = logging.getLogger(__name__)

CONNECTION_FAILURES = (aiohttp.ClientError, OSError)  # a TimeoutError is one
DISCORD_FAILURES = (discord.HTTPException, *CONNECTION_FAILURES)
UNKNOWN_MESSAGE, ALREADY_ANSWERED, REJECTED = 10008, 40060, 50035
DEAD_TOKEN = (10015, 50027)
LONGEST_REQUEST = 40  # seconds, with discord.py's own retries
TOKEN_LIFE = 15 * 60 - 20  # a little short of Discord's, to be safe
TOKENS_KEPT = 10_000


def describe(failure: BaseException) -> str:
    """Not the failure's own text, which may hold a URL with an interaction's token."""
    if not isinstance(failure, discord.HTTPException):
        return type(failure).__name__
    reason = f": {' '.join(failure.text.split())}" if failure.code == REJECTED else ""
    return f"HTTP {failure.status}, code {failure.code}{reason}"


async def in_time(request: Callable[[], Awaitable[T]]) -> T:
    async with asyncio.timeout(LONGEST_REQUEST):
        return await request()


async def send(request: Callable[..., Awaitable[T]], screen: Screen, art: PegArt) -> T:
    """Make a request that takes a view. If Discord rejects the screen, send it plain."""
    try:
        return await in_time(partial(request, view=Layout(screen)))
    except discord.HTTPException as failure:
        if failure.code != REJECTED:
            raise
        log.warning("Discord rejected a screen: %s", describe(failure))
        if "emoji" in failure.text.lower():
            art.doubt()
        return await in_time(partial(request, view=Layout(screen.plain())))


class Messages:
    """Tries a message's newest token, which needs no permission, and then the channel."""

    def __init__(self, art: PegArt) -> None:
        self._art = art
        self._tokens: TTLCache[int, Token] = TTLCache(TOKENS_KEPT, TOKEN_LIFE, time.monotonic)
        self._forbidden: LRUCache[int, None] = LRUCache(TOKENS_KEPT)  # through their channel

    def remember(
        self, message: int, interaction: discord.Interaction, locales: Locales, *, pressed: bool
    ) -> None:
        kept = self._tokens.get(message)
        if kept is None or kept.interaction < interaction.id:
            name = "@original" if pressed else str(message)
            self._tokens[message] = Token.of(interaction, name, locales)

    def locales(self, message: int | None) -> Locales | None:
        token = self._tokens.get(message or 0)
        return token and token.locales

    def editor(self, message: int, reach: Reach | None) -> Callable[[Screen], Awaitable[bool]]:
        return partial(self._change, message, reach)

    async def delete(self, message: int, reach: Reach | None) -> None:
        await self._change(message, reach, None)
        self._tokens.pop(message, None)

    async def _change(self, message: int, reach: Reach | None, screen: Screen | None) -> bool:
        """Edit the message or, given nothing to show, delete it."""
        token = self._tokens.get(message)
        edit: Callable[..., Awaitable[object]]
        delete: Callable[[], Awaitable[object]]
        if token:
            edit, delete = token.edit, token.delete
        elif reach and message not in self._forbidden:
            in_channel = reach.channel.get_partial_message(message)
            # A partial message ignores the client's own setting for mentions.
            edit = partial(in_channel.edit, allowed_mentions=discord.AllowedMentions.none())
            delete = in_channel.delete
        else:
            return False
        try:
            await (send(edit, screen, self._art) if screen else in_time(delete))
        except DISCORD_FAILURES as failure:
            log.info("Could not change message=%d: %s", message, describe(failure))
            died = isinstance(failure, discord.HTTPException) and failure.code in DEAD_TOKEN
            if token and died:
                self._tokens.pop(message, None)
                return await self._change(message, reach, screen)
            if not token and isinstance(failure, discord.Forbidden | discord.NotFound):
                self._forbidden[message] = None
            return False
        return True
