"""What every use case runs on: the database, the clock and the search threads."""

import asyncio
import functools
import logging
import math
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..engine.board import Board
from ..engine.preferences import Tastes
from ..store.database import Database, NotSaved
from ..store.homes import Subject
from ..store.store import Store
from . import limits
from .desk import Desk
from .limits import Allowance
from .searches import Searches
from .seat import DM, Seat, Trace
from .sweeping import sweep

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

SWEEP_EVERY = 10  # seconds; shorter than any deadline, so that each is known before it is due
SWEEP_PAUSE = 0.1  # between batches, in which another process can take the database


class Repeated(Exception):
    """An action that was already carried out, and answered, under the same id."""


class Service:
    def __init__(
        self,
        path: Path,
        clock: Callable[[], float] = time.time,
        *,
        rationed: bool = True,
        backups: Path | None = None,
    ) -> None:
        self.database = Database(path, backups)
        self.clock = clock
        self.rationed = rationed
        self.searches = Searches()
        self.actions = Allowance(limits.ACTIONS_AT_ONCE, limits.ACTIONS_PER_SECOND)
        self.large_searches = Allowance(limits.SEARCHES_AT_ONCE, limits.SEARCHES_PER_SECOND)
        self._last_reading, self._elapsed = clock(), 0.0
        self._next_sweep, self._next_deadline = 0.0, math.inf
        self._next_batch: asyncio.TimerHandle | None = None

    def elapsed(self) -> float:
        """Seconds since the start. Unlike the clock that it follows, it never steps back."""
        now = self.clock()
        self._elapsed += max(now - self._last_reading, 0)
        self._last_reading = now
        return self._elapsed

    def sweep_if_due(self) -> None:
        """Queue a sweep. Jobs run in order, so whatever is queued next sees its work."""
        if self.elapsed() >= self._next_sweep or self.clock() >= self._next_deadline:
            self.actions.forget_the_idle(self._elapsed)
            self.large_searches.forget_the_idle(self._elapsed)
            self._sweep()

    def close(self) -> None:
        if self._next_batch:
            self._next_batch.cancel()
        self.searches.close()
        self.database.close()

    def _sweep(self) -> None:
        now = self.clock()
        self._next_sweep, self._next_deadline = self.elapsed() + SWEEP_EVERY, math.inf
        sweeping = self.database.run(lambda store: sweep(store, now), writes=True)
        sweeping.add_done_callback(functools.partial(self._swept, now))

    def _swept(self, began: float, sweeping: asyncio.Future[float]) -> None:
        if sweeping.exception():
            _log_a_failure(sweeping)
        elif sweeping.result() > began:
            self._next_deadline = sweeping.result()
        else:
            self._next_batch = sweeping.get_loop().call_later(SWEEP_PAUSE, self._sweep)


class Call:
    """One action of one player."""

    def __init__(self, service: Service, seat: Seat) -> None:
        self.seat = seat
        self._service = service
        self._trace = Trace(seat.action)
        self._admitted = self._claimed = self._touched = False

    def __str__(self) -> str:
        return str(self._trace)

    @property
    def tastes(self) -> Tastes:
        """None in particular, if the action has not reached the store."""
        return self._trace.tastes or Tastes()

    @property
    def changed(self) -> set[Subject]:
        return self._trace.changed

    @property
    def saved(self) -> bool:
        return self._claimed

    async def scrub(self) -> None:
        await self._service.database.scrub()

    async def read(self, work: Callable[[Desk], T]) -> T:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Desk], T]) -> T:
        if self._claimed:
            return await self._run(work, writes=True)

        def once(desk: Desk) -> T:
            if not desk.store.actions.claim(self.seat.action, desk.now):
                raise Repeated
            if self.seat.server != DM:
                desk.store.servers.played_in(self.seat.server, desk.now)
            return work(desk)

        result = await self._run(once, writes=True)
        self._claimed = True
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
            service.large_searches.spend(player, service.elapsed(), cost)
        return await service.searches.run(work, player, large=large, coaching=coaching)

    async def _run(self, work: Callable[[Desk], T], *, writes: bool) -> T:
        service, now = self._service, self._service.clock()
        if not self._admitted:
            if service.rationed:
                service.actions.spend(self.seat.player, service.elapsed())
            self._admitted = True
            service.sweep_if_due()
        try:
            return await service.database.run(
                lambda store: work(Desk.open(store, self.seat, now, self._trace)), writes=writes
            )
        finally:
            if self._trace.untouched and not self._touched:
                self._touch(self._trace.untouched, now)

    def _touch(self, game_id: int, now: float) -> None:
        """A look or a refused move is a touch too. Nothing waits for it, so a full disk is safe."""
        self._touched = True

        def touch(store: Store) -> None:
            desk = Desk(store, self.seat, now, Trace(self.seat.action))
            if game := store.games.get(game_id):
                desk.keep(game, desk.draft(game))

        self._service.database.run(touch, writes=True).add_done_callback(_log_a_failure)


def _log_a_failure(job: asyncio.Future[Any]) -> None:
    failure = job.exception()
    if failure and not isinstance(failure, NotSaved):  # which the store has logged
        log.error("A job in the background failed", exc_info=failure)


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
