"""Votes in a channel game."""

from functools import partial

from ..render.screen import Press
from ..render.voting import Vote, backed, votes_question
from ..service import boards, voting
from .base import GameCog, on_click, pressed
from .reply import Reply


class Voting(GameCog):
    @on_click(Vote.BACK)
    async def _back(self, reply: Reply, press: Press) -> None:
        view = await voting.back(reply.call, pressed(press), backed(press.value))
        # The board stays under the voters' thumbs until a row is played.
        await (self.redraw if view.proposals else self.moved)(reply, view)

    @on_click(Vote.ASK)
    async def _ask(self, reply: Reply, press: Press) -> None:
        view = await boards.resume(reply.call, pressed(press))
        await self.open(reply, view, partial(votes_question, view))

    @on_click(Vote.SET)
    async def _set(self, reply: Reply, press: Press) -> None:
        await self.moved(reply, await voting.set_votes(reply.call, pressed(press), press.value))
