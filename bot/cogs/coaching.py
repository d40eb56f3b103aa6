"""Hints and reviews. Both are private."""

from discord import Interaction, app_commands

from ..render.coaching import hint_question, hint_screen, review_screen
from ..render.screen import Action, Press
from ..service import coaching
from .base import GameCog, OnClick, pressed
from .reply import Reply


class Coaching(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.ASK_TO_HINT: self._ask_to_hint,
            Action.HINT: self._hint,
            Action.MORE_HINT: self._hint,
            Action.REVIEW: self._review,
            Action.REVIEW_PAGE: self._review,
        }

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        """A private hint, one step at a time. It makes the game unranked."""
        async with self.answering(interaction) as reply:
            await self._hint(reply, Press(Action.HINT))

    @app_commands.command()
    async def review(self, interaction: Interaction) -> None:
        """Go over the last finished game here, row by row."""
        async with self.answering(interaction) as reply:
            await self._review(reply, Press(Action.REVIEW))

    async def _ask_to_hint(self, reply: Reply, press: Press) -> None:
        view = await coaching.prepare_to_hint(reply.call, pressed(press))
        await reply.send(hint_question(view), private=True)

    async def _hint(self, reply: Reply, press: Press) -> None:
        view, hint = await coaching.hint(reply.call, pressed(press) if press.target else None)
        await reply.privately(hint_screen(view, hint), in_place=press.action is Action.MORE_HINT)
        if hint.step == 1:
            await self.presenter.refresh(reply, view.game.id)

    async def _review(self, reply: Reply, press: Press) -> None:
        view, rows = await coaching.review(reply.call, press.target or None, press.value)
        screen = review_screen(view, rows, press.value)
        await reply.privately(screen, in_place=press.action is Action.REVIEW_PAGE)
