"""Shares the machine fairly: one player's flood or slow search holds up nobody else."""

import asyncio
import itertools
import math
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from ..engine.board import Board
from ..engine.refusals import Refusal
from ..engine.text.phrases import phrase

ACTIONS_AT_ONCE, ACTIONS_PER_SECOND = 120, 5
SEARCHES_AT_ONCE, SEARCHES_PER_SECOND = 60, 0.5
LARGE_BOARD = 5_000  # codes; a search on a smaller board takes no time worth limiting


class TooFast(Refusal):
    """The player has used up an allowance for now."""


class Search(NamedTuple):
    """Work that is too slow for a transaction."""

    board: Board
    work: Callable[..., Any]
    arguments: tuple[Hashable, ...]
    coaching: bool  # for a hint or a review, which must not delay a move
    cost: int


@dataclass
class Allowance:
    """A token bucket for each player, kept as the time at which it is full again."""

    at_once: int
    per_second: float
    full_at: dict[int, float] = field(default_factory=dict)

    def spend(self, player: int, now: float, cost: int) -> None:
        full_at = max(self.full_at.get(player, now), now) + cost / self.per_second
        wait = round(full_at - now - self.at_once / self.per_second, 3)
        if wait > 0:
            raise TooFast(
                phrase(
                    "That is a lot at once. Nothing was lost: "
                    "please give me {seconds} s and try again.",
                    seconds=math.ceil(wait),
                )
            )
        self.full_at[player] = full_at


class Limits:
    """Rations each player's actions and large searches, and owns the search threads."""

    def __init__(self, clock: Callable[[], float], *, enforced: bool) -> None:
        self._clock, self._enforced = clock, enforced
        self._last_reading, self._seconds = clock(), 0.0
        self._actions = Allowance(ACTIONS_AT_ONCE, ACTIONS_PER_SECOND)
        self._large_searches = Allowance(SEARCHES_AT_ONCE, SEARCHES_PER_SECOND)
        # A thread for each (large board, coaching) pair, so that no search waits for a slower kind.
        self._threads = {
            kind: ThreadPoolExecutor(1, thread_name_prefix="search")
            for kind in itertools.product((False, True), repeat=2)
        }
        self._searching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def admit(self, player: int) -> None:
        """Count one action against the player's allowance. Raises TooFast."""
        if self._enforced:
            self._actions.spend(player, self._elapsed(), 1)

    async def search(self, player: int, search: Search) -> object:
        """Run a search on its thread, and return its result. Raises TooFast.

        Each player's searches take turns, so that nobody can fill a queue.
        """
        large = search.board.size > LARGE_BOARD
        if large and self._enforced:
            self._large_searches.spend(player, self._elapsed(), search.cost)
        async with self._searching.setdefault(player, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(
                self._threads[large, search.coaching], search.work, *search.arguments
            )

    def drop_full_allowances(self) -> None:
        now = self._elapsed()
        for allowance in (self._actions, self._large_searches):
            allowance.full_at = {player: at for player, at in allowance.full_at.items() if at > now}

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(cancel_futures=True)

    def _elapsed(self) -> float:
        """Seconds since the start. Unlike the clock that it follows, it never steps back."""
        now = self._clock()
        self._seconds += max(now - self._last_reading, 0)
        self._last_reading = now
        return self._seconds
