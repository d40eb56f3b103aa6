"""Stats and leaderboards."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from ..engine.standings import Ladder
from ..render.screen import Action, Press
from ..render.standings import LEADERBOARDS, leaderboard_screen, stats_screen
from ..service import standings
from .base import GameCog, OnClick
from .reply import Reply


class Standings(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.STATS: self._own_stats,
            Action.LEADERBOARD: self._leaderboard,
            Action.SWITCH_LEADERBOARD: self._leaderboard,
        }

    @app_commands.command()
    @app_commands.describe(player="Whose stats (default: yours)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        """Games, wins, guesses against par, streaks and duels in this server."""
        async with self.answering(interaction) as reply:
            stats = await standings.stats(reply.call, (player or interaction.user).id)
            await reply.send(stats_screen(stats), private=True)

    @app_commands.command()
    @app_commands.describe(kind="Which games (default: daily)", period="Default: this week")
    @app_commands.choices(
        period=[Choice(name="this week", value="week"), Choice(name="all time", value="all")]
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        kind: Literal["daily", "solo", "duels"] = "daily",
        period: str = "week",
    ) -> None:
        """This server's best codebreakers."""
        async with self.answering(interaction) as reply:
            board = await standings.leaderboard(
                reply.call, Ladder(kind), this_week=period == "week"
            )
            await reply.send(leaderboard_screen(board), private=False)

    async def _own_stats(self, reply: Reply, _: Press) -> None:
        stats = await standings.stats(reply.call, reply.call.seat.player)
        await reply.send(stats_screen(stats), private=True)

    async def _leaderboard(self, reply: Reply, press: Press) -> None:
        ladder, this_week = LEADERBOARDS[press.value]
        board = await standings.leaderboard(reply.call, ladder, this_week=this_week)
        in_place = press.action is Action.SWITCH_LEADERBOARD
        await reply.privately(leaderboard_screen(board), in_place=in_place)
