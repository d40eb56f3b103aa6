"""The one error boundary: whatever a handler raises, the player gets an answer."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from cachetools import FIFOCache

from ..engine.refusals import Refusal
from ..engine.view import OutOfDate
from ..render import notices
from ..render.screen import Press
from ..service.service import Repeated, Service
from ..store.database import NotSaved
from .custom_ids import decode
from .keeper import Keeper
from .messages import DISCORD_FAILURES, describe
from .peg_art import PegArt
from .reply import Reply
from .routes import Intent
from .showings import of_board
from .voices import Voices

log = logging.getLogger(__name__)

IDS_KEPT = 10_000


class Boundary:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self.service = service
        self.voices = Voices(PegArt())
        self.keeper = Keeper(client, service, self.voices)
        self.in_flight: set[asyncio.Task[object]] = set()
        self._recent: FIFOCache[int, None] = FIFOCache(IDS_KEPT)

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, form: Press | None = None
    ) -> AsyncIterator[Reply]:
        self._stop_a_repeat(interaction.id)
        reply = Reply(interaction, self.service, self.voices)
        if task := asyncio.current_task():
            self.finish_before_stopping(task)
        began, outcome = time.perf_counter(), None
        try:
            try:
                yield reply
            except Exception as error:
                outcome = _outcome(error)
                await self._explain(reply, error, form)
        except DISCORD_FAILURES as failure:
            outcome = "unanswered"
            log.warning("Could not answer %s: %s", reply.call, describe(failure))
        finally:
            await reply.close()
        outcome = outcome or ("saved" if reply.call.saved else "shown")
        took = 1000 * (time.perf_counter() - began)
        log.info("%s %s in %.0f ms %s", _what(interaction), outcome, took, reply.call)
        await self.keeper.catch_up(reply)

    def finish_before_stopping(self, task: asyncio.Task[object]) -> None:
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)

    async def _explain(self, reply: Reply, error: Exception, form: Press | None) -> None:
        match error:
            case Repeated():
                return
            case NotSaved():
                log.warning("Could not save %s", reply.call)
                reply.call.changed.clear()
                screen = notices.not_saved(reply.say, form, busy=error.busy)
            case OutOfDate():
                if reply.source:
                    await self.keeper.show(reply, Intent.LOOK, of_board(error.view))
                screen = notices.refused(error, reply.say)
            case Refusal():
                screen = notices.refused(error, reply.say, form)
            case _ if isinstance(error, DISCORD_FAILURES):
                raise error
            case _:
                log.error("Failed on %s", reply.call, exc_info=error)
                screen = notices.broke(reply.say)
        await reply.send(screen, private=True)

    def _stop_a_repeat(self, interaction: int) -> None:
        """The store stops a second move, but a second answer would still race with the first."""
        if interaction in self._recent:
            log.info("Ignored a repeat of interaction=%d", interaction)
            raise asyncio.CancelledError  # ends the handler's task, which discord.py takes quietly
        self._recent[interaction] = None


def _what(interaction: discord.Interaction) -> str:
    """The command or the button, and never what was typed or tapped."""
    if interaction.command:
        return f"/{interaction.command.name}"
    kind = "form" if interaction.type is discord.InteractionType.modal_submit else "press"
    press = decode(interaction.custom_id or "")
    return f"{kind}:{press.action if press else '?'}"


def _outcome(error: Exception) -> str:
    """A refusal goes by its kind, since its words may quote the player."""
    if isinstance(error, Refusal):
        return f"refused ({type(error).__name__})"
    return {Repeated: "repeated", NotSaved: "not saved"}.get(type(error), "failed")
