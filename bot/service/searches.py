"""Runs searches off the event loop, so that no kind of work waits behind a slower kind."""

import asyncio
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


class Searches:
    def __init__(self) -> None:
        self._lanes = {
            lane: ThreadPoolExecutor(1, thread_name_prefix="search")
            for lane in itertools.product((False, True), repeat=2)
        }
        self._players: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, work: Callable[[], T], player: int, *, large: bool, coaching: bool) -> T:
        # One at a time for each player, so that nobody can fill a lane's queue.
        async with self._players.setdefault(player, asyncio.Lock()):
            lane = self._lanes[large, coaching]
            return await asyncio.get_running_loop().run_in_executor(lane, work)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown(cancel_futures=True)
