"""What every use case runs on: the database, the clock and the search threads."""

import asyncio
import functools
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..store.database import Database
from ..store.store import Store
from .desk import Desk
from .seat import Seat

P = ParamSpec("P")
T = TypeVar("T")


class Repeated(Exception):
    """An action that was already carried out, and answered, under the same id."""


class Service:
    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.database = Database(path)
        self.clock = clock
        self.searches = ThreadPoolExecutor(2, thread_name_prefix="search")

    def close(self) -> None:
        self.searches.shutdown(cancel_futures=True)
        self.database.close()


@dataclass
class Call:
    """One action of one player."""

    service: Service
    seat: Seat
    _claimed: bool = False

    def __str__(self) -> str:
        return f"interaction={self.seat.action}"

    async def read(self, work: Callable[[Desk], T]) -> T:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Desk], T]) -> T:
        def once(desk: Desk) -> T:
            if not self._claimed and not desk.store.actions.claim(self.seat.action, desk.now):
                raise Repeated
            return work(desk)

        result = await self._run(once, writes=True)
        self._claimed = True
        return result

    async def search(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self.service.searches, work)

    async def _run(self, work: Callable[[Desk], T], *, writes: bool) -> T:
        now = self.service.clock()

        def at_desk(store: Store) -> T:
            return work(Desk(store, self.seat, now))

        return await self.service.database.run(at_desk, writes=writes)


def writes(
    use_case: Callable[Concatenate[Desk, P], T],
) -> Callable[Concatenate[Call, P], Coroutine[Any, Any, T]]:
    """Make a function of a Desk into a use case that runs as one transaction."""

    @functools.wraps(use_case)
    async def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await call.write(lambda desk: use_case(desk, *args, **kwargs))

    return run


def reads(
    use_case: Callable[Concatenate[Desk, P], T],
) -> Callable[Concatenate[Call, P], Coroutine[Any, Any, T]]:
    """The same for one that changes nothing, and so works on a full disk."""

    @functools.wraps(use_case)
    async def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await call.read(lambda desk: use_case(desk, *args, **kwargs))

    return run
