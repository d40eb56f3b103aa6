"""An interaction's token, kept to change its message later.

discord.py reaches a pressed message only through the whole Interaction, which is too large to keep
by the thousand, so this goes to its webhook adapter.
"""

import itertools
from typing import NamedTuple

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from .components import Layout
from .voices import Locales

_QUEUES = itertools.count()


class Token(NamedTuple):
    interaction: int
    application: int
    token: str
    name: str  # by which this token knows the message
    session: aiohttp.ClientSession
    locales: Locales

    @classmethod
    def of(cls, interaction: discord.Interaction, name: str, locales: Locales) -> "Token":
        ids = interaction.id, interaction.application_id
        return cls(*ids, interaction.token, name, interaction._session, locales)

    def __repr__(self) -> str:
        return f"<Token of interaction={self.interaction}>"

    async def edit(self, *, view: Layout) -> None:
        await async_context.get().request(
            self._route("PATCH"), self.session, payload=view.payload()
        )

    async def delete(self) -> None:
        await async_context.get().request(self._route("DELETE"), self.session)

    def _route(self, method: str) -> Route:
        path = f"/webhooks/{self.application}/{self.token}/messages/{self.name}"
        # The adapter queues by webhook_id. Edits have had their turn in `lines` already, and
        # one that is stuck must not hold up the next.
        return Route(method, path, webhook_id=next(_QUEUES))
