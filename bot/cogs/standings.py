"""Stats and leaderboards."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from ..delivery.components import picked
from ..delivery.reply import Reply
from ..engine.modes import Ladder
from ..engine.standings import Period
from ..engine.text.phrases import Member
from ..render.links import Go
from ..render.screen import Press
from ..render.standings import LADDERS, PERIODS, Rank, TablePress, leaderboard_screen
from ..render.stats import Moderate, bar_question, member_form, stats_screen
from ..service import standings
from .base import GameCog, command, on_click, on_form


class Standings(GameCog):
    @command(locale_str("Games, wins, average points, streaks and duels in this server."))
    @app_commands.describe(player=locale_str("Whose stats (default: yours)"))
    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        await self._stats(reply, player or reply.interaction.user)

    @command(locale_str("This server's best codebreakers."))
    @app_commands.describe(
        kind=locale_str("Which games"), period=locale_str("Which week or month, or all time")
    )
    @app_commands.choices(
        kind=[Choice(name=name.text, value=ladder.value) for ladder, name in LADDERS.items()],
        period=[Choice(name=name.text, value=period.value) for period, name in PERIODS.items()],
    )
    async def leaderboard(
        self, reply: Reply, kind: str | None = None, period: str | None = None
    ) -> None:
        board = await standings.leaderboard(
            reply.call, Ladder(kind) if kind else None, Period(period) if period else None
        )
        await reply.send(leaderboard_screen(board, reply.say), private=True)

    @on_click(Go.STATS)
    async def _own_stats(self, reply: Reply, _: Press) -> None:
        await self._stats(reply, reply.interaction.user)

    @on_click(Moderate.PICK)
    async def _ask_whose(self, reply: Reply, _: Press) -> None:
        await reply.ask(member_form(reply.say))

    @on_form(Moderate.PICK)
    async def _stats_of_picked(self, reply: Reply, _: Press, _id: str) -> None:
        member, _is_bot = picked(reply.interaction)
        stats = await standings.stats(reply.call, member)
        await reply.privately(stats_screen(stats, reply.say), in_place=True)

    async def _stats(self, reply: Reply, user: discord.User | discord.Member) -> None:
        stats = await standings.stats(reply.call, Member(user.id, user.display_name))
        await reply.send(stats_screen(stats, reply.say), private=True)

    @on_click(Moderate.ASK_TO_BAR, Moderate.BAR)
    async def _bar(self, reply: Reply, press: Press) -> None:
        if press.value:
            await standings.prepare_to_bar(reply.call)
            screen = bar_question(press.target, reply.say)
        else:
            stats = await standings.bar(
                reply.call, press.target, barred=press.action == Moderate.BAR
            )
            screen = stats_screen(stats, reply.say)
        await reply.privately(screen, in_place=True)

    @on_click(Rank.POST)
    async def _post(self, reply: Reply, press: Press) -> None:
        table = TablePress.decode(press)
        board = await standings.post_leaderboard(reply.call, table.ladder, table.period)
        screen = leaderboard_screen(board, reply.channel_say, posted=True)
        undo = partial(standings.post_failed, reply.call, table.ladder, table.period)
        await self.post_publicly(reply, screen, undo)

    @on_click(Go.LEADERBOARD)
    async def _leaderboard(self, reply: Reply, _: Press) -> None:
        board = await standings.leaderboard(reply.call, None, None)
        await reply.send(leaderboard_screen(board, reply.say), private=True)

    @on_click(Rank.SWITCH)
    async def _switch(self, reply: Reply, press: Press) -> None:
        table = TablePress.decode(press)
        board = await standings.leaderboard(reply.call, table.ladder, table.period)
        await reply.privately(leaderboard_screen(board, reply.say), in_place=True)
