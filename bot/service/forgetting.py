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
    for game in filter(None, map(store.games.get, store.erasure.channel_games_with(player))):
        desk.changed(game)
        if game.is_host(player):  # once forgotten, they could guess their own secret
            desk.save(game, game.end(Ending.GAVE_UP))
    for server in store.erasure.servers_of(player):
        desk.trace.changed.update(
            store.daily_cards.note_finish(server, store.dailies.today(server, desk.now))
        )
    return store.erasure.forget_player(player, BATCH)
