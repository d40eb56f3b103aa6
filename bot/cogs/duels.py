"""Duels."""

import discord
from discord import Interaction, app_commands

from ..engine.duel import Card
from ..engine.modes import DUEL
from ..engine.settings import Wish
from ..engine.view import View
from ..render.forms import challenge_form
from ..render.screen import Action, Press
from ..service import duels
from .base import GameCog, OnClick, OnForm
from .components import picked_a_bot
from .options import BOARD_OPTIONS, Colors, Pegs
from .reply import Reply


class Duels(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.CHALLENGE: self._ask_whom,
            Action.ACCEPT: self._accept,
            Action.DECLINE: self._decline,
            Action.DUEL_BOARD: self._open_board,
            Action.CARD: self._show_card,
            Action.REMATCH: self._rematch,
        }

    def forms(self) -> dict[Action, OnForm]:
        return {Action.CHALLENGE: self._challenge_picked}

    @app_commands.command()
    @app_commands.describe(opponent="Who to challenge", **BOARD_OPTIONS)
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
    ) -> None:
        """Challenge someone to the same secret. Fewer guesses wins."""
        async with self.answering(interaction) as reply:
            wish = Wish(DUEL, pegs, colors, duplicates)
            card = await duels.challenge(reply.call, opponent.id, wish, is_bot=opponent.bot)
            await self.presenter.post_card(reply, card)

    async def _ask_whom(self, reply: Reply, _: Press) -> None:
        await duels.prepare_to_challenge(reply.call)
        await reply.ask(challenge_form())

    async def _challenge_picked(self, reply: Reply, _: Press, opponent: str) -> None:
        is_bot = picked_a_bot(reply.interaction)
        card = await duels.challenge(reply.call, int(opponent), Wish(DUEL), is_bot=is_bot)
        await self.presenter.post_card(reply, card)

    async def _accept(self, reply: Reply, press: Press) -> None:
        await self._show(reply, *await duels.accept(reply.call, press.target))

    async def _decline(self, reply: Reply, press: Press) -> None:
        await self._show(reply, await duels.decline(reply.call, press.target))

    async def _open_board(self, reply: Reply, press: Press) -> None:
        await self._show(reply, *await duels.open_board(reply.call, press.target))

    async def _show_card(self, reply: Reply, press: Press) -> None:
        await self._show(reply, await duels.card(reply.call, press.target))

    async def _rematch(self, reply: Reply, press: Press) -> None:
        await self.presenter.post_card(reply, await duels.rematch(reply.call, press.target))

    async def _show(self, reply: Reply, card: Card, board: View | None = None) -> None:
        await self.presenter.redraw_card(reply, card)
        if board:
            await self.presenter.post(reply, board)
