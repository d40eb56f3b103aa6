"""Duels."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import locale_str

from ..delivery.components import picked
from ..delivery.reply import Reply
from ..engine.modes import DUEL
from ..engine.settings import Wish
from ..engine.text.phrases import Member
from ..render.duels import Duel, accepted_ping, challenge_form, challenge_ping
from ..render.links import Go
from ..render.screen import Press
from ..service import contests, duels
from ..store.messages import Item, Kind
from .base import BOARD_OPTIONS, Colors, GameCog, Pegs, on_click, on_form


class Duels(GameCog):
    @app_commands.command(
        description=locale_str("Challenge someone to the same secret. Fewer guesses wins.")
    )
    @app_commands.describe(opponent=locale_str("Who to challenge"), **BOARD_OPTIONS)
    async def duel(
        self,
        interaction: Interaction,
        opponent: discord.User,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            wish = Wish(DUEL, pegs, colors, duplicates)
            challenge = await duels.challenge(
                reply.call, Member(opponent.id, opponent.display_name), wish, is_bot=opponent.bot
            )
            await self._offer(reply, challenge)

    @on_click(Go.CHALLENGE)
    async def _ask_whom(self, reply: Reply, _: Press) -> None:
        await duels.prepare_to_challenge(reply.call)
        await reply.ask(challenge_form(reply.say))

    @on_form(Go.CHALLENGE)
    async def _challenge_picked(self, reply: Reply, _: Press, _id: str) -> None:
        opponent, is_bot = picked(reply.interaction)
        challenge = await duels.challenge(reply.call, opponent, Wish(DUEL), is_bot=is_bot)
        await self._offer(reply, challenge)

    @on_click(Duel.ACCEPT)
    async def _accept(self, reply: Reply, press: Press) -> None:
        card, board, just_now = await duels.accept(reply.call, press.target)
        await self.show_card(reply, card)
        if board and just_now:
            ping = accepted_ping(card, reply.channel_say)
            await self.publisher.ping(reply, ping, card.contest, board.game.expires_at)
        if board:
            await self.summon(reply, board)

    @on_click(Duel.DECLINE)
    async def _decline(self, reply: Reply, press: Press) -> None:
        await self.show_card(reply, await duels.decline(reply.call, press.target))

    @on_click(Go.MY_BOARD)
    async def _open_board(self, reply: Reply, press: Press) -> None:
        card, board = await contests.open_board(reply.call, press.target)
        if not card.contest.is_open and press.revision != card.contest.revision:
            reply.stale.add(Item(Kind.CARD, press.target))  # the pressed card missed the result
        await (self.summon(reply, board) if board else self.show_card(reply, card))

    @on_click(Go.CARD)
    async def _show_card(self, reply: Reply, press: Press) -> None:
        await self.show_card(reply, await contests.card(reply.call, press.target))

    @on_click(Duel.REMATCH)
    async def _rematch(self, reply: Reply, press: Press) -> None:
        await self._offer(reply, await duels.rematch(reply.call, press.target))

    async def _offer(self, reply: Reply, challenge: duels.Challenge) -> None:
        card, pings = challenge
        await self.post_card(reply, card)
        if pings:
            ping = challenge_ping(card, reply.channel_say)
            await self.publisher.ping(reply, ping, card.contest, card.contest.expires_at)
