"""The daily code."""

from discord import Interaction, app_commands
from discord.app_commands import locale_str

from ..render.daily import Day, shared_daily, today_screen
from ..render.links import Go
from ..render.screen import Press
from ..service import boards, daily
from .base import GameCog, on_click
from .reply import Reply


class Daily(GameCog):
    @app_commands.command(
        description=locale_str("Today's code for this server: one attempt, on a private board.")
    )
    async def daily(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._open(reply, Press(Go.DAILY))

    @on_click(Go.DAILY)
    async def _open(self, reply: Reply, _: Press) -> None:
        await self.summon(reply, await daily.open_daily(reply.call))

    @on_click(Day.SHARE)
    async def _share(self, reply: Reply, press: Press) -> None:
        view = await boards.look(reply.call, press.target)
        await reply.send(shared_daily(view, reply.channel_say), private=False)

    @on_click(Go.TODAY)
    async def _today(self, reply: Reply, _: Press) -> None:
        today = await daily.today(reply.call)
        await reply.send(today_screen(today, reply.say), private=True)
