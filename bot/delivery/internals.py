"""Every use of discord.py's private parts, each with what it buys.

They are why discord.py is held to one minor version. Run tests/process/ before raising it.
"""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any, NamedTuple, cast

import aiohttp
import discord
from discord import InteractionResponseType
from discord.http import Route
from discord.shard import EventItem, EventType
from discord.webhook.async_ import async_context

Payload = dict[str, Any]

PRIVATE = discord.MessageFlags(ephemeral=True).value
_QUEUES = itertools.count()


class Token(NamedTuple):
    """An interaction's token, used through the webhook adapter.

    It keeps a board editable for 15 minutes without any permission. The public way needs the
    whole Interaction, which is too large to keep by the thousand. It also has Discord send each
    message back and builds a Message of it, which would add a sixth to the cost of a move.
    """

    interaction: int
    application: int
    token: str
    session: aiohttp.ClientSession

    def __repr__(self) -> str:
        return f"<Token of interaction={self.interaction}>"

    async def send(self, private: bool, message: Payload) -> tuple[int, bool]:
        """Respond with a new message. Returns its id or 0, and whether it is private."""
        message["flags"] |= PRIVATE * private
        kind = InteractionResponseType.channel_message
        sent = (await self._respond(kind, message, {"with_response": "1"}))["interaction"]
        is_private = bool(sent.get("response_message_ephemeral"))
        return int(sent.get("response_message_id") or 0), is_private

    async def update(self, message: Payload) -> None:
        """Respond by editing the pressed message."""
        await self._respond(InteractionResponseType.message_update, message, None)

    async def follow_up(self, private: bool, message: Payload) -> tuple[int, bool]:
        """Send a message after the first response. Returns its id, and whether it is private."""
        message["flags"] |= PRIVATE * private
        path = f"/webhooks/{self.application}/{self.token}"
        sent = await self._request("POST", path, message, {"wait": "1"})
        return int(sent["id"]), bool(sent.get("flags", 0) & PRIVATE)

    async def change(self, name: int | str, message: Payload | None) -> None:
        """Edit a message of this interaction or, given none, delete it."""
        path = f"/webhooks/{self.application}/{self.token}/messages/{name}"
        await self._request("PATCH" if message else "DELETE", path, message, None)

    async def _respond(
        self, kind: InteractionResponseType, message: Payload, query: Payload | None
    ) -> Payload:
        path = f"/interactions/{self.interaction}/{self.token}/callback"
        return await self._request("POST", path, {"type": kind.value, "data": message}, query)

    async def _request(
        self, method: str, path: str, payload: Payload | None, query: Payload | None
    ) -> Payload:
        # The adapter queues by webhook_id. A new one each time lets no stuck request block another.
        route = Route(method, path, webhook_id=next(_QUEUES))
        adapter = async_context.get()
        return cast(
            Payload, await adapter.request(route, self.session, payload=payload, params=query)
        )


class Layout(discord.ui.LayoutView):
    """A ready-made payload as a view. Building an item for each button would slow every reply."""

    def __init__(self, message: Payload) -> None:
        super().__init__(timeout=None)
        self._components: list[Payload] = message["components"]
        self._is_plain = "content" in message
        self.stop()

    def has_components_v2(self) -> bool:
        return not self._is_plain

    def to_components(self) -> list[Payload]:
        return self._components


async def get_commands(client: discord.Client) -> list[Payload]:
    """Discord's own JSON: `tree.fetch_commands` misreads install types, which `doctor` checks."""
    return list(map(dict, await client.http.get_global_commands(client.application_id or 0)))


async def put_commands(client: discord.Client, payload: list[Payload]) -> None:
    """Replace the bot's commands. `tree.sync` omits an Activity's, which Discord refuses."""
    await client.http.bulk_upsert_global_commands(client.application_id or 0, payload)


def pace_reconnections(shard: discord.ShardInfo, next_wait: Callable[[], float]) -> None:
    """Make the shard wait `next_wait()` seconds before each reconnection.

    discord.py reconnects at once, however often, and has no hook for it. A gateway that keeps
    closing would use up the day's logins, and Discord would reset the token.
    """
    request = shard._parent._queue_put

    def later(item: EventItem) -> None:
        again = item.type in (EventType.resume, EventType.identify, EventType.reconnect)
        asyncio.get_running_loop().call_later(next_wait() if again else 0, request, item)

    shard._parent._queue_put = later
