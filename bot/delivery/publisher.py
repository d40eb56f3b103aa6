"""Shows boards and cards, and keeps the newest message of each true to the store."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.utils import snowflake_time

from ..engine.contest import Contest, ContestCard
from ..engine.daily import DAY
from ..engine.modes import Audience
from ..engine.preferences import AllPreferences
from ..render import notices
from ..render.daily_card import daily_ping
from ..render.duels import news_ping
from ..render.screen import Screen
from ..render.voice import Voice
from ..service import daily_cards, messages
from ..service.daily_cards import Post
from ..service.service import Service
from ..store.database import NotSaved
from ..store.messages import Item, Kind, SpentMessage
from .copies import Copies
from .edit_queue import EditQueue
from .errors import FAILURES, describe, is_refusal
from .messages import ChannelAccess, Messages, in_time, send
from .permissions import why_no_ping
from .reply import Recipient, Reply
from .routes import Display, Intent, Route, Source, display_of, route
from .voices import Voices

log = logging.getLogger(__name__)

BURIED_AFTER = timedelta(seconds=45)


class Publisher:
    """Sends each board and card where `routes` says, and edits or deletes its earlier messages."""

    def __init__(self, client: discord.Client, service: Service, voices: Voices) -> None:
        self._client, self._service, self._voices = client, service, voices
        self._edits = EditQueue()
        self._messages = Messages(voices.art)
        self._copies = Copies(service, voices, self._messages, self._edits)
        self._posting: WeakValueDictionary[Item, set[Reply]] = WeakValueDictionary()

    async def show(self, reply: Reply, intent: Intent, display: Display) -> None:
        """Answer with a board or card: in a new message, over the pressed one, or privately."""
        source = _source(reply, display)
        way = route(intent, display.audience, source)
        stale = reply.call.stale
        kept_current = way is Route.POST or (way is Route.REDRAW and source is Source.NEWEST)
        if kept_current and display.item in stale:
            stale.remove(display.item)
            stale.update(display.changes_with_it)
        try:
            if way is Route.ASIDE:
                message = await reply.send(display.own(reply.say), private=True)
                self._copies.drawn(reply, display, message, pressed=False)
            elif way is Route.POST or not await self._redraw(reply, display):
                await self._post(reply, display)
        except FAILURES:
            stale.add(display.item)  # redraw it later, or the player may repeat a saved move
            raise

    async def update(self, reply: Reply, screen: Screen, *, paced: bool = False) -> bool:
        """Redraw the pressed message, in turn with other presses. False if it is gone."""
        assert reply.source is not None
        drawn = await self._edits.draw(reply.source.id, screen, reply.update, paced)
        return drawn and await reply.acknowledge()  # in case another press has drawn it

    async def catch_up(self, reply: Reply) -> None:
        """Edit whatever the action changed and its reply did not show, and delete old copies."""
        self._copies.note_questions(reply)
        stale = reply.call.stale
        shown = [item for item in reply.call.changed - stale if self._copies.exist_of(item)]
        work = [*map(self._copies.refresh, shown), *map(self.discard, reply.call.spent)]
        while work or stale or reply.old_copies:
            work += [self.refresh(item, reply) for item in stale]
            work += [self._delete(*copy) for copy in reply.old_copies]
            stale.clear()
            reply.old_copies.clear()
            await (asyncio.gather(*work) if work[1:] else work[0])
            work = []

    async def refresh(self, item: Item, reply: Reply | None = None) -> None:
        """Redraw the item's message from the store. A failure is only logged.

        Of several calls that wait for the same item, only the last is carried out.
        """
        try:
            with suppress(NotSaved):
                async with self._edits.turn(item) as newest:
                    then = await self._refresh(item, reply) if newest else ()
                others = (self.refresh(other, reply) for other in then)
                await asyncio.gather(self._copies.refresh(item), *others)
        except FAILURES as failure:
            log.info("Could not post %s %d: %s", *item, describe(failure))
        except Exception:
            log.exception("Failed to draw %s %d", *item)

    async def ping(self, by: Reply | ChannelAccess, screen: Screen, contest: Contest) -> bool:
        """Send a contest's ping, and schedule its deletion. False if it could not be sent."""
        if isinstance(by, Reply) and by.kept_private:
            return False
        try:
            if isinstance(by, Reply):
                channel, message = by.call.caller.channel, await by.send(screen, private=False)
                self._messages.remember(message, by.token, by.locales, pressed=False)
            else:
                channel, message = by.channel.id, await self._messages.post(by, screen)
            until = contest.expires_at + (0 if contest.is_open else DAY)
            item = Item(Kind.CARD, contest.id)
            await messages.pinged(self._service, item, channel, message, until)
        except (NotSaved, *FAILURES) as failure:
            log.info("Could not ping for contest=%d: %s", contest.id, describe(failure))
            return False
        return True

    async def discard(self, spent: SpentMessage) -> None:
        await self._delete(spent.message, self._access(spent.server, spent.channel))

    async def post_daily(self, post: Post) -> None:
        """Send the daily's scheduled card, in the place of any earlier copy, and its ping."""
        access = self._access(post.server, post.channel)
        if access is None:
            return
        say = self._voices.of(post.preferences, access.locales, shared=True)
        display, guild = display_of(post.card), self._client.get_guild(post.server)
        try:
            await self._announce(display, access, say)
        except (discord.Forbidden, discord.NotFound):
            await daily_cards.refused(self._service, post)
            raise
        if post.role and not why_no_ping(guild, post.channel, post.role):
            ping = await self._messages.post(access, daily_ping(post.role, say))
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
            private = display.audience is Audience.ALONE
            spare_in = None if private else posted.spare_in
            await self.discard(SpentMessage(posted.spare, display.server, spare_in))
        if posted.behind:
            await self.refresh(item)

    async def _announce(self, display: Display, access: ChannelAccess, say: Voice) -> None:
        """Post a card that nobody has asked for, in the place of its earlier message."""
        message = await self._messages.post(access, display.screen(say))
        await self._record(display, access.channel.id, message)

    def _access(
        self, server: int, channel: int | None, reply: Reply | None = None
    ) -> ChannelAccess | None:
        if reply and reply.call.caller.channel == channel:
            return ChannelAccess.within(reply.interaction, reply.locales)
        return ChannelAccess.of(self._client, server, channel) if channel else None

    async def _refresh(self, item: Item, reply: Reply | None) -> tuple[Item, ...]:
        """Bring the item's message up to date. Returns the items to redraw after it."""
        refused: set[int | None] = set()
        actor = reply.call.caller if reply else None
        # A refused edit is tried again only if a newer copy has been posted meanwhile.
        while found := await messages.read(self._service, item, actor):
            display, preferences = display_of(found.shown), found.preferences
            here = reply if actor and actor.channel == display.channel else None
            buried = _is_buried(display, reply) and await self._repost(display, preferences, reply)
            if not buried and display.message in refused:
                if reply and not reply.kept_private and await display.may_repost(reply.call):
                    await self._post(reply, display)
            elif not buried and not await self._edit(display, preferences, here):
                refused.add(display.message)
                continue
            if isinstance(found.shown, ContestCard):
                await self._ping_the_absent(found.shown, preferences, here)
            return display.changes_with_it
        return ()

    def _speaker(
        self, server: int, channel: int | None, reply: Reply | None
    ) -> Reply | ChannelAccess | None:
        """What can post in the channel: the reply if it is there, and else the bot by itself."""
        if reply and reply.call.caller.channel == channel:
            return None if reply.kept_private else reply
        return ChannelAccess.to_post(self._client, server, channel or 0)

    async def _repost(
        self, display: Display, preferences: AllPreferences, reply: Reply | None
    ) -> bool:
        """Post a buried message again, below the chat. False if nothing may, or Discord refuses."""
        by = self._speaker(display.server, display.channel, reply)
        try:
            if isinstance(by, Reply):
                await self._post(by, display)
            elif by and display.is_a_result:
                say = self._voices.of(preferences, by.locales, shared=True)
                await self._announce(display, by, say)
            else:
                return False
        except FAILURES as failure:
            log.info("Could not post %s %d again: %s", *display.item, describe(failure))
            return False
        return True

    async def _ping_the_absent(
        self, card: ContestCard, preferences: AllPreferences, reply: Reply | None
    ) -> None:
        """Tell a duelist who is away of its result or a forfeit, as an edit notifies nobody."""
        contest = card.contest
        for player in card.to_ping:
            if by := self._speaker(contest.server, contest.channel, reply):
                say = self._voices.of(preferences, by.locales, shared=True)
                if await self.ping(by, news_ping(card, player, say), contest):
                    await messages.told(self._service, contest.id, player)

    async def _edit(
        self, display: Display, preferences: AllPreferences, here: Reply | None
    ) -> bool:
        private = display.audience is Audience.ALONE
        access = None if private else self._access(display.server, display.channel, here)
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
        elif updated and reply.source_is_private:
            self._copies.drawn(reply, display, reply.source.id, pressed=True)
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
                self._copies.drawn(reply, display, message, pressed=False)
                await self._withdraw(reply, item, message)
                return
            posted = await messages.posted(self._service, item, display.revision, channel, message)
        except NotSaved:
            return  # the new message's id was not saved, but both copies still take presses
        except discord.HTTPException as failure:
            if shared and is_refusal(failure):
                with suppress(NotSaved):
                    await messages.withdraw(reply.call, item)
            raise
        finally:
            on_their_way.remove(reply)
        # If several copies were posted at once, the last reply redraws the one that is kept.
        if not on_their_way and (posted.behind or posted.spare == message):
            reply.call.stale.add(item)
        if posted.spare:
            access = None if private else self._access(display.server, posted.spare_in, reply)
            reply.old_copies.append((posted.spare, access))
        if reply.source and not shared and self._copies.forget(item, reply.source.id):
            reply.old_copies.append((reply.source.id, None))

    async def _delete(self, message: int, access: ChannelAccess | None) -> None:
        await self._messages.change(message, access, None)

    async def _withdraw(self, reply: Reply, item: Item, message: int) -> None:
        """Handle a shared message that Discord made private: undo a new game, redraw an old one."""
        if await messages.withdraw(reply.call, item):
            await self._messages.change(message, None, notices.kept_private(reply.say))
        else:
            reply.call.stale.add(item)


def _is_buried(display: Display, reply: Reply | None) -> bool:
    """Whether it has just changed, and its age suggests that chat has pushed it out of sight."""
    if not display.reposts_when_buried or display.message is None:
        return False
    if reply is None:
        return True  # a deadline has passed, and none is that short
    age = reply.interaction.created_at - snowflake_time(display.message)
    return display.item in reply.call.changed and age > BURIED_AFTER


def _source(reply: Reply, display: Display) -> Source:
    if reply.source is None or reply.source.content:  # a ping cannot be edited into a board
        return Source.COMMAND
    if reply.source.id == display.message:
        # If a shared game's message is private, post a new one that the channel can see.
        unseen = display.audience is Audience.CHANNEL and reply.source_is_private
        return Source.COMMAND if unseen else Source.NEWEST
    return Source.PRIVATE if reply.source_is_private else Source.PUBLIC
