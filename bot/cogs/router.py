"""Sends every click and form to its handler by custom id, so that they outlive a restart."""

from collections.abc import Sequence

import discord
from discord.ext import commands

from ..engine.refusals import Refusal
from .base import Boundary, GameCog
from .components import filled_in
from .custom_ids import decode


class Router(commands.Cog):
    def __init__(self, boundary: Boundary, cogs: Sequence[GameCog]) -> None:
        self._boundary = boundary
        self._clicks = {action: handler for cog in cogs for action, handler in cog.clicks().items()}
        self._forms = {action: handler for cog in cogs for action, handler in cog.forms().items()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_form = interaction.type is discord.InteractionType.modal_submit
        if not is_form and interaction.type is not discord.InteractionType.component:
            return
        press = decode(interaction.custom_id or "")
        async with self._boundary.answering(interaction, press if is_form else None) as reply:
            if press is None or press.action not in (self._forms if is_form else self._clicks):
                raise Refusal("I don't know that button. `/mastermind board` shows your game.")
            if is_form:
                await self._forms[press.action](reply, press, filled_in(interaction))
            else:
                await self._clicks[press.action](reply, press)
