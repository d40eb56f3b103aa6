"""A player's guesses, typed and tapped, and votes on them."""

from collections.abc import Callable
from functools import partial

from discord import app_commands
from discord.app_commands import locale_str

from ..delivery.reply import Reply
from ..engine.draft import Draft
from ..engine.view import View
from ..render.channel import Vote, decode_backing, votes_question
from ..render.entering import Enter, Type, decode_pad, decode_rows_seen, guess_form, pad_screen
from ..render.notices import NotedGuess, Which, sent_to
from ..render.screen import Press
from ..service import guessing, starting
from ..service.caller import SeenBoard
from .base import GameCog, TypedText, command, on_click, on_form, seen_in

_EDITS: dict[Enter, Callable[[Draft, int], Draft]] = {
    Enter.FILL: Draft.fill,
    Enter.PICK: Draft.pick,
    Enter.TAKE_BACK: lambda draft, _: draft.take_back(),
}


class Guessing(GameCog):
    @command(locale_str("Play a row, e.g. RGBY or 🔴🟢🔵🟡."), is_move=True)
    @app_commands.describe(
        code=locale_str("Letters, names, numbers or emoji: RGBY, red green blue yellow")
    )
    async def guess(self, reply: Reply, code: TypedText) -> None:
        await self._show_sent_row(reply, await guessing.guess(reply.call, code))

    @on_click(Which.GUESS)
    async def _guess_in(self, reply: Reply, press: Press) -> None:
        noted = NotedGuess.decode(press)
        view = await guessing.guess_as_noted(reply.call, noted.game, noted.note)
        if view.row_waits:
            await self.open(reply, view)
        else:
            await self.publisher.update(reply, sent_to(view.game, reply.say))
            await self.summon(reply, view)

    @on_click(*_EDITS)
    async def _edit(self, reply: Reply, press: Press) -> None:
        def change(draft: Draft) -> Draft:
            return _EDITS[Enter(press.action)](draft, press.value)

        if press.wish:  # only a pad's buttons carry a wish
            pad = await starting.edit_secret(reply.call, decode_pad(press), change)
            if not await self.publisher.update(reply, screen := pad_screen(pad, reply.say)):
                await reply.send(screen, private=True)
        else:
            await self.redraw(reply, await guessing.edit(reply.call, seen_in(press), change))

    @on_click(Enter.REUSE)
    async def _reuse(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await guessing.reuse(reply.call, seen_in(press)))

    @on_click(Enter.SUBMIT)
    async def _submit(self, reply: Reply, press: Press) -> None:
        await self._show_sent_row(reply, await guessing.submit(reply.call, _played_from(press)))

    @on_click(Type.GUESS)
    async def _type(self, reply: Reply, press: Press) -> None:
        view = await guessing.prepare_to_type(reply.call, seen_in(press))
        await reply.ask(guess_form(view.game, reply.say))

    @on_form(Type.GUESS)
    async def _typed(self, reply: Reply, press: Press, text: str) -> None:
        await self._show_sent_row(
            reply, await guessing.guess(reply.call, text, _played_from(press))
        )

    @on_click(Vote.BACK)
    async def _back(self, reply: Reply, press: Press) -> None:
        view = await guessing.back_proposal(reply.call, seen_in(press), decode_backing(press))
        # The board is edited in place until a row is played, so that it does not move under a tap.
        await (self.redraw if view.proposals else self.moved)(reply, view)

    @on_click(Vote.ASK)
    async def _ask(self, reply: Reply, press: Press) -> None:
        view, offered = await guessing.prepare_to_set_votes(reply.call, seen_in(press))
        await self.open(reply, view, partial(votes_question, view, offered))

    @on_click(Vote.SET)
    async def _set(self, reply: Reply, press: Press) -> None:
        await self.moved(reply, await guessing.set_votes(reply.call, seen_in(press), press.value))

    async def _show_sent_row(self, reply: Reply, view: View) -> None:
        await (self.open if view.row_waits else self.moved)(reply, view)


def _played_from(press: Press) -> SeenBoard:
    return seen_in(press)._replace(rows=decode_rows_seen(press))
