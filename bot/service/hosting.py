"""What the bot does for itself rather than for a player."""

from collections.abc import Collection

from ..store.database import NotSaved
from .service import Service


async def joined(service: Service, server: int) -> None:
    await service.database.run(lambda store: store.servers.joined(server), writes=True)


async def left(service: Service, server: int) -> None:
    now = service.clock()
    await service.database.run(lambda store: store.servers.left(server, now), writes=True)


async def reconcile(service: Service, shard: int, shards: int, present: Collection[int]) -> None:
    now = service.clock()
    await service.database.run(
        lambda store: store.servers.reconcile(shard, shards, present, now), writes=True
    )


async def synced_commands(service: Service) -> bytes:
    return await service.database.run(lambda store: store.kept.get("commands"), writes=False)


async def note_synced_commands(service: Service, digest: bytes) -> None:
    await service.database.run(lambda store: store.kept.put("commands", digest), writes=True)


async def failed_starts(service: Service, shard: int) -> bytes:
    name = f"failed starts {shard}"
    return await service.database.run(lambda store: store.kept.get(name), writes=False)


async def note_failed_starts(service: Service, shard: int, record: bytes) -> None:
    name = f"failed starts {shard}"
    await service.database.run(lambda store: store.kept.put(name, record), writes=True)


async def database_is_writable(service: Service) -> bool:
    # A new value each time: SQLite skips a write that changes nothing.
    now = str(service.clock()).encode()
    try:
        await service.database.run(lambda store: store.kept.put("checked", now), writes=True)
    except NotSaved:
        return False
    return True
