"""Lets time take effect. Only the database changes: a board catches up when it is next touched."""

from ..engine.daily import DAY, day_of
from ..engine.game import Ending
from ..store.store import Store
from . import moves

BATCH = 200  # bounds how long a sweep holds the database after an outage
KEPT_AFTER_REMOVAL = 30 * DAY  # time to invite the bot back
REPEATS_WITHIN = 15 * 60  # Discord cannot deliver an interaction again once its token has died


def sweep(store: Store, now: float) -> bool:
    """True if there is more to do."""
    store.duels.expire(now)
    store.erasure.drop_stale(now - REPEATS_WITHIN, day_of(now))
    return _expire_games(store, now) or _forget_a_server(store, now)


def _forget_a_server(store: Store, now: float) -> bool:
    server = store.servers.first_left_before(now - KEPT_AFTER_REMOVAL)
    if server is not None:
        store.erasure.forget_server(server, BATCH)
    return server is not None


def _expire_games(store: Store, now: float) -> bool:
    for _ in range(BATCH):
        # One at a time, since ending one board of a duel ends the other.
        game = store.games.first_due(now)
        if game is None:
            return False
        moves.save(store, game, game.end(Ending.ABANDONED), game.expires_at)
    return True
