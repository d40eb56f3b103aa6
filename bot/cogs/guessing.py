"""A player's guesses, typed and tapped."""

from discord import Interaction, app_commands

from ..render.forms import guess_form
from ..render.screen import Action, Press
from ..service import guessing
from .base import GameCog, OnClick, OnForm, pressed
from .options import TypedText
from .reply import Reply


class Guessing(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.FILL: self._fill,
            Action.PICK: self._pick,
            Action.TAKE_BACK: self._take_back,
            Action.REUSE: self._reuse,
            Action.SUBMIT: self._submit,
            Action.TYPE_GUESS: self._type,
        }

    def forms(self) -> dict[Action, OnForm]:
        return {Action.TYPE_GUESS: self._typed}

    @app_commands.command()
    @app_commands.describe(code="Letters, names, numbers or emoji: RGBY, red green blue yellow")
    async def guess(self, interaction: Interaction, code: TypedText) -> None:
        """Play a row, e.g. RGBY or 🔴🟢🔵🟡."""
        async with self.answering(interaction) as reply:
            await self.presenter.post(reply, await guessing.guess(reply.call, code))

    async def _fill(self, reply: Reply, press: Press) -> None:
        view = await guessing.fill(reply.call, pressed(press), press.value)
        await self.presenter.redraw(reply, view)

    async def _pick(self, reply: Reply, press: Press) -> None:
        view = await guessing.pick(reply.call, pressed(press), press.value)
        await self.presenter.redraw(reply, view)

    async def _take_back(self, reply: Reply, press: Press) -> None:
        await self.presenter.redraw(reply, await guessing.take_back(reply.call, pressed(press)))

    async def _reuse(self, reply: Reply, press: Press) -> None:
        await self.presenter.redraw(reply, await guessing.reuse(reply.call, pressed(press)))

    async def _submit(self, reply: Reply, press: Press) -> None:
        await self.presenter.moved(reply, await guessing.submit(reply.call, pressed(press)))

    async def _type(self, reply: Reply, press: Press) -> None:
        view = await guessing.prepare_to_type(reply.call, pressed(press))
        await reply.ask(guess_form(view.game))

    async def _typed(self, reply: Reply, press: Press, text: str) -> None:
        await self.presenter.moved(reply, await guessing.guess(reply.call, text, pressed(press)))
