"""Slows one player's flood before it can slow anyone else."""

import math
from dataclasses import dataclass, field

from ..engine.phrases import phrase
from ..engine.refusals import Refusal

ACTIONS_AT_ONCE, ACTIONS_PER_SECOND = 120, 5
SEARCHES_AT_ONCE, SEARCHES_PER_SECOND = 60, 0.5
LARGE_BOARD = 5_000  # codes; a search on a smaller board takes no time worth limiting


class TooFast(Refusal):
    """The player has used up an allowance for now."""


@dataclass
class Allowance:
    """A token bucket for each player, kept as the time at which it is full again."""

    at_once: int
    per_second: float
    _full_at: dict[int, float] = field(default_factory=dict)

    def spend(self, player: int, now: float, cost: int = 1) -> None:
        full_at = max(self._full_at.get(player, now), now) + cost / self.per_second
        wait = round(full_at - now - self.at_once / self.per_second, 3)
        if wait > 0:
            raise TooFast(
                phrase(
                    "That is a lot at once. Nothing was lost: "
                    "please give me {seconds} s and try again.",
                    seconds=math.ceil(wait),
                )
            )
        self._full_at[player] = full_at

    def forget_the_idle(self, now: float) -> None:
        self._full_at = {player: at for player, at in self._full_at.items() if at > now}
