"""A player's answers to the bot's guesses."""

from discord import Interaction, app_commands

from ..engine.scoring import Feedback
from ..render.forms import answer_form, secret_form
from ..render.screen import Action, Press
from ..service import answering
from .base import GameCog, OnClick, OnForm, pressed
from .options import TypedText
from .reply import Reply

_PEGS = {Action.BLACK: Feedback(1, 0), Action.WHITE: Feedback(0, 1)}


class Answering(GameCog):
    def clicks(self) -> dict[Action, OnClick]:
        return {
            Action.BLACK: self._add_peg,
            Action.WHITE: self._add_peg,
            Action.CLEAR: self._clear,
            Action.ANSWER: self._submit,
            Action.UNDO: self._undo,
            Action.TYPE_ANSWER: self._type,
            Action.TYPE_SECRET: self._type,
        }

    def forms(self) -> dict[Action, OnForm]:
        return {Action.TYPE_ANSWER: self._typed_answer, Action.TYPE_SECRET: self._typed_secret}

    @app_commands.command()
    @app_commands.describe(pegs="Blacks, then whites: 1 2, or BWW, or 0 for no pegs")
    async def feedback(self, interaction: Interaction, pegs: TypedText) -> None:
        """Score the bot's guess, e.g. 1 2 for one black and two white."""
        async with self.answering(interaction) as reply:
            await self.presenter.post(reply, await answering.answer(reply.call, pegs))

    @app_commands.command()
    @app_commands.describe(code="The code you had in mind, e.g. RGBY")
    async def secret(self, interaction: Interaction, code: TypedText) -> None:
        """Tell the bot your code, when it has asked for it."""
        async with self.answering(interaction) as reply:
            await self.presenter.post(reply, await answering.tell_secret(reply.call, code))

    async def _add_peg(self, reply: Reply, press: Press) -> None:
        view = await answering.add_pegs(reply.call, pressed(press), _PEGS[press.action])
        await self.presenter.redraw(reply, view)

    async def _clear(self, reply: Reply, press: Press) -> None:
        await self.presenter.redraw(reply, await answering.clear_pegs(reply.call, pressed(press)))

    async def _submit(self, reply: Reply, press: Press) -> None:
        await self.presenter.moved(reply, await answering.submit(reply.call, pressed(press)))

    async def _undo(self, reply: Reply, press: Press) -> None:
        await self.presenter.moved(reply, await answering.undo(reply.call, pressed(press)))

    async def _type(self, reply: Reply, press: Press) -> None:
        game = (await answering.prepare_to_type(reply.call, pressed(press))).game
        await reply.ask(secret_form(game) if game.awaits_secret else answer_form(game))

    async def _typed_answer(self, reply: Reply, press: Press, text: str) -> None:
        await self.presenter.moved(reply, await answering.answer(reply.call, text, pressed(press)))

    async def _typed_secret(self, reply: Reply, press: Press, text: str) -> None:
        view = await answering.tell_secret(reply.call, text, pressed(press))
        await self.presenter.moved(reply, view)
