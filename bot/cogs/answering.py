"""A player's answers to the bot's guesses."""

from functools import partial

from discord import app_commands
from discord.app_commands import locale_str

from ..delivery.reply import Reply
from ..render.answering import Answer, BotScreens, answer_form, decode_score
from ..render.controls import Look
from ..render.entering import Type
from ..render.screen import Press
from ..service import answering
from .base import GameCog, TypedText, command, on_click, on_form, seen_in


class Answering(GameCog):
    @command(locale_str("Score the bot's guess."))
    @app_commands.describe(
        pegs=locale_str(
            "How many in the right place, then in the wrong place: 1 2, or 0 for no pegs"
        )
    )
    async def feedback(self, reply: Reply, pegs: TypedText) -> None:
        await self.moved(reply, await answering.answer(reply.call, pegs))

    @command(locale_str("Tell the bot your code, when it has asked for it."))
    @app_commands.describe(code=locale_str("The code you had in mind, e.g. RGBY"))
    async def secret(self, reply: Reply, code: TypedText) -> None:
        await self.moved(reply, await answering.tell_secret(reply.call, code))

    @on_click(Answer.SCORE)
    async def _score(self, reply: Reply, press: Press) -> None:
        pegs = decode_score(press)
        await self.moved(reply, await answering.answer(reply.call, pegs, seen_in(press)))

    @on_click(Answer.BLACKS)
    async def _first_tap(self, reply: Reply, press: Press) -> None:
        view = await answering.look(reply.call, seen_in(press))
        await self.open(reply, view, partial(BotScreens().second_tap, view, press.value))

    @on_click(Look.UNDO)
    async def _undo(self, reply: Reply, press: Press) -> None:
        await self.moved(reply, await answering.undo(reply.call, seen_in(press)))

    @on_click(Type.ANSWER)
    async def _type(self, reply: Reply, press: Press) -> None:
        view = await answering.look(reply.call, seen_in(press))
        await reply.ask(answer_form(view.game, reply.say))

    @on_form(Type.ANSWER)
    async def _typed_answer(self, reply: Reply, press: Press, text: str) -> None:
        await self.moved(reply, await answering.answer(reply.call, text, seen_in(press)))
