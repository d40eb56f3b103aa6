"""An interaction's first response, through discord.py's webhook adapter.

Its own methods have Discord send every message back, and then build a Message of it. That is a
large part of what a move costs, and only a new message's id is wanted.
"""

from typing import Any, NamedTuple

import discord
from discord import InteractionResponseType as Kind
from discord.http import Route
from discord.webhook.async_ import async_context

from .components import Layout

_PRIVATE = discord.MessageFlags(ephemeral=True).value


class Sent(NamedTuple):
    id: int  # 0 if Discord does not say
    private: bool


async def send(interaction: discord.Interaction, *, private: bool, view: Layout) -> Sent:
    message = view.payload()
    if private:
        message["flags"] |= _PRIVATE
    if view.screen.pings:
        message["allowed_mentions"]["users"] = [view.screen.pings]
    answer = await _call_back(interaction, Kind.channel_message, message, {"with_response": "1"})
    sent = answer["interaction"]
    return Sent(
        int(sent.get("response_message_id") or 0), bool(sent.get("response_message_ephemeral"))
    )


async def update(interaction: discord.Interaction, *, view: Layout) -> None:
    await _call_back(interaction, Kind.message_update, view.payload())


async def _call_back(
    interaction: discord.Interaction,
    kind: Kind,
    message: dict[str, Any],
    query: dict[str, str] | None = None,
) -> dict[str, Any]:
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    answer: dict[str, Any] = await async_context.get().request(
        Route("POST", path, webhook_id=interaction.id),
        interaction._session,
        payload={"type": kind.value, "data": message},
        params=query,
    )
    return answer
