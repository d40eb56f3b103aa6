"""A player's right to be forgotten."""

import asyncio

from ..engine.game import Ending
from ..store.messages import Item, Kind
from . import contests, guessing
from .service import Call, writes
from .transaction import Transaction

BATCH = 500
PAUSE = 0.03  # seconds between batches, in which another process can take the database


async def forget(call: Call) -> None:
    """Erase the player's data, in batches so that a long history holds up nobody's move."""
    while not await _forget_some(call):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE)
    await call.service.database.scrub()


@writes
def _forget_some(tx: Transaction) -> bool:
    """End the games that others are waiting on, and erase one batch. True when all is erased."""
    store, player = tx.store, tx.caller.player
    for game in store.games.running_alone(player):
        tx.discard_board(game)
    for contest in store.contests.open_for(player):
        contests.abandon(tx, contest, player)
    for game in filter(None, map(store.games.get, store.erasure.channel_games_with(player))):
        tx.changed.add(Item(Kind.BOARD, game.id))
        guessing.keep_resting(tx, game)
        if game.is_host(player):  # once forgotten, they could guess their own secret
            tx.save(game, game.end(Ending.GAVE_UP))
    for server in store.erasure.servers_of(player):
        tx.changed.update(store.daily_cards.revise(server, store.dailies.today(server, tx.now)))
    return store.erasure.forget_player(player, BATCH)
