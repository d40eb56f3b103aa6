"""A player's guesses, typed and tapped."""

from discord import Interaction, app_commands
from discord.app_commands import locale_str

from ..render.entering import Enter
from ..render.forms import Type, guess_form
from ..render.screen import Press
from ..render.which import Which, sent_to
from ..service import guessing
from .base import GameCog, on_click, on_form, played_from, pressed
from .options import TypedText
from .reply import Reply


class Guessing(GameCog):
    @app_commands.command(description=locale_str("Play a row, e.g. RGBY or 🔴🟢🔵🟡."))
    @app_commands.describe(
        code=locale_str("Letters, names, numbers or emoji: RGBY, red green blue yellow")
    )
    async def guess(self, interaction: Interaction, code: TypedText) -> None:
        async with self.answering(interaction) as reply:
            await self.moved(reply, await guessing.guess(reply.call, code))

    @on_click(Which.GUESS)
    async def _guess_in(self, reply: Reply, press: Press) -> None:
        view = await guessing.guess_as_noted(reply.call, press.target, press.revision)
        await self.keeper.update(reply, sent_to(view.game, reply.say))
        await self.summon(reply, view)

    @on_click(Enter.FILL)
    async def _fill(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await guessing.fill(reply.call, pressed(press), press.value))

    @on_click(Enter.PICK)
    async def _pick(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await guessing.pick(reply.call, pressed(press), press.value))

    @on_click(Enter.TAKE_BACK)
    async def _take_back(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await guessing.take_back(reply.call, pressed(press)))

    @on_click(Enter.REUSE)
    async def _reuse(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await guessing.reuse(reply.call, pressed(press)))

    @on_click(Enter.SUBMIT)
    async def _submit(self, reply: Reply, press: Press) -> None:
        await self.moved(reply, await guessing.submit(reply.call, played_from(press)))

    @on_click(Type.GUESS)
    async def _type(self, reply: Reply, press: Press) -> None:
        view = await guessing.prepare_to_type(reply.call, pressed(press))
        await reply.ask(guess_form(view.game, reply.say, press.value))

    @on_form(Type.GUESS)
    async def _typed(self, reply: Reply, press: Press, text: str) -> None:
        await self.moved(reply, await guessing.guess(reply.call, text, played_from(press)))
