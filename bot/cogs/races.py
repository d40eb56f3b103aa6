"""Races."""

import asyncio
import logging
import time

from cachetools import TTLCache
from discord import app_commands
from discord.app_commands import Range, locale_str

from ..delivery.boundary import Boundary
from ..delivery.errors import FAILURES, describe
from ..delivery.reply import Recipient, Reply
from ..delivery.routes import display_of
from ..engine.contest import MINUTES, USUAL_MINUTES, ContestCard, Stage
from ..engine.modes import RACE
from ..engine.refusals import Refusal
from ..engine.settings import Wish
from ..engine.view import AlreadyEntered
from ..render.races import Race, begun_ping, finish_question
from ..render.screen import Press
from ..service import contests, races
from ..store.database import NotSaved
from .base import BOARD_OPTIONS, DIGITS_OPTION, Colors, GameCog, Pegs, command, on_click

log = logging.getLogger(__name__)

WAITING_KEPT = 2_000
Minutes = Range[int, MINUTES[0], MINUTES[-1]]


class Races(GameCog):
    def __init__(self, boundary: Boundary) -> None:
        super().__init__(boundary)
        # By race and player: the token of the press that entered them, to send their board.
        self._waiting: TTLCache[tuple[int, int], Recipient] = TTLCache(
            WAITING_KEPT, races.OPEN_FOR, time.monotonic
        )

    @command(locale_str("Everyone breaks the same secret, against the clock."))
    @app_commands.describe(
        minutes=locale_str("Time for a round (default: 5)"), digits=DIGITS_OPTION, **BOARD_OPTIONS
    )
    async def race(
        self,
        reply: Reply,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        minutes: Minutes = USUAL_MINUTES,
        digits: bool = False,
    ) -> None:
        wish = Wish(RACE, pegs, colors, duplicates, digits=digits)
        await self._post(reply, await races.open_race(reply.call, wish, minutes))

    @on_click(Race.OPEN)
    async def _open(self, reply: Reply, _: Press) -> None:
        await self._post(reply, await races.open_race(reply.call, Wish(RACE), USUAL_MINUTES))

    @on_click(Race.JOIN)
    async def _join(self, reply: Reply, press: Press) -> None:
        card, board, just_now = await races.join(reply.call, press.target)
        self._remember_racer(reply, card)
        if card.contest.stage is Stage.OFFERED and not just_now:
            raise AlreadyEntered(card.contest.id)
        await (self.summon(reply, board) if board else self.show_card(reply, card))

    @on_click(Race.LEAVE)
    async def _leave(self, reply: Reply, press: Press) -> None:
        card = await races.leave(reply.call, press.target)
        if reply.source_is_private:
            await self.close_question(reply, reply.say("You have left the race."))
        else:
            await self.show_card(reply, card)

    @on_click(Race.START)
    async def _start(self, reply: Reply, press: Press) -> None:
        card, board, just_now = await races.start(reply.call, press.target)
        race, starter = card.contest, reply.call.caller.player
        others = [racer for racer in race.players if just_now and racer and racer != starter]
        _, *told = await asyncio.gather(
            self.show_card(reply, card, board), *(self._hand_out(card, racer) for racer in others)
        )
        if untold := [racer for racer, has_it in zip(others, told, strict=True) if not has_it]:
            await self.publisher.ping(reply, begun_ping(race, untold, reply.channel_say), race)

    @on_click(Race.FINISH)
    async def _finish(self, reply: Reply, press: Press) -> None:
        if not press.value:
            await races.prepare_to_finish(reply.call, press.target)
            await reply.send(finish_question(press.target, reply.say), private=True)
            return
        table = await races.finish(reply.call, press.target)
        await self.close_question(reply, reply.say("It is over."))
        await self.summon(reply, table)

    @on_click(Race.NEXT_ROUND)
    async def _next_round(self, reply: Reply, press: Press) -> None:
        following = await races.next_round(reply.call, press.target)
        if isinstance(following, ContestCard):
            await self._post(reply, following)
            return
        card, board, _ = await races.join(reply.call, following)
        self._remember_racer(reply, card)
        if board is None:
            raise AlreadyEntered(following)
        await self.summon(reply, board)

    async def _post(self, reply: Reply, card: ContestCard) -> None:
        self._remember_racer(reply, card)
        await self.summon(reply, card)

    def _remember_racer(self, reply: Reply, card: ContestCard) -> None:
        if card.contest.stage is Stage.OFFERED:
            self._waiting[card.contest.id, reply.call.caller.player] = reply.recipient

    async def _hand_out(self, card: ContestCard, racer: int) -> bool:
        """Send a racer their board. False if that fails, or no press of theirs is remembered."""
        to = self._waiting.pop((card.contest.id, racer), None)
        if to is None:
            return False
        try:
            _, board = await contests.open_board(to.call, card.contest.id)
            if board:
                await self.publisher.hand_out(to, display_of(board))
        except (Refusal, NotSaved, *FAILURES) as failure:
            log.info("Could not hand out a board for %s: %s", to.call, describe(failure))
            return False
        return True
