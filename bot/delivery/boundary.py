"""The one error boundary: whatever a handler raises, the player gets an answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from http import HTTPStatus

import aiohttp
import discord
from cachetools import FIFOCache, TTLCache

from ..engine.refusals import Refusal
from ..engine.view import OutOfDate
from ..render import notices
from ..render.duels import news
from ..render.screen import Press
from ..service import contests
from ..service.service import Repeated, Service
from ..store.database import NotSaved
from ..store.messages import Item, Kind
from .components import decode, filled_in
from .errors import FAILURES, Error, code_of, describe
from .internals import Token
from .peg_art import PegArt
from .publisher import Publisher
from .reply import Reply
from .routes import Intent, display_of
from .user_agent import USER_AGENT
from .voices import Voices

log = logging.getLogger(__name__)

IDS_KEPT = 10_000
MISTYPED_KEPT_FOR = 15 * 60


class Boundary:
    """What every command, click and form passes through on its way to a handler."""

    def __init__(self, client: discord.Client, service: Service) -> None:
        self.service = service
        self.voices = Voices(PegArt())
        self.publisher = Publisher(client, service, self.voices)
        self.in_flight: set[asyncio.Task[object]] = set()
        self._recent: FIFOCache[int, None] = FIFOCache(IDS_KEPT)
        # By the id of the refusal. It may be a secret, so it cannot go in Try again's custom id.
        self._mistyped: TTLCache[int, str] = TTLCache(IDS_KEPT, MISTYPED_KEPT_FOR, time.monotonic)

    @cached_property
    def session(self) -> aiohttp.ClientSession:
        """The HTTP session for replies, which skips the gate's overhead on the client's own."""
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            headers=USER_AGENT,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),  # `in_time` is the limit
        )

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Reply], Awaitable[None]],
        form: Press | None = None,
        *,
        is_move: bool = False,
    ) -> None:
        """Run the handler, explain whatever it raises, and then redraw what it has changed.

        It is not run for a second delivery, or for a player who is over their limit. `form` is
        offered again after a refusal. `is_move` promises that the handler begins with a use
        case, which saves it a wait.
        """
        if interaction.id in self._recent:
            # The store would stop a second move, but a second answer would race with the first.
            log.info("Ignored a repeat of interaction=%d", interaction.id)
            return
        self._recent[interaction.id] = None
        token = Token(interaction.id, interaction.application_id, interaction.token, self.session)
        reply = Reply(interaction, token, self.service, self.voices)
        reply.mistyped = self._mistyped.get(reply.source.id) if reply.source else None
        if task := asyncio.current_task():
            self.finish_before_stopping(task)
        began, outcome = time.perf_counter(), None
        try:
            try:
                await reply.call.begin(wait=not is_move)
                await handler(reply)
            except Exception as error:
                outcome = _outcome(error)
                await self._explain(reply, error, form)
        except FAILURES as failure:
            outcome = "unanswered"
            log.warning("Could not answer %s: %s", reply.call, describe(failure))
            await _say_it_was_refused(reply, failure)
        finally:
            await reply.close()
        # A player in the middle of a game is not interrupted, and a form takes no follow-up.
        may_hear_news = not (reply.opened_a_form or outcome == "repeated") and (
            outcome or not is_move
        )
        outcome = outcome or ("saved" if reply.call.saved else "shown")
        took = 1000 * (time.perf_counter() - began)
        log.info("%s %s in %.0f ms %s", _log_name(interaction), outcome, took, reply.call)
        await self.publisher.catch_up(reply)
        if may_hear_news:
            await _tell_news(reply)

    def finish_before_stopping(self, task: asyncio.Task[object]) -> None:
        """Have shutdown wait for this task."""
        self.in_flight.add(task)
        task.add_done_callback(self.in_flight.discard)

    async def _explain(self, reply: Reply, error: Exception, form: Press | None) -> None:
        match error:
            case Repeated():
                return
            case NotSaved():
                log.warning("Could not save %s", reply.call)
                screen = notices.not_saved(reply.say, form, busy=error.busy)
            case OutOfDate():
                if error.view.game.ending and error.view.contest:  # its card may be behind too
                    reply.call.stale.add(Item(Kind.CARD, error.view.contest.id))
                if reply.source:
                    await self.publisher.show(reply, Intent.LOOK, display_of(error.view))
                screen = notices.refused(error, reply.say)
            case Refusal():
                screen = notices.refused(error, reply.say, form)
            case _ if isinstance(error, FAILURES):
                raise error
            case _:
                log.error("Failed on %s", reply.call, exc_info=error)
                screen = notices.broke(reply.say)
        message = await reply.send(screen, private=True)
        if form:
            self._mistyped[message] = filled_in(reply.interaction)


async def _say_it_was_refused(reply: Reply, failure: Exception) -> None:
    """A reply that Discord refuses leaves the interaction open for a plainer one."""
    if isinstance(failure, discord.HTTPException) and failure.status == HTTPStatus.BAD_REQUEST:
        by_automod = code_of(failure) == Error.BLOCKED_BY_AUTOMOD
        with suppress(*FAILURES):
            await reply.send(notices.not_shown(reply.say, by_automod=by_automod), private=True)


async def _tell_news(reply: Reply) -> None:
    """Tell the player of a duel that was decided or forfeited where no ping could reach them."""
    try:
        if card := await contests.take_news(reply.call):
            await reply.send(news(card, reply.call.caller.player, reply.say), private=True)
    except (NotSaved, Repeated, *FAILURES) as failure:
        log.info("Could not tell news for %s: %s", reply.call, describe(failure))


def _log_name(interaction: discord.Interaction) -> str:
    """Name the command or button for the log, without what was typed or tapped."""
    if interaction.command:
        return f"/{interaction.command.name}"
    kind = "form" if interaction.type is discord.InteractionType.modal_submit else "press"
    press = decode(interaction.custom_id or "")
    return f"{kind}:{press.action if press else '?'}"


def _outcome(error: Exception) -> str:
    """Name an error for the log. A refusal's words are left out, as they may quote the player."""
    if isinstance(error, Refusal):
        return f"refused ({type(error).__name__})"
    return {Repeated: "repeated", NotSaved: "not saved"}.get(type(error), "failed")
