"""Adds finished games to the standings."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, Stage
from ..engine.daily import day_of
from ..engine.game import Game
from ..engine.standings import ALL_TIME, Ladder, Result, week_of
from ..store.store import Store


def count_game(store: Store, game: Game) -> None:
    if not game.played:
        return
    if game.ladder is not game.mode.ladder and game.owner:
        # Otherwise a hint on the last try would keep a streak alive for ever.
        key = (game.server, game.mode.ladder, ALL_TIME, game.owner)
        if (tally := store.tallies.get(*key)).streak:
            store.tallies.put(*key, replace(tally, streak=0))
    result = Result() if game.ladder is Ladder.UNRANKED else Result.of(game)
    for player in filter(None, {game.owner, *(row.player for row in game.rows)}):
        _count(store, game.server, game.ladder, game.day or day_of(game.moved_at), player, result)


def take_back(store: Store, game: Game) -> None:
    """For an unranked game of one player, which is reopened."""
    key = (game.server, Ladder.UNRANKED, ALL_TIME, game.owner or 0)
    tally = store.tallies.get(*key)
    store.tallies.put(*key, replace(tally, games=tally.games - 1))


def count_contest(store: Store, contest: Contest, games: Sequence[Game], now: float) -> None:
    for game in games:
        first = contest.place_of(game.owner) == 1
        won, drawn = first and contest.stage is Stage.WON, first and contest.stage is Stage.DRAWN
        if game.owner:
            result = Result.of_duel(game, won=won, drawn=drawn)
            _count(store, game.server, game.ladder, day_of(now), game.owner, result)


def _count(
    store: Store, server: int, ladder: Ladder, day: int, player: int, result: Result
) -> None:
    games_ever = store.tallies.get(server, ladder, ALL_TIME, player).games + 1
    for period in (ALL_TIME,) if ladder is Ladder.UNRANKED else (ALL_TIME, week_of(day)):
        key = (server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result, games_ever))
