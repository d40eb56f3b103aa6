"""The daily code."""

import logging
from functools import partial

from discord.app_commands import locale_str

from ..delivery.errors import FAILURES, describe
from ..delivery.reply import Reply
from ..render.daily import Day, shared_daily, today_screen
from ..render.daily_card import DailyAction
from ..render.links import Go
from ..render.notices import notice
from ..render.screen import Press
from ..service import daily
from .base import GameCog, command, on_click
from .daily_settings import warnings, why_the_card_is_not_posted

log = logging.getLogger(__name__)


class Daily(GameCog):
    @command(locale_str("Today's code: one attempt, on a private board."))
    async def daily(self, reply: Reply) -> None:
        await self._open(reply, Press(Go.DAILY))

    @on_click(Go.DAILY, DailyAction.PLAY)
    async def _open(self, reply: Reply, _: Press) -> None:
        plan = reply.call.preferences.server.daily
        has_a_home = bool(plan.home) and not why_the_card_is_not_posted(reply, plan)
        opened = await daily.open_daily(reply.call, card_has_a_home=has_a_home)
        await self.summon(reply, opened.view)  # first, since Discord may ration follow-ups
        try:
            if opened.new_card:
                await self.summon(reply, opened.new_card)
            if opened.just_begun and (troubles := warnings(reply, plan)):
                await reply.send(notice("\n".join(troubles)), private=True)
        except FAILURES as failure:
            log.info("Could not show the daily's card for %s: %s", reply.call, describe(failure))

    @on_click(Day.SHARE)
    async def _share(self, reply: Reply, press: Press) -> None:
        view = await daily.share(reply.call, press.target)
        undo = partial(daily.share_failed, reply.call, press.target)
        await self.post_publicly(reply, shared_daily(view, reply.channel_say), undo)

    @on_click(Go.TODAY)
    async def _today(self, reply: Reply, press: Press) -> None:
        today = await daily.standings(reply.call, press.target)
        await reply.send(today_screen(today, reply.say), private=True)
