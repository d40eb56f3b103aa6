"""Keeps track of the one message of each board and card that is kept up to date."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ..engine.contest import ContestCard, Stage
from ..engine.daily_card import DailyCard
from ..engine.preferences import AllPreferences
from ..engine.view import View
from ..store.messages import Item, Kind, Posted
from ..store.store import Store
from . import daily_cards, results
from .caller import Caller, CallState
from .cards import card_of
from .service import Service, writes
from .transaction import Transaction


class Current(NamedTuple):
    """A board or a card, with the preferences of whoever its message is for."""

    shown: View | ContestCard | DailyCard
    preferences: AllPreferences


async def posted(service: Service, item: Item, revision: int, channel: int, message: int) -> Posted:
    """Record a newly sent message of the item, which was drawn at that revision."""
    return await service.database.run(
        lambda store: store.messages.offer(item, revision, channel, message), writes=True
    )


async def pinged(service: Service, item: Item, channel: int, message: int, until: float) -> None:
    """Record a ping, so that it is deleted once it is acted on, or at `until` at the latest."""
    await service.database.run(
        lambda store: store.schedule.ask_to_delete(item, until, message, channel), writes=True
    )


async def told(service: Service, contest: int, player: int) -> None:
    """Record that a duelist has been sent its news."""
    await service.database.run(lambda store: store.games.mark_told(contest, player), writes=True)


async def read(
    service: Service, item: Item, actor: Caller | None, viewer: Caller | None = None
) -> Current | None:
    """The item as it stands now. None if it is gone, or is a card that the server has turned off.

    A board is as `viewer` sees it, or else its owner, so it may be drawn for them alone.
    """
    now, searched = service.clock(), dict[Hashable, Any]()

    def find(store: Store) -> Current | None:
        if item.kind is Kind.BOARD and (game := store.games.get(item.id)):
            # Only an interaction tells which channel a thread belongs to.
            parent = actor.parent if actor and actor.channel == game.channel else None
            owner = Caller(game.owner or 0, game.server, game.channel, 0, parent=parent)
            reader = CallState(viewer or owner)
            reader.searched = searched
            return Current(Transaction(store, reader, now).view(game), reader.preferences)
        if item.kind is Kind.CARD and (contest := store.contests.get(item.id)):
            card = card_of(store, contest)
            return Current(card, store.preferences.get(0, contest.server))
        post = store.daily_cards.get(item.id) if item.kind is Kind.DAILY else None
        if post and (preferences := store.preferences.get(0, post.server)).server.daily.card:
            return Current(daily_cards.card(store, post, now), preferences)
        return None

    attempt = partial(service.database.run, find, writes=False)
    return await service.with_searches(attempt, searched, player=0)


@writes
def withdraw(tx: Transaction, item: Item) -> bool:
    """Take back a game or contest that was just opened, if the channel has never seen it."""
    store = tx.store
    game = store.games.get(item.id) if item.kind is Kind.BOARD else None
    if game and game.began == tx.caller.action:
        store.games.remove(game)
        return True
    contest = store.contests.get(item.id) if item.kind is Kind.CARD else None
    if contest and contest.stage is Stage.OFFERED and contest.message is None:
        results.withdraw(store, replace(contest, stage=Stage.WITHDRAWN), tx.now, set())
        return True
    return False
