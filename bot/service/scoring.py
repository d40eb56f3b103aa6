"""Counts a result in the standings, and tells a board where its player stands."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, Unranked
from ..engine.daily import DAY
from ..engine.game import Ending, Game
from ..engine.modes import Ladder
from ..engine.standings import ALL_TIME, Result, month_of, week_of
from ..engine.view import View
from ..store.messages import Item
from ..store.store import Store


def count_game(store: Store, game: Game) -> list[Item]:
    """Count a game that has just ended, in no contest. Returns the cards that show it."""
    day = _day_of(store, game)
    for player in _counted_players(store, game):
        _count(store, game.server, game.ladder_of(player), day, player, Result.of(game, player))
    if not game.day:
        return []
    store.dailies.rank(game)
    return store.daily_cards.revise(game.server, game.day)


def with_standings(store: Store, view: View, now: float) -> View:
    """Add what a board shows of the standings: a daily's streak, and a ranked game's place."""
    game, contest, server = view.game, view.contest, view.game.server
    if game.day:
        today = store.dailies.today(server, now)
        streak = store.dailies.streak(server, view.viewer, today).current if game.ending else 0
        view = replace(view, streak=streak, overdue=game.day < today)
    counted = contest.stage.is_decided and contest.ladder.ranked if contest else game.points
    if not (counted and server):  # DMs have no leaderboard
        return view
    week = week_of(store.dailies.today(server, now))
    if week_of(_day_of(store, game)) != week:
        return view
    place = store.tallies.place_of(server, game.mode.ladder, week, game.owner or 0)
    return replace(view, place=place)


def has_been_ranked(store: Store, contest: Contest, now: float) -> bool:
    """Whether its players have had their one ranked duel of the week."""
    return store.once.is_claimed(_ranked_duel_key(store, contest, now), now)


def count_contest(store: Store, contest: Contest, games: Sequence[Game], now: float) -> Contest:
    """Count a decided contest in the standings. Returns it, marked if it turns out unranked."""
    if not contest.stage.is_decided:
        return contest
    if contest.ladder.ranked:
        if not all(game.rows for game in games):
            contest = replace(contest, unranked=Unranked.UNPLAYED)
        elif not store.once.claim(_ranked_duel_key(store, contest, now), now, now + 8 * DAY):
            contest = replace(contest, unranked=Unranked.REPEAT)
    day = store.dailies.today(contest.server, now)
    for game in games:
        if game.owner and (game.rows or contest.head_to_head):
            result = Result.in_contest(game, contest)
            _count(store, game.server, contest.ladder, day, game.owner, result)
    return contest


def uncount(store: Store, game: Game) -> None:
    """Take a reopened game, which was not won, out of its player's count."""
    key = (game.server, game.ladder, ALL_TIME, game.owner or 0)
    tally = store.tallies.get(*key)
    store.tallies.put(*key, replace(tally, games=max(tally.games - 1, 0)))


def _ranked_duel_key(store: Store, contest: Contest, now: float) -> str:
    day = contest.offered_on or store.dailies.today(contest.server, now)
    return f"match:{contest.server}:{week_of(day)}:{sorted(filter(None, contest.players))}"


def _counted_players(store: Store, game: Game) -> list[int]:
    """Its players, or nobody if it is unplayed or was ended over their heads."""
    by_its_host = game.mode.hosted and game.ending is Ending.GAVE_UP
    if game.unplayed or by_its_host or game.ended_by not in (None, game.owner):
        return []
    backers = store.backers.everyone(game) if game.mode.shared else ()
    return list(filter(None, {game.owner, *(row.player for row in game.rows), *backers}))


def _day_of(store: Store, game: Game) -> int:
    return game.day or store.dailies.today(game.server, game.moved_at)


def _count(
    store: Store, server: int, ladder: Ladder, day: int, player: int, result: Result
) -> None:
    # forget-me erases the unranked flag but keeps the bar, so the flag is set again.
    if store.bars.has(server, player):
        store.tallies.set_unranked(server, player, unranked=True)
    for period in (ALL_TIME, week_of(day), month_of(day)) if ladder.ranked else (ALL_TIME,):
        key = (server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result))
