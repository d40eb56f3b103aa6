"""What every cog shares: the one error boundary, and the table of presses that it handles."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

import discord
from discord.ext import commands

from ..engine.refusals import Refusal
from ..engine.view import OutOfDate
from ..render.notices import notice, refused
from ..render.screen import Action, Press
from ..service.seat import Pressed
from ..service.service import Repeated, Service
from ..store.database import NotSaved
from .messages import DISCORD_FAILURES, describe
from .presenter import Presenter
from .reply import Reply

log = logging.getLogger(__name__)

OnClick: TypeAlias = Callable[[Reply, Press], Awaitable[None]]
OnForm: TypeAlias = Callable[[Reply, Press, str], Awaitable[None]]

IDS_KEPT = 10_000
_BROKE = "Something broke on my side. Your game is safe: `/mastermind board` shows it."


class Boundary:
    """Whatever a handler raises, the player gets an answer."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.presenter = Presenter()
        self.in_flight: set[asyncio.Task[object]] = set()
        self._recent: OrderedDict[int, None] = OrderedDict()

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, form: Press | None = None
    ) -> AsyncIterator[Reply]:
        self._stop_a_repeat(interaction.id)
        reply = Reply(interaction, self.service)
        if task := asyncio.current_task():
            self.in_flight.add(task)
            task.add_done_callback(self.in_flight.discard)
        try:
            async with _apologizing(reply):
                try:
                    yield reply
                except Repeated:
                    log.info("Ignored a repeat of %s", reply.call)
                except OutOfDate as refusal:
                    if reply.source:
                        await self.presenter.redraw(reply, refusal.view)
                    await reply.send(refused(refusal), private=True)
                except NotSaved as refusal:
                    log.warning("Could not save %s", reply.call)
                    await reply.send(refused(refusal, form), private=True)
                except Refusal as refusal:
                    await reply.send(refused(refusal, form), private=True)
        except DISCORD_FAILURES as failure:
            log.warning("Could not answer %s: %s", reply.call, describe(failure))
        finally:
            await reply.close()

    def _stop_a_repeat(self, interaction: int) -> None:
        """The store stops a second move, but a second answer would still race with the first."""
        if interaction in self._recent:
            log.info("Ignored a repeat of interaction=%d", interaction)
            raise asyncio.CancelledError  # ends the handler's task, which discord.py takes quietly
        self._recent[interaction] = None
        if len(self._recent) > IDS_KEPT:
            self._recent.popitem(last=False)


@asynccontextmanager
async def _apologizing(reply: Reply) -> AsyncIterator[None]:
    try:
        yield
    except DISCORD_FAILURES:
        raise
    except Exception:
        log.exception("Failed on %s", reply.call)
        await reply.send(notice(_BROKE), private=True)


class GameCog(commands.Cog):
    """A family of `/mastermind` subcommands, with the buttons and forms that go with them."""

    def __init__(self, boundary: Boundary) -> None:
        self.answering = boundary.answering
        self.presenter = boundary.presenter

    def clicks(self) -> dict[Action, OnClick]:
        return {}

    def forms(self) -> dict[Action, OnForm]:
        return {}


def pressed(press: Press) -> Pressed:
    return Pressed(press.target, press.revision)
