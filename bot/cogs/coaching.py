"""Hints and reviews. Both are private."""

from discord import Interaction, app_commands
from discord.app_commands import locale_str

from ..render.coaching import Coach, hint_question, hint_screen, review_screen
from ..render.screen import Press
from ..service import coaching
from .base import GameCog, on_click, pressed
from .reply import Reply


class Coaching(GameCog):
    @app_commands.command(
        description=locale_str("A private hint, one step at a time. It makes the game unranked.")
    )
    async def hint(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._hint(reply, Press(Coach.HINT))

    @app_commands.command(
        description=locale_str("Go over the last finished game here, row by row.")
    )
    async def review(self, interaction: Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._review(reply, Press(Coach.REVIEW))

    @on_click(Coach.ASK_TO_HINT)
    async def _ask_to_hint(self, reply: Reply, press: Press) -> None:
        view = await coaching.prepare_to_hint(reply.call, pressed(press))
        await reply.send(hint_question(view, reply.say), private=True)

    @on_click(Coach.HINT, Coach.MORE_HINT)
    async def _hint(self, reply: Reply, press: Press) -> None:
        view, hint = await coaching.hint(reply.call, pressed(press) if press.target else None)
        screen = hint_screen(view, hint, reply.say)
        await reply.privately(screen, in_place=press.action == Coach.MORE_HINT)

    @on_click(Coach.REVIEW, Coach.REVIEW_PAGE)
    async def _review(self, reply: Reply, press: Press) -> None:
        view, rows = await coaching.review(reply.call, press.target or None, press.value)
        screen = review_screen(view, rows, press.value, reply.say)
        await reply.privately(screen, in_place=press.action == Coach.REVIEW_PAGE)
