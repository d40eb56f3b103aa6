"""Adds finished games to the standings."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, Stage
from ..engine.daily import DAY
from ..engine.game import Ending, Game
from ..engine.standings import ALL_TIME, Ladder, Result, week_of
from ..store.store import Store


def count_game(store: Store, game: Game) -> None:
    if game.untouched:
        return
    ladder = game.ladder
    if ladder.ranked:
        result = Result() if game.pointless else Result.of(game)
    else:
        aided = game.hinted and not game.mode.shared
        result = Result(
            won=ladder is not Ladder.UNRANKED and game.ending is Ending.CRACKED and not aided
        )
    day = game.day or store.dailies.today(game.server, game.moved_at)
    players = {game.owner, *(row.player for row in game.rows)}
    if game.mode.shared:
        players |= store.backers.everyone(game)
    for player in filter(None, players):
        _count(store, game.server, ladder, day, player, result)


def take_back(store: Store, game: Game) -> None:
    """For an unranked game of one player, which is reopened."""
    key = (game.server, Ladder.UNRANKED, ALL_TIME, game.owner or 0)
    tally = store.tallies.get(*key)
    store.tallies.put(*key, replace(tally, games=tally.games - 1))


def count_contest(store: Store, contest: Contest, games: Sequence[Game], now: float) -> None:
    if contest.stage is Stage.CALLED_OFF:
        return
    ladder, day = games[0].ladder, store.dailies.today(contest.server, now)
    if ladder.ranked and not _is_a_fair_match(store, contest, games, now):
        ladder = Ladder.UNRANKED
    for game in games:
        first = ladder is not Ladder.UNRANKED and contest.place_of(game.owner) == 1
        if ladder.ranked:
            drawn = contest.stage is Stage.DRAWN
            result = Result.of_duel(game, won=first and not drawn, drawn=first and drawn)
            if game.ending is Ending.WALKOVER:  # or friends who give up would outrank good play
                result = result._replace(points=result.points / 2)
        else:
            result = Result(won=first)
        if game.owner and game.rows:
            _count(store, game.server, ladder, day, game.owner, result)


def _is_a_fair_match(store: Store, contest: Contest, games: Sequence[Game], now: float) -> bool:
    """Everyone has guessed, and these players have had no ranked match yet today."""
    players, day = sorted(filter(None, contest.players)), store.dailies.today(contest.server, now)
    match = f"match:{contest.server}:{day}:{players}"
    return all(game.rows for game in games) and store.marks.claim(match, now, now + 2 * DAY)


def _count(
    store: Store, server: int, ladder: Ladder, day: int, player: int, result: Result
) -> None:
    games_ever = store.tallies.get(server, ladder, ALL_TIME, player).games + 1
    for period in (ALL_TIME, week_of(day)) if ladder.ranked else (ALL_TIME,):
        key = (server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result, games_ever))
