"""What a set of secrets must cost at least, and what it is likely to cost.

A cost is the number of guesses still to be played, summed over the secrets.
"""

import numpy as np

from .packed import Ints, compiled

IMPOSSIBLE = 1 << 40  # the cost of secrets that cannot all be found in the guesses left
UNIT = 1024  # estimates are whole numbers of 1/UNIT guesses, so that they tie on any processor


@compiled
def least_cost(size: int, fan: int, left: int) -> int:
    """The cost if every guess could win and also split the rest into `fan` parts."""
    cost, found = 0, 1
    for _ in range(left):
        cost += size
        size -= found
        if size <= 0:
            return cost
        found *= fan
    return IMPOSSIBLE if size else 0


def likely_costs(most: int) -> Ints:
    """An estimate of the cost for each size of set, up to `most`. It is convex in the size."""
    size = np.arange(1, most + 1)
    # The first term is exact for a set that one of its codes tells apart; the second is a fit.
    cost = 2 * size - 1 + 0.45 * size * np.log((size + 16) / 18).clip(min=0)
    return np.concatenate([[0], np.rint(cost * UNIT)]).astype(np.int64)
