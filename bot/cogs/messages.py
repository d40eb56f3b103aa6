"""Edits and deletes earlier messages. Best effort: the game goes on if Discord refuses."""

import logging
import time
from collections import OrderedDict
from typing import NamedTuple

import aiohttp
import discord

from ..render.screen import Screen
from .components import Layout

log = logging.getLogger(__name__)

CONNECTION_FAILURES = (aiohttp.ClientError, OSError)
DISCORD_FAILURES = (discord.HTTPException, *CONNECTION_FAILURES)
UNKNOWN_MESSAGE, ALREADY_ANSWERED = 10008, 40060
DEAD_TOKEN = (10015, 50027)
TOKEN_LIFE = 14 * 60  # a minute short of Discord's, to be safe
TOKENS_KEPT = 5_000


class _Token(NamedTuple):
    webhook: discord.Webhook
    expires: float


def describe(failure: BaseException) -> str:
    """Not the failure's own text, which may hold a URL with an interaction's token."""
    if isinstance(failure, discord.HTTPException):
        return f"HTTP {failure.status}, code {failure.code}"
    return type(failure).__name__


class Messages:
    """Tries the token that sent a message, which needs no permission, and then the channel."""

    def __init__(self) -> None:
        self._tokens: OrderedDict[int, _Token] = OrderedDict()

    def remember(self, message: int, sent_by: discord.Interaction) -> None:
        self._tokens[message] = _Token(sent_by.followup, time.monotonic() + TOKEN_LIFE)
        if len(self._tokens) > TOKENS_KEPT:
            self._tokens.popitem(last=False)

    async def edit(
        self, here: discord.Interaction, message: int, screen: Screen, *, private: bool = False
    ) -> bool:
        return await self._change(here, message, Layout(screen), private)

    async def delete(
        self, here: discord.Interaction, message: int, *, private: bool = False
    ) -> None:
        await self._change(here, message, None, private)
        self._tokens.pop(message, None)

    async def _change(
        self, here: discord.Interaction, message: int, to: Layout | None, private: bool
    ) -> bool:
        """Edit the message or, given nothing to show, delete it."""
        try:
            if hook := self._webhook(message):
                await (hook.edit_message(message, view=to) if to else hook.delete_message(message))
            elif partial := _in_channel(here, message, private):
                # A partial message ignores the client's own setting for mentions.
                quiet = discord.AllowedMentions.none()
                await (partial.edit(view=to, allowed_mentions=quiet) if to else partial.delete())
            else:
                return False
        except DISCORD_FAILURES as failure:
            log.info(
                "Could not change a message for interaction=%d: %s", here.id, describe(failure)
            )
            had_token = self._tokens.pop(message, None) is not None
            died = isinstance(failure, discord.HTTPException) and failure.code in DEAD_TOKEN
            return had_token and died and await self._change(here, message, to, private)
        return True

    def _webhook(self, message: int) -> discord.Webhook | None:
        token = self._tokens.get(message)
        return token.webhook if token and time.monotonic() < token.expires else None


def _in_channel(
    here: discord.Interaction, message: int, private: bool
) -> discord.PartialMessage | None:
    # Discord blocks a host that collects too many 403s, so a sure refusal is not asked for.
    locked_out = here.guild_id is not None and not here.app_permissions.view_channel
    if private or locked_out or here.channel_id is None:
        return None
    return here.client.get_partial_messageable(here.channel_id).get_partial_message(message)
