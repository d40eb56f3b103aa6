"""What every use case runs on: the database, the clock and the search threads."""

import asyncio
import functools
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..store.database import Database, NotSaved
from ..store.messages import Item, SpentMessage
from ..store.store import Store
from . import limits, results
from .caller import DM, Caller, CallState
from .transaction import SearchNeeded, Transaction

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

LOOK_AHEAD = 10  # seconds; shorter than any deadline, so that each is known before it is due


class Repeated(Exception):
    """An action that was already carried out, and answered, under the same id."""


class Service:
    """What all use cases share: the database, the clock, the rate limits and the search threads.

    It opens the database at `path`, or raises UnusableDatabase. `rationed` enforces the limits.
    """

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
        self.limits = limits.Limits(clock, enforced=rationed)
        self._last_expiry, self._next_expiry = math.inf, -math.inf

    def expire(self) -> asyncio.Future[float]:
        """Queue a job that ends what is overdue, and resolves to the next deadline.

        Jobs run in order, so whatever is queued after it sees its work.
        """
        now = self.clock()
        clock_may_be_back = now < self._last_expiry  # also true on the first run
        self._last_expiry, self._next_expiry = now, now + LOOK_AHEAD
        self.limits.drop_full_allowances()

        def expire(store: Store) -> float:
            if clock_may_be_back:
                store.dailies.bring_posts_forward(now)
            deadline = results.expire(store, now)
            if deadline > now:  # a backlog is left to the scheduler
                self._next_expiry = min(self._next_expiry, deadline)
            return deadline

        return self.database.run(expire, writes=True)

    def expire_if_due(self) -> None:
        """Queue `expire` if a deadline may have passed, so that a late move cannot beat it."""
        if not self._last_expiry <= self.clock() < self._next_expiry:
            self.expire().add_done_callback(_log_a_failure)

    async def with_searches(
        self, attempt: Callable[[], Awaitable[T]], searched: dict[Hashable, Any], player: int
    ) -> T:
        """Repeat the attempt until `searched` holds the result of each search that it needs."""
        while True:
            try:
                return await attempt()
            except SearchNeeded as needed:
                search = needed.search
            searched[search] = await self.limits.search(player, search)

    def close(self) -> None:
        self.limits.close()
        self.database.close()


class Call(CallState):
    """One action of one player, which every use case takes. It may run several transactions."""

    def __init__(self, service: Service, caller: Caller) -> None:
        super().__init__(caller)
        self.service = service
        self.saved = False
        self.changed: set[Item] = set()  # by all of its saved transactions
        self.stale: set[Item] = set()  # to redraw after the reply, unless that shows them
        self.spent: list[SpentMessage] = []  # to delete after the reply

    def __str__(self) -> str:
        """The ids that tie a log line to an action. Never what was played."""
        return f"interaction={self.caller.action} game={self.game or '-'}"

    async def begin(self, *, wait: bool) -> None:
        """Admit the action, and load its player's preferences and bar. Raises TooFast.

        Without `wait`, they are still loaded before its first transaction, since jobs run in order.
        """
        self.service.limits.admit(self.caller.player)
        self.service.expire_if_due()
        loading = self.service.database.run(self.load, writes=False)
        if wait:
            await loading
        else:
            loading.add_done_callback(_log_a_failure)

    async def run(self, work: Callable[[Transaction], T], *, writes: bool) -> T:
        """Run `work` in a transaction, and return its result. Raises Repeated or NotSaved.

        If it needs a search, the transaction is undone, and run again with the search's result.
        """

        def attempt() -> asyncio.Future[tuple[T, Transaction]]:
            job = functools.partial(self._attempt, work, self.service.clock(), writes)
            return self.service.database.run(job, writes=writes)

        result, tx = await self.service.with_searches(attempt, self.searched, self.caller.player)
        self.saved |= writes
        self.changed |= tx.changed
        self.stale |= tx.changed
        self.spent += tx.spent
        return result

    def record_last_used_game(self) -> None:
        """Record that the player used a game without a move, so that typed commands go to it.

        It runs in the background: a failed write must not fail the reply.
        """
        game_id, self.pending_last_used_game = self.pending_last_used_game, None
        if game_id is None:
            return

        def record(store: Store) -> None:
            tx = Transaction(store, self, self.service.clock())
            if game := store.games.get(game_id):
                tx.save_draft(game, tx.draft(game))

        self.service.database.run(record, writes=True).add_done_callback(_log_a_failure)

    def _attempt(
        self, work: Callable[[Transaction], T], now: float, writes: bool, store: Store
    ) -> tuple[T, Transaction]:
        if writes and not self.saved:
            if not store.once.claim_action(self.caller.action, now):
                raise Repeated
            if self.caller.server != DM:
                store.servers.played_in(self.caller.server, now)
        tx = Transaction(store, self, now)
        return work(tx), tx


def _log_a_failure(job: asyncio.Future[Any]) -> None:
    failure = job.exception()
    if failure and not isinstance(failure, NotSaved):  # which the store has logged
        log.error("A job in the background failed", exc_info=failure)


class _UseCase:
    """Makes a function of a Transaction into a use case, which takes a Call."""

    def __init__(self, *, writes: bool) -> None:
        self._writes = writes

    def __call__(
        self, work: Callable[Concatenate[Transaction, P], T]
    ) -> Callable[Concatenate[Call, P], Coroutine[Any, Any, T]]:
        @functools.wraps(work)
        def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> Coroutine[Any, Any, T]:
            return call.run(lambda tx: work(tx, *args, **kwargs), writes=self._writes)

        return run


writes = _UseCase(writes=True)
reads = _UseCase(writes=False)  # it changes nothing, and so works on a full disk
