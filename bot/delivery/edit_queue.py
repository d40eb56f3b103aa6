"""Edits sent together can land in any order, so they take turns. No turn lasts long."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ..render.screen import Screen

LONGEST_TURN = 2  # seconds; a slower edit goes on, but holds up no other
PACE = 1  # seconds between two edits of a card


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    joined: int = 0
    wanted: Screen | None = None
    sent: Screen | None = None


class EditQueue:
    """Orders the edits of each message, and skips those that a newer screen has replaced."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()
        self._edited_at: LRUCache[int, float] = LRUCache(1000)

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[bool]:
        """Wait for a turn. Yields whether it is the last in the queue."""
        queue = self._queues.get(key) or self._queues.setdefault(key, _Queue())
        queue.joined += 1
        place = queue.joined
        await queue.lock.acquire()
        holding = [queue.lock]

        def leave() -> None:
            while holding:
                holding.pop().release()

        limit = asyncio.get_running_loop().call_later(LONGEST_TURN, leave)
        try:
            yield place == queue.joined
        finally:
            limit.cancel()
            leave()

    async def draw(
        self, message: int, screen: Screen, edit: Callable[[Screen], Awaitable[bool]], paced: bool
    ) -> bool:
        """Have the message show this screen or a newer one. False if `edit` could not."""
        queue = self._queues.get(message) or self._queues.setdefault(message, _Queue())
        queue.wanted = screen
        while True:
            async with self.turn(message):
                if queue.sent is queue.wanted:
                    return True
                if paced and message in self._edited_at:
                    await asyncio.sleep(self._edited_at[message] + PACE - time.monotonic())
                queue.sent = mine = queue.wanted
                edited = False
                try:
                    edited = await edit(mine)
                finally:
                    # An edit that outlasted its turn may have landed over a newer one.
                    overtaken = queue.sent is not mine
                    if overtaken or not edited:
                        queue.sent = None
                    if paced:
                        self._edited_at[message] = time.monotonic()
            if not overtaken:
                return edited
