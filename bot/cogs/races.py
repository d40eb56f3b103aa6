"""Races."""

from discord import Interaction, app_commands
from discord.app_commands import Range, locale_str

from ..engine.contest import MINUTES, USUAL_MINUTES, Card
from ..engine.modes import RACE
from ..engine.settings import Wish
from ..engine.view import AlreadyEntered
from ..render.notices import notice
from ..render.races import Race
from ..render.screen import Press
from ..service import races
from .base import GameCog, on_click
from .options import BOARD_OPTIONS, Colors, Pegs
from .reply import Reply

Minutes = Range[int, MINUTES[0], MINUTES[-1]]


class Races(GameCog):
    @app_commands.command(
        description=locale_str("Everyone breaks the same secret, against the clock.")
    )
    @app_commands.describe(minutes=locale_str("Time for a round (default: 5)"), **BOARD_OPTIONS)
    async def race(
        self,
        interaction: Interaction,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        minutes: Minutes = USUAL_MINUTES,
    ) -> None:
        async with self.answering(interaction) as reply:
            wish = Wish(RACE, pegs, colors, duplicates)
            await self.post_card(reply, await races.open_race(reply.call, wish, minutes))

    @on_click(Race.OPEN)
    async def _open(self, reply: Reply, _: Press) -> None:
        await self.post_card(reply, await races.open_race(reply.call, Wish(RACE), USUAL_MINUTES))

    @on_click(Race.JOIN)
    async def _join(self, reply: Reply, press: Press) -> None:
        card, board = await races.join(reply.call, press.target)
        await (self.summon(reply, board) if board else self.show_card(reply, card))

    @on_click(Race.LEAVE)
    async def _leave(self, reply: Reply, press: Press) -> None:
        await races.leave(reply.call, press.target)
        await reply.privately(notice(reply.say("You have left the race.")), in_place=True)

    @on_click(Race.START)
    async def _start(self, reply: Reply, press: Press) -> None:
        await self.show_card(reply, *await races.start(reply.call, press.target))

    @on_click(Race.NEXT_ROUND)
    async def _next_round(self, reply: Reply, press: Press) -> None:
        following = await races.next_round(reply.call, press.target)
        if isinstance(following, Card):
            await self.post_card(reply, following)
            return
        _, board = await races.join(reply.call, following)
        if board is None:
            raise AlreadyEntered(following)
        await self.summon(reply, board)
