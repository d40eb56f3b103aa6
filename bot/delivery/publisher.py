"""Shows boards and cards, and keeps the newest message of each true to the store."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.utils import snowflake_time

from ..engine.contest import Contest
from ..engine.daily import DAY
from ..engine.modes import Audience
from ..engine.preferences import AllPreferences
from ..render import notices
from ..render.daily_card import daily_ping
from ..render.screen import Screen
from ..service import daily_cards, messages
from ..service.daily_cards import Post
from ..service.service import Service
from ..service.upkeep import SpentMessage
from ..store.database import NotSaved
from ..store.messages import Item, Kind
from .components import mentions
from .edit_queue import EditQueue
from .errors import FAILURES, Error, describe
from .gate import on_behalf_of
from .internals import Layout, Payload
from .messages import ChannelAccess, Messages, in_time, send
from .reply import Recipient, Reply
from .routes import Display, Intent, Route, Source, display_of, route
from .voices import Locales, Voices

log = logging.getLogger(__name__)

BURIED_AFTER = timedelta(seconds=45)


class Publisher:
    """Sends each board and card where `routes` says, and edits or deletes its earlier messages."""

    def __init__(self, client: discord.Client, service: Service, voices: Voices) -> None:
        self._client, self._service, self._voices = client, service, voices
        self._edits = EditQueue()
        self._messages = Messages(voices.art)
        self._posting: WeakValueDictionary[Item, set[Reply]] = WeakValueDictionary()

    async def show(self, reply: Reply, intent: Intent, display: Display) -> None:
        """Answer with a board or card: in a new message, over the pressed one, or privately."""
        source = _source(reply, display)
        way = route(intent, display.audience, source)
        stale = reply.stale
        kept_current = way is Route.POST or (way is Route.REDRAW and source is Source.NEWEST)
        if kept_current and display.item in stale:
            stale.remove(display.item)
            stale.update(display.changes_with_it)
        try:
            if way is Route.ASIDE:
                await reply.send(display.own(reply.say), private=True)
            elif way is Route.POST or not await self._redraw(reply, display):
                await self._post(reply, display)
        except FAILURES:
            stale.add(display.item)  # redraw it later, or the player may repeat a saved move
            raise

    async def update(self, reply: Reply, screen: Screen, *, paced: bool = False) -> bool:
        """Redraw the pressed message, in turn with other presses. False if it is gone."""
        assert reply.source is not None
        try:
            await self._edits.draw(reply.source.id, screen, reply.update, paced)
            await reply.acknowledge()  # in case another press has drawn it
        except discord.NotFound as missing:
            if missing.code != Error.UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def catch_up(self, reply: Reply) -> None:
        """Edit whatever the action changed and its reply did not show, and delete old copies."""
        while reply.stale or reply.old_copies:
            work = [self.refresh(item, reply) for item in reply.stale]
            work += [self._delete(*copy) for copy in reply.old_copies]
            reply.stale.clear()
            reply.old_copies.clear()
            await (asyncio.gather(*work) if work[1:] else work[0])

    async def refresh(self, item: Item, reply: Reply | None = None) -> None:
        """Redraw the item's message from the store. A failure is only logged.

        Of several calls that wait for the same item, only the last is carried out.
        """
        try:
            with suppress(NotSaved):
                async with self._edits.turn(item) as newest:
                    then = await self._refresh(item, reply) if newest else ()
                await asyncio.gather(*(self.refresh(other, reply) for other in then))
        except FAILURES as failure:
            log.info("Could not post %s %d: %s", *item, describe(failure))
        except Exception:
            log.exception("Failed to draw %s %d", *item)

    async def ping(self, reply: Reply, screen: Screen, contest: Contest) -> None:
        """Send a contest's ping, and schedule its deletion. A failure is only logged."""
        if reply.kept_private:
            return
        try:
            message = await reply.send(screen, private=False)
            self._messages.remember(message, reply.token, reply.locales, pressed=False)
            item, channel = Item(Kind.CARD, contest.id), reply.call.caller.channel
            until = contest.expires_at + (0 if contest.is_open else DAY)
            await messages.pinged(self._service, item, channel, message, until)
        except (NotSaved, *FAILURES) as failure:
            log.info("Could not ping for %s: %s", reply.call, describe(failure))

    async def discard(self, spent: SpentMessage) -> None:
        await self._delete(
            spent.message, ChannelAccess.of(self._client, spent.server, spent.channel)
        )

    async def post_daily(self, post: Post, guild: discord.Guild) -> None:
        """Send the daily's scheduled card and its ping."""
        say = self._voices.of(post.preferences, Locales.of(guild), shared=True)
        display = display_of(post.card)
        if post.is_new:
            await self._record(
                display, post.channel, await self._send_unasked(post, display.screen(say))
            )
        if post.role and guild.get_role(post.role.id):
            ping = await self._send_unasked(post, daily_ping(post.role, say))
            log.info("Pinged for the daily of server=%d", post.server)
            await messages.pinged(
                self._service, display.item, post.channel, ping, post.card.next_code_at or 0
            )

    async def hand_out(self, to: Recipient, display: Display) -> None:
        """Send a private board to a player who pressed earlier. Raises if Discord refuses."""
        await to.answered.wait()
        screen = display.screen(self._voices.of(to.call.preferences, to.locales, shared=False))
        follow_up = partial(to.token.follow_up, True)
        message, _ = await in_time(send(follow_up, screen, self._voices.art))
        self._messages.remember(message, to.token, to.locales, pressed=False)
        with suppress(NotSaved):  # the board takes presses even if its id is not saved
            await self._record(display, to.call.caller.channel, message)

    async def _record(self, display: Display, channel: int, message: int) -> None:
        """Record a message that no reply has sent. Of two copies, the newer is kept up to date."""
        item = display.item
        posted = await messages.posted(self._service, item, display.revision, channel, message)
        if posted.spare:
            await self._delete(posted.spare, None)
        if posted.behind:
            await self.refresh(item)

    async def _send_unasked(self, post: Post, screen: Screen) -> int:
        channel, allowed = self._client.get_partial_messageable(post.channel), mentions(screen)

        async def request(new: Payload) -> int:
            sent = await channel.send(
                new.get("content"), view=Layout(new), allowed_mentions=allowed
            )  # type: ignore[call-overload]
            return int(sent.id)

        try:
            with on_behalf_of(post.server):
                return await send(request, screen, self._voices.art)
        except (discord.Forbidden, discord.NotFound):
            await daily_cards.refused(self._service, post)
            raise

    async def _refresh(self, item: Item, reply: Reply | None) -> tuple[Item, ...]:
        refused: set[int | None] = set()
        # A refused edit is tried again only if a newer copy has been posted meanwhile.
        while found := await messages.read(
            self._service, item, reply.call.caller if reply else None
        ):
            display = display_of(found.shown)
            here = reply if reply and reply.call.caller.channel == display.channel else None
            if display.message in refused or (here and _is_buried(display, here)):
                if reply and not reply.kept_private and await display.may_repost(reply.call):
                    await self._post(reply, display)
                return display.changes_with_it
            if await self._edit(display, found.preferences, here):
                return display.changes_with_it
            refused.add(display.message)
        return ()

    async def _edit(
        self, display: Display, preferences: AllPreferences, here: Reply | None
    ) -> bool:
        access = None
        if display.audience is not Audience.ALONE and display.channel:
            at = display.server, display.channel
            access = here.access if here else ChannelAccess.of(self._client, *at)
        locales = self._messages.locales(display.message) or (access and access.locales)
        if not display.message or not locales:
            return False
        say = self._voices.of(preferences, locales, shared=display.audience is Audience.CHANNEL)
        edit = partial(self._messages.change, display.message, access)
        return await self._edits.draw(display.message, display.screen(say), edit, display.paced)

    async def _redraw(self, reply: Reply, display: Display) -> bool:
        assert reply.source is not None
        if display.audience is Audience.CHANNEL and not reply.source_is_private:
            screen = display.screen(reply.channel_say)
        else:
            screen = display.own(reply.say)
        updated = await self.update(reply, screen, paced=display.paced)
        if updated and reply.source.id == display.message:
            self._messages.remember(reply.source.id, reply.token, reply.locales, pressed=True)
        return updated

    async def _post(self, reply: Reply, display: Display) -> None:
        shared, private = display.audience is Audience.CHANNEL, display.audience is Audience.ALONE
        item, channel = display.item, reply.call.caller.channel
        on_their_way = self._posting.setdefault(item, set())
        on_their_way.add(reply)
        try:
            screen = display.screen(reply.channel_say if shared else reply.say)
            message = await reply.send(screen, private=private)
            self._messages.remember(message, reply.token, reply.locales, pressed=False)
            if reply.kept_private and shared:
                await self._withdraw(reply, item, message)
                return
            posted = await messages.posted(self._service, item, display.revision, channel, message)
        except NotSaved:
            return  # the new message's id was not saved, but both copies still take presses
        finally:
            on_their_way.remove(reply)
        # If several copies were posted at once, the last reply redraws the one that is kept.
        if not on_their_way and (posted.behind or posted.spare == message):
            reply.stale.add(item)
        if posted.spare:
            reply.old_copies.append((posted.spare, None if private else reply.access))

    async def _delete(self, message: int, access: ChannelAccess | None) -> None:
        await self._messages.change(message, access, None)

    async def _withdraw(self, reply: Reply, item: Item, message: int) -> None:
        """Handle a shared message that Discord made private: undo a new game, redraw an old one."""
        if await messages.withdraw(reply.call, item):
            await self._messages.change(message, None, notices.kept_private(reply.say))
        else:
            reply.stale.add(item)


def _is_buried(display: Display, reply: Reply) -> bool:
    """Whether chat has likely pushed the message out of sight, going by its age alone."""
    if not display.reposts_when_buried or reply.kept_private or display.message is None:
        return False
    return reply.interaction.created_at - snowflake_time(display.message) > BURIED_AFTER


def _source(reply: Reply, display: Display) -> Source:
    if reply.source is None or reply.source.content:  # a ping cannot be edited into a board
        return Source.COMMAND
    if reply.source.id == display.message:
        # If a shared game's message is private, post a new one that the channel can see.
        unseen = display.audience is Audience.CHANNEL and reply.source_is_private
        return Source.COMMAND if unseen else Source.NEWEST
    return Source.PRIVATE if reply.source_is_private else Source.PUBLIC
