"""What every use case runs on: the database, the clock and the search threads."""

import asyncio
import contextlib
import functools
import logging
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..engine.board import Board
from ..store.database import Database, NotSaved
from . import limits
from .desk import Desk
from .limits import Allowance
from .searches import Searches
from .seat import Seat, Trace
from .sweeping import sweep

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

SWEEP_EVERY = 10  # seconds: how late a deadline can take effect


class Repeated(Exception):
    """An action that was already carried out, and answered, under the same id."""


class Service:
    def __init__(
        self, path: Path, clock: Callable[[], float] = time.time, *, rationed: bool = True
    ) -> None:
        self.database = Database(path)
        self.clock = clock
        self.rationed = rationed
        self.searches = Searches()
        self.actions = Allowance("actions", limits.ACTIONS_AT_ONCE, limits.ACTIONS_PER_SECOND)
        self.large_searches = Allowance(
            "large searches", limits.SEARCHES_AT_ONCE, limits.SEARCHES_PER_SECOND
        )
        self._next_sweep = 0.0

    def sweep_if_due(self) -> None:
        """Queue a sweep. Jobs run in order, so whatever is queued next sees its work."""
        now = self.clock()
        if now < self._next_sweep:
            return
        self._next_sweep = now + SWEEP_EVERY
        self.actions.forget_the_idle(now)
        self.large_searches.forget_the_idle(now)
        sweeping = self.database.run(lambda store: sweep(store, now), writes=True)
        sweeping.add_done_callback(self._swept)

    def close(self) -> None:
        self.searches.close()
        self.database.close()

    def _swept(self, sweeping: asyncio.Future[bool]) -> None:
        with contextlib.suppress(NotSaved):
            if sweeping.result():
                self._next_sweep = 0
                self.sweep_if_due()


class Call:
    """One action of one player."""

    def __init__(self, service: Service, seat: Seat) -> None:
        self.seat = seat
        self._service = service
        self._trace = Trace(seat.action)
        self._admitted = self._claimed = False

    def __str__(self) -> str:
        return str(self._trace)

    async def read(self, work: Callable[[Desk], T]) -> T:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Desk], T]) -> T:
        if self._claimed:
            return await self._run(work, writes=True)

        def once(desk: Desk) -> T:
            if not desk.store.actions.claim(self.seat.action, desk.now):
                raise Repeated
            return work(desk)

        result = await self._run(once, writes=True)
        self._claimed = True
        log.info("Saved %s", self)
        return result

    async def search(self, board: Board, work: Callable[[], T]) -> T:
        """Run a search that a move is waiting for."""
        return await self._search(board, work, 1, coaching=False)

    async def coach(self, board: Board, work: Callable[[], T], cost: int = 1) -> T:
        """Run a search that must not hold up anyone's move."""
        return await self._search(board, work, cost, coaching=True)

    async def _search(self, board: Board, work: Callable[[], T], cost: int, *, coaching: bool) -> T:
        service, player = self._service, self.seat.player
        large = board.size > limits.LARGE_BOARD
        if large and service.rationed:
            service.large_searches.spend(player, service.clock(), cost)
        return await service.searches.run(work, player, large=large, coaching=coaching)

    async def _run(self, work: Callable[[Desk], T], *, writes: bool) -> T:
        service, now = self._service, self._service.clock()
        if not self._admitted:
            if service.rationed:
                service.actions.spend(self.seat.player, now)
            self._admitted = True
            service.sweep_if_due()
        return await service.database.run(
            lambda store: work(Desk(store, self.seat, now, self._trace)), writes=writes
        )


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
