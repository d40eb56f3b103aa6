"""What the bot does for itself rather than for a player."""

import asyncio
from collections.abc import Callable, Collection
from typing import NamedTuple

from ..engine.daily import DAY
from ..store.messages import Item, Kind, SpentMessage
from ..store.schedule import Shards
from ..store.store import Store
from . import daily_cards
from .daily_cards import Post
from .service import Service

KEPT_AFTER_REMOVAL = 30 * DAY  # time to invite the bot back
BATCH, PAUSE = 50, 0.1  # games erased at once, and seconds in which others can take the database
AT_ONCE = 10  # messages of each kind that are taken in one round


class Due(NamedTuple):
    """The messages to send, edit and delete now, and the time at which the next is due."""

    posts: list[Post]
    redraws: list[Item]
    spent: list[SpentMessage]
    next_at: float


async def take_due(
    service: Service, shards: Shards, may_post: Callable[[int, int], bool], *, urgent_only: bool
) -> Due:
    """Claim the posts, redraws and deletions that are due. Only contests' cards are urgent."""
    now = service.clock()

    def take(store: Store) -> Due:
        schedule, kinds = store.schedule, [Kind.CARD] if urgent_only else list(Kind)
        most = 0 if urgent_only else AT_ONCE
        servers = schedule.posts_due(shards, now, most)
        posts = [daily_cards.claim_post(store, one, now, may_post) for one in servers]
        redraws = [
            one for kind in kinds for one in schedule.take_redraws(shards, kind, now, AT_ONCE)
        ]
        spent = schedule.take_leftovers(shards, now, most)
        return Due(list(filter(None, posts)), redraws, spent, schedule.first_message(shards))

    return await service.database.run(take, writes=True)


async def redrawn(service: Service, item: Item) -> None:
    """Record that a scheduled redraw was made, so that it is not tried again."""
    now = service.clock()
    await service.database.run(lambda store: store.schedule.redrawn(item, now), writes=True)


async def set_membership(service: Service, server: int, *, member: bool) -> None:
    left_at = None if member else service.clock()
    await service.database.run(lambda store: store.servers.put(server, left_at), writes=True)


async def forget_deleted_channel(service: Service, server: int, channels: Collection[int]) -> None:
    """Lift a server's restriction to its games channel, unless that is among its `channels`."""

    def is_deleted(store: Store) -> bool:
        return store.preferences.of_server(server).games_channel not in (None, *channels)

    def lift(store: Store) -> None:
        if is_deleted(store):
            store.preferences.change_server(server, games_channel=None)

    if await service.database.run(is_deleted, writes=False):
        await service.database.run(lift, writes=True)


async def erase_deserted(service: Service, members: Collection[int]) -> None:
    """Erase each place that the bot is not in, and where nobody has played for 30 days.

    `members` must be the whole list of the bot's servers, as Discord has just given it.
    """
    now = service.clock()
    await service.database.run(lambda store: store.servers.reconcile(members, now), writes=True)

    def erase_some(store: Store) -> bool:
        server = store.servers.first_left_before(now - KEPT_AFTER_REMOVAL)
        if server is not None:
            store.erasure.forget_server(server, BATCH)
        return server is not None

    while await service.database.run(erase_some, writes=True):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE)


async def recall(service: Service, name: str) -> bytes:
    return await service.database.run(lambda store: store.value(name), writes=False)


async def remember(service: Service, name: str, value: bytes) -> None:
    await service.database.run(lambda store: store.set_value(name, value), writes=True)
