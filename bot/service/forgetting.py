"""A player's right to be forgotten."""

import asyncio

from ..engine.contest import Stage
from ..engine.game import Ending
from . import contests
from .desk import Desk
from .service import Call

BATCH = 500
PAUSE = 0.03  # in which another process can take the database


async def forget(call: Call) -> None:
    """In batches, so that a long history holds up nobody's move."""
    while not await call.write(_forget_some):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE)
    await call.scrub()


def _forget_some(desk: Desk) -> bool:
    """What others are waiting on is ended each time, in case it began between two batches."""
    store, player = desk.store, desk.seat.player
    for contest in store.contests.open_for(player):
        if contest.stage is Stage.OFFERED:
            contests.leave(desk, contest)
    for game in store.games.in_undecided_contests(player):
        desk.save(game, game.end(Ending.GAVE_UP))
    for game_id in store.erasure.running_games_of(player):
        # Once forgotten, a host could guess their own secret.
        if (hosted := store.games.get(game_id)) and hosted.is_host(player):
            desk.save(hosted, hosted.end(Ending.GAVE_UP))
    return store.erasure.forget_player(player, BATCH)
