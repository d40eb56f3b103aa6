"""What the bot does for itself rather than for a player."""

import asyncio
from collections.abc import Collection

from ..engine.daily import DAY
from ..store.database import NotSaved
from ..store.store import Store
from .service import Service

KEPT_AFTER_REMOVAL = 30 * DAY  # time to invite the bot back
BATCH, PAUSE = 50, 0.1  # games erased at once, and seconds in which others can take the database


async def joined(service: Service, server: int) -> None:
    await service.database.run(lambda store: store.servers.joined(server), writes=True)


async def left(service: Service, server: int) -> None:
    now = service.clock()
    await service.database.run(lambda store: store.servers.left(server, now), writes=True)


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


async def synced_commands(service: Service) -> bytes:
    return await service.database.run(lambda store: store.kept.get("commands"), writes=False)


async def note_synced_commands(service: Service, digest: bytes) -> None:
    await service.database.run(lambda store: store.kept.put("commands", digest), writes=True)


async def database_is_writable(service: Service) -> bool:
    # A new value each time: SQLite skips a write that changes nothing.
    now = str(service.clock()).encode()
    try:
        await service.database.run(lambda store: store.kept.put("checked", now), writes=True)
    except NotSaved:
        return False
    return True
