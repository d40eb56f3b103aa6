"""Duels."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from ..delivery.components import picked
from ..delivery.reply import Reply
from ..engine.contest import Stage
from ..engine.modes import DUEL, OWN_CODES
from ..engine.settings import Wish
from ..engine.text.phrases import Member
from ..render.duels import Duel, challenge_form, challenge_ping, code_set, turn_ping
from ..render.entering import Secret, decode_pad
from ..render.links import Go
from ..render.screen import Press
from ..service import contests, duels, starting
from ..store.messages import Item, Kind
from .base import BOARD_OPTIONS, DIGITS_OPTION, Colors, GameCog, Pegs, command, on_click, on_form


class Duels(GameCog):
    @command(locale_str("Challenge someone to the same secret. Fewer guesses wins."))
    @app_commands.describe(
        opponent=locale_str("Who to challenge"),
        own_codes=locale_str("Each of you sets the code that the other must break"),
        digits=DIGITS_OPTION,
        **BOARD_OPTIONS,
    )
    async def duel(
        self,
        reply: Reply,
        opponent: discord.User,
        pegs: Pegs | None = None,
        colors: Colors | None = None,
        duplicates: bool | None = None,
        own_codes: bool = False,
        digits: bool = False,
    ) -> None:
        wish = Wish(OWN_CODES if own_codes else DUEL, pegs, colors, duplicates, digits=digits)
        challenge = await duels.challenge(
            reply.call, Member(opponent.id, opponent.display_name), wish, is_bot=opponent.bot
        )
        await self._offer(reply, challenge)

    @on_click(Go.CHALLENGE)
    async def _ask_whom(self, reply: Reply, _: Press) -> None:
        await duels.prepare_to_challenge(reply.call)
        await reply.ask(challenge_form(reply.say))

    @on_form(Go.CHALLENGE)
    async def _challenge_picked(self, reply: Reply, _: Press, _id: str) -> None:
        opponent, is_bot = picked(reply.interaction)
        challenge = await duels.challenge(reply.call, opponent, Wish(DUEL), is_bot=is_bot)
        await self._offer(reply, challenge)

    @on_click(Duel.ACCEPT)
    async def _accept(self, reply: Reply, press: Press) -> None:
        opened = await duels.accept(reply.call, press.target)
        await self.show_card(reply, opened.card)
        await self._play(reply, opened)

    @on_click(Duel.PLAY_AHEAD)
    async def _play_ahead(self, reply: Reply, press: Press) -> None:
        await self._open(reply, press, await duels.play_ahead(reply.call, press.target))

    @on_click(Duel.SET_CODE)
    async def _ask_for_code(self, reply: Reply, press: Press) -> None:
        opened = await duels.prepare_to_set_code(reply.call, press.target)
        if opened.card.contest.stage is Stage.OFFERED:
            await self.open_pad(reply, opened.card.contest.settings, opened.card.contest)
        else:
            await self._open(reply, press, opened)

    @on_click(Secret.FOR_RIVAL)
    @on_form(Secret.FOR_RIVAL)
    async def _set_code(self, reply: Reply, press: Press, typed: str | None = None) -> None:
        code = await starting.read_secret(reply.call, decode_pad(press), typed)
        opened = await duels.set_code(reply.call, press.target, code)
        if opened.board:
            await self.close_pad(reply, code)
        else:
            waiting = code_set(opened.card, reply.call.caller.player, code, reply.say)
            await reply.privately(waiting, in_place=True)
        await self._play(reply, opened)

    @on_click(Duel.DECLINE)
    async def _decline(self, reply: Reply, press: Press) -> None:
        card = await duels.decline(reply.call, press.target)
        if card.contest.stage is Stage.OFFERED:  # a moderator pressed it, and is asked first
            await self.ask_to_end(reply, card)
        else:
            await self.show_card(reply, card)

    @on_click(Go.MY_BOARD)
    async def _open_board(self, reply: Reply, press: Press) -> None:
        on_a_ping = reply.source and reply.source.content
        seen = None if on_a_ping else press.revision
        card, board = await contests.open_board(reply.call, press.target, seen)
        await self._open(reply, press, duels.Opened(card, board))

    @on_click(Go.CARD)
    async def _show_card(self, reply: Reply, press: Press) -> None:
        await self.show_card(reply, await contests.card(reply.call, press.target))

    @on_click(Duel.REMATCH)
    async def _rematch(self, reply: Reply, press: Press) -> None:
        offered = await duels.rematch(reply.call, press.target)
        if isinstance(offered, duels.Challenge):
            await self._offer(reply, offered)
        elif offered.mode is OWN_CODES:
            await self._ask_for_code(reply, Press(Duel.SET_CODE, offered.id))
        else:
            await self._play(reply, await duels.accept(reply.call, offered.id))

    async def _offer(self, reply: Reply, challenge: duels.Challenge) -> None:
        card, pings = challenge
        await self.summon(reply, card)
        if pings:
            ping = challenge_ping(card, reply.channel_say)
            await self.publisher.ping(reply, ping, card.contest)
        if card.contest.mode is OWN_CODES and not reply.kept_private:
            await self.open_pad(reply, card.contest.settings, card.contest)

    async def _open(self, reply: Reply, press: Press, opened: duels.Opened) -> None:
        card, board, _ = opened
        if not card.contest.is_open and press.revision != card.contest.revision:
            reply.call.stale.add(Item(Kind.CARD, press.target))  # that card missed the result
        await (self.summon(reply, board) if board else self.show_card(reply, card))

    async def _play(self, reply: Reply, opened: duels.Opened) -> None:
        if opened.to_tell:
            ping = turn_ping(opened.card, opened.to_tell, reply.channel_say)
            await self.publisher.ping(reply, ping, opened.card.contest)
        if opened.board:
            await self.summon(reply, opened.board)
