"""Showing games, giving them up, and ending contests."""

from functools import partial

from discord.app_commands import locale_str

from ..delivery.reply import Reply
from ..engine.contest import ContestCard
from ..render.controls import Look
from ..render.help import Help, help_page
from ..render.links import Go
from ..render.modes import screens_of
from ..render.notices import notice
from ..render.screen import Press
from ..service import boards, contests
from .base import GameCog, command, on_click, seen_in


class Games(GameCog):
    @command(locale_str("Show your game here again, or the last one that finished."))
    async def board(self, reply: Reply) -> None:
        await self.summon(reply, await boards.current(reply.call))

    @command(locale_str("Give up and show the secret."))
    async def reveal(self, reply: Reply) -> None:
        view = await boards.reveal(reply.call)
        if isinstance(view, ContestCard):
            await self.ask_to_end(reply, view)
        elif view.game.ending:
            await self.moved(reply, view)
        else:
            await self.open(reply, view, partial(screens_of(view.game.mode).give_up_question, view))

    @command(locale_str("The rules, an example, and how to type."))
    async def help(self, reply: Reply) -> None:
        await self._help(reply, Press(Go.HELP))

    @on_click(Go.RESUME)
    async def _resume(self, reply: Reply, press: Press) -> None:
        await self.summon(reply, await boards.resume(reply.call, seen_in(press)))

    @on_click(Look.OPEN)
    async def _open(self, reply: Reply, press: Press) -> None:
        view = await boards.resume(reply.call, seen_in(press))
        await self.open(reply, view)

    @on_click(Look.FOLLOW)
    async def _follow(self, reply: Reply, press: Press) -> None:
        view = await boards.look(reply.call, press.target)
        await self.open(reply, view)

    @on_click(Look.MORE)
    async def _more(self, reply: Reply, press: Press) -> None:
        view = await boards.resume(reply.call, seen_in(press))
        await self.open(reply, view, partial(screens_of(view.game.mode).more, view))

    @on_click(Look.SCROLL)
    async def _scroll(self, reply: Reply, press: Press) -> None:
        await self.redraw(reply, await boards.look(reply.call, press.target), press.value)

    @on_click(Look.ASK_TO_GIVE_UP)
    async def _ask_to_give_up(self, reply: Reply, press: Press) -> None:
        view = await boards.prepare_to_give_up(reply.call, seen_in(press))
        await self.open(reply, view, partial(screens_of(view.game.mode).give_up_question, view))

    @on_click(Look.GIVE_UP)
    async def _give_up(self, reply: Reply, press: Press) -> None:
        view = await boards.give_up(reply.call, seen_in(press))
        if reply.source and reply.source.id != view.game.message and not view.game.mode.shared:
            await self.close_question(reply, reply.say("**Given up.**"))
        await self.moved(reply, view)

    @on_click(Go.ASK_TO_END)
    async def _ask_to_end(self, reply: Reply, press: Press) -> None:
        card = await contests.prepare_to_end(reply.call, press.target)
        await (self.ask_to_end if card.contest.is_open else self.show_card)(reply, card)

    @on_click(Go.DECLINE)
    async def _decline(self, reply: Reply, _: Press) -> None:
        await reply.privately(notice(reply.say("Nothing has changed.")), in_place=True)

    @on_click(Go.END)
    async def _end(self, reply: Reply, press: Press) -> None:
        ended = await contests.end(reply.call, press.target)
        if ended and ended.contest.is_open:
            done = reply.say("You have forfeited. Your opponent can still finish their board.")
        else:
            done = reply.say("It is over.")
        await reply.privately(notice(done), in_place=True)

    @on_click(Go.HELP, Help.TURN_PAGE)
    async def _help(self, reply: Reply, press: Press) -> None:
        page = help_page(
            reply.say.for_game(bool(press.wish)), press.value, private=bool(press.target)
        )
        await reply.privately(page, in_place=press.action != Go.HELP)
