"""Lets time take effect. Only the database changes: no deadline depends on an edit."""

import logging
import math

from ..engine.daily import day_of
from ..engine.game import Ending
from ..store.database import is_trouble_with_the_file
from ..store.store import Store
from . import moves

log = logging.getLogger(__name__)

BATCH = 50  # bounds how long a sweep holds the database after an outage
REPEATS_WITHIN = 15 * 60  # Discord cannot deliver an interaction again once its token has died


def sweep(store: Store, now: float) -> float:
    """Returns the next deadline, which is already past if there is more to do."""
    store.erasure.drop_stale(now, now - REPEATS_WITHIN, day_of(now))
    return max(now, min(store.contests.expire(now) or math.inf, _expire_games(store, now)))


def _expire_games(store: Store, now: float) -> float:
    for _ in range(BATCH):
        # One at a time, since ending one board of a contest may end the others.
        game_id, deadline = store.games.first_due() or (0, math.inf)
        if deadline > now:
            return deadline
        _expire(store, game_id, deadline)
    return now


def _expire(store: Store, game_id: int, deadline: float) -> None:
    try:
        with store.atomic():
            game = store.games.get(game_id)
            assert game is not None
            moves.save(store, game, game.end(Ending.ABANDONED), deadline)
    except Exception as error:
        if is_trouble_with_the_file(error):
            raise
        log.exception("Passed over game=%d, which could not be read", game_id)
        store.games.retire(game_id)
