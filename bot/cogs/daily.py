"""The daily code."""

from discord import Interaction, app_commands

from ..render.screen import Action, Press
from ..render.standings import shared_daily, today_screen
from ..service import boards, daily
from .base import GameCog, OnClick
from .reply import Reply


class Daily(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {Action.DAILY: self._open, Action.SHARE: self._share, Action.TODAY: self._today}

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Today's code for this server: one attempt, on a private board."""
        async with self.answering(interaction) as reply:
            await self._open(reply, Press(Action.DAILY))

    async def _open(self, reply: Reply, _: Press) -> None:
        await self.presenter.post(reply, await daily.open_daily(reply.call))

    async def _share(self, reply: Reply, press: Press) -> None:
        await reply.send(shared_daily(await boards.look(reply.call, press.target)), private=False)

    async def _today(self, reply: Reply, _: Press) -> None:
        await reply.send(today_screen(await daily.today(reply.call)), private=True)
