"""Sends every click and form to its handler by custom id, so that they outlive a restart."""

from collections.abc import Awaitable, Callable, Sequence

import discord
from discord.ext import commands

from ..delivery.boundary import Boundary
from ..delivery.components import decode, filled_in
from ..delivery.reply import Reply
from ..engine.refusals import Refusal
from ..engine.text.phrases import phrase
from ..render.entering import Enter
from .base import CLICKS, FORMS, GameCog

_MOVES = frozenset(Enter)


class Router(commands.Cog):
    """Listens for all clicks and forms, and calls the `on_click` or `on_form` method for each."""

    def __init__(self, boundary: Boundary, cogs: Sequence[GameCog]) -> None:
        self._boundary = boundary
        self.clicks, self.forms = _handlers(cogs, CLICKS), _handlers(cogs, FORMS)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_form = interaction.type is discord.InteractionType.modal_submit
        if not is_form and interaction.type is not discord.InteractionType.component:
            return
        press = decode(interaction.custom_id or "")

        async def handle(reply: Reply) -> None:
            if press is None or press.action not in (self.forms if is_form else self.clicks):
                raise Refusal(phrase("I don't know that button. {board_command} shows your game."))
            if is_form:
                await self.forms[press.action](reply, press, filled_in(interaction))
            else:
                await self.clicks[press.action](reply, press)

        is_move = press is not None and not is_form and press.action in _MOVES
        await self._boundary.answer(
            interaction, handle, press if is_form else None, is_move=is_move
        )


def _handlers(cogs: Sequence[GameCog], kind: str) -> dict[str, Callable[..., Awaitable[None]]]:
    return {
        action: getattr(cog, name)
        for cog in cogs
        for name, member in vars(type(cog)).items()
        for action in getattr(member, kind, ())
    }
