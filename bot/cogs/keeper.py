"""Shows boards and cards, and keeps the home of each true to the store."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from weakref import WeakValueDictionary

import discord
from discord.utils import snowflake_time

from ..engine.modes import Audience
from ..engine.preferences import Tastes
from ..render import notices
from ..render.screen import Screen
from ..service import homes
from ..service.service import Service
from ..store.database import NotSaved
from ..store.homes import Subject
from .lines import Lines
from .messages import DISCORD_FAILURES, UNKNOWN_MESSAGE, Messages, describe
from .reach import from_afar
from .reply import Reply
from .routes import Intent, Route, Source, route
from .showings import READERS, Showing
from .voices import Voices

log = logging.getLogger(__name__)

BURIED_AFTER = timedelta(seconds=45)


class Keeper:
    def __init__(self, client: discord.Client, service: Service, voices: Voices) -> None:
        self._client, self._service, self._voices = client, service, voices
        self._lines = Lines()
        self._messages = Messages(voices.art)
        self._posting: WeakValueDictionary[Subject, set[Reply]] = WeakValueDictionary()
        self._due: dict[Subject, float] = {}

    async def show(self, reply: Reply, intent: Intent, showing: Showing) -> None:
        source = _source(reply, showing)
        way = route(intent, showing.audience, source)
        changed = reply.call.changed
        if showing.due_at:
            self._due[showing.subject] = showing.due_at
        at_home = way is Route.POST or (way is Route.REDRAW and source is Source.HOME)
        if at_home and showing.subject in changed:
            changed.remove(showing.subject)
            changed.update(showing.then)
        try:
            if way is Route.ASIDE:
                await reply.send(showing.own(reply.say), private=True)
            elif way is Route.POST or not await self._redraw(reply, showing):
                await self._post(reply, showing)
        except DISCORD_FAILURES:
            changed.add(showing.subject)  # the move is saved: show it, lest it be played again
            raise

    async def update(self, reply: Reply, screen: Screen, *, paced: bool = False) -> bool:
        """Redraw the pressed message, in turn with other presses. False if it is gone."""
        assert reply.source is not None
        try:
            await self._lines.draw(reply.source.id, screen, reply.update, paced)
            await reply.acknowledge()  # if another press drew it
        except discord.NotFound as missing:
            if missing.code != UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def catch_up(self, reply: Reply) -> None:
        """Edit whatever the action changed and its reply did not show."""
        while changed := list(reply.call.changed):
            reply.call.changed.clear()
            await asyncio.gather(*(self.refresh(subject, reply) for subject in changed))

    def take_due(self) -> list[Subject]:
        """What a deadline has changed since it was drawn."""
        now = self._service.clock()
        due = [subject for subject, deadline in self._due.items() if deadline <= now]
        for subject in due:
            del self._due[subject]
        return due

    async def refresh(self, subject: Subject, reply: Reply | None = None) -> None:
        """Best effort. Of those asked for together, only the newest is carried out."""
        try:
            with suppress(NotSaved):
                async with self._lines.turn(subject) as newest:
                    then = await self._refresh(subject, reply) if newest else ()
                await asyncio.gather(*(self.refresh(other, reply) for other in then))
        except DISCORD_FAILURES as failure:
            log.info("Could not post %s %d: %s", *subject, describe(failure))
        except Exception:
            log.exception("Failed to draw %s %d", *subject)

    async def _refresh(self, subject: Subject, reply: Reply | None) -> tuple[Subject, ...]:
        refused_at: set[int | None] = set()
        # A refused edit is tried again only if a newer copy has become the home meanwhile.
        while found := await READERS[subject.kind](self._service, subject.id):
            showing, tastes = found
            self._due.pop(subject, None)
            if showing.due_at:
                self._due[subject] = showing.due_at
            here = reply if reply and reply.call.seat.channel == showing.channel else None
            if showing.home in refused_at or (here and _buried(showing, here)):
                if reply and not reply.kept_private and await showing.may_return(reply.call):
                    await self._post(reply, showing)
                return showing.then
            if await self._edit(showing, tastes, here):
                return showing.then
            refused_at.add(showing.home)
        return ()

    async def _edit(self, showing: Showing, tastes: Tastes, here: Reply | None) -> bool:
        reach = None
        if showing.audience is not Audience.ALONE:
            reach = here.reach if here else from_afar(self._client, showing.channel)
        locales = self._messages.locales(showing.home) or (reach and reach.locales)
        if not showing.home or not locales:
            return False
        say = self._voices.of(tastes, locales, shared=showing.audience is Audience.CHANNEL)
        edit = self._messages.editor(showing.home, reach)
        return await self._lines.draw(showing.home, showing.screen(say), edit, showing.paced)

    async def _redraw(self, reply: Reply, showing: Showing) -> bool:
        assert reply.source is not None
        if showing.audience is Audience.CHANNEL and not reply.source_is_private:
            screen = showing.screen(reply.channel_say)
        else:
            screen = showing.own(reply.say)
        updated = await self.update(reply, screen, paced=showing.paced)
        if updated and reply.source.id == showing.home:
            self._messages.remember(reply.source.id, reply.interaction, reply.locales, pressed=True)
        return updated

    async def _post(self, reply: Reply, showing: Showing) -> None:
        say = reply.channel_say if showing.audience is Audience.CHANNEL else reply.say
        private = showing.audience is Audience.ALONE
        on_their_way = self._posting.setdefault(showing.subject, set())
        on_their_way.add(reply)
        try:
            message = await reply.send(showing.screen(say), private=private)
            self._messages.remember(message, reply.interaction, reply.locales, pressed=False)
            if reply.kept_private and showing.audience is Audience.CHANNEL:
                await self._withdraw(reply, showing, message)
                return
            posted = await homes.posted(reply.call, showing.subject, showing.revision, message)
        except NotSaved:
            return  # the move itself is safe, and both copies work
        finally:
            on_their_way.remove(reply)
        # Of copies sent together, the last to arrive sees to whichever one stays.
        if not on_their_way and (posted.behind or posted.spare == message):
            reply.call.changed.add(showing.subject)
        if posted.spare:
            await self._messages.delete(posted.spare, None if private else reply.reach)

    async def _withdraw(self, reply: Reply, showing: Showing, message: int) -> None:
        """A copy that only one player sees cannot be the channel's."""
        if await homes.withdraw(reply.call, showing.subject):
            await self._messages.editor(message, None)(notices.kept_private(reply.say))
        else:
            reply.call.changed.add(showing.subject)


def _buried(showing: Showing, reply: Reply) -> bool:
    """The bot cannot see the chat, so it goes by the age of the message."""
    if not showing.resurfaces or reply.kept_private or showing.home is None:
        return False
    return reply.interaction.created_at - snowflake_time(showing.home) > BURIED_AFTER


def _source(reply: Reply, showing: Showing) -> Source:
    if reply.source is None:
        return Source.COMMAND
    if reply.source.id == showing.home:
        # A channel's game that took over a board kept private needs a message that all can see.
        unseen = showing.audience is Audience.CHANNEL and reply.source_is_private
        return Source.COMMAND if unseen else Source.HOME
    return Source.PRIVATE if reply.source_is_private else Source.PUBLIC
