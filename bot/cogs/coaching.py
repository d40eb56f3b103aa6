"""Hints and reviews. Both are private, and for a puzzle both are its explanation."""

from discord import Interaction, app_commands
from discord.app_commands import locale_str

from ..render.coaching import Coach
from ..render.hints import hint_question, hint_screen
from ..render.review import review_screen
from ..render.screen import Press
from ..service import hints, reviews
from .base import GameCog, on_click, pressed
from .puzzles import explain
from .reply import Reply


class Coaching(GameCog):
    @app_commands.command(
        description=locale_str("A private hint with its reason. It costs a ranked game its points.")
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

    @on_click(Coach.ASK_TO_HINT, Coach.HINT, Coach.MORE_HINT)
    async def _hint(self, reply: Reply, press: Press) -> None:
        view = await hints.look(reply.call, pressed(press) if press.target else None)
        if view.game.mode.one_answer:
            await explain(reply, view.game.id)
            return
        view, hint = await hints.hint(reply.call, view, accepted=press.value)
        game, say = view.game, reply.say
        screen = hint_screen(game, hint, say) if hint else hint_question(game, say)
        await reply.privately(screen, in_place=press.action == Coach.MORE_HINT)

    @on_click(Coach.REVIEW, Coach.REVIEW_PAGE)
    async def _review(self, reply: Reply, press: Press) -> None:
        game = (await reviews.look(reply.call, press.target or None)).game
        if game.mode.one_answer:
            await explain(reply, game.id)
            return
        screen = review_screen(game, await reviews.review(reply.call, game), press.value, reply.say)
        await reply.privately(screen, in_place=press.action == Coach.REVIEW_PAGE)

    @on_click(Coach.RETRY)
    async def _retry(self, reply: Reply, press: Press) -> None:
        await self.summon(reply, await reviews.retry(reply.call, press.target))
