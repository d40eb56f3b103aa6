"""Counts a result in the standings, and tells a board where its player stands."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, Unranked
from ..engine.daily import DAY
from ..engine.game import Ending, Game
from ..engine.modes import DAILY, Ladder
from ..engine.standings import ALL_TIME, Result, month_of, week_of
from ..engine.view import View
from ..store.messages import Item
from ..store.store import Store


class Scorer:
    """How a mode counts in the standings."""

    def day_of(self, store: Store, game: Game) -> int:
        return store.dailies.today(game.server, game.moved_at)

    def count(self, store: Store, game: Game) -> list[Item]:
        """Count a game that has just ended, in no contest. Returns the cards that show it."""
        _count_game(store, game, self.day_of(store, game))
        return []

    def complete(self, store: Store, view: View, now: float) -> View:
        """Add what the mode's board shows of the standings."""
        game, contest = view.game, view.contest
        counted = contest.stage.is_decided and contest.ladder.ranked if contest else game.points
        if not (counted and game.server):  # DMs have no leaderboard
            return view
        week = week_of(store.dailies.today(game.server, now))
        if week_of(self.day_of(store, game)) != week:
            return view
        place = store.tallies.place_of(game.server, game.mode.ladder, week, game.owner or 0)
        return replace(view, place=place)


class DailyScorer(Scorer):
    def day_of(self, store: Store, game: Game) -> int:
        assert game.day
        return game.day

    def count(self, store: Store, game: Game) -> list[Item]:
        super().count(store, game)
        store.dailies.rank(game)
        return store.daily_cards.revise(game.server, self.day_of(store, game))

    def complete(self, store: Store, view: View, now: float) -> View:
        game, today = view.game, store.dailies.today(view.game.server, now)
        assert game.day
        streak = store.dailies.streak(game.server, view.viewer, today).current if game.ending else 0
        return replace(super().complete(store, view, now), streak=streak, overdue=game.day < today)


def scorer_of(game: Game) -> Scorer:
    return DailyScorer() if game.mode is DAILY else Scorer()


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


def _count_game(store: Store, game: Game, day: int) -> None:
    """Count a game for its players, unless it is unplayed, or was ended over their heads."""
    by_its_host = game.mode.hosted and game.ending is Ending.GAVE_UP
    if game.unplayed or by_its_host or game.ended_by not in (None, game.owner):
        return
    players = {game.owner, *(row.player for row in game.rows)}
    if game.mode.shared:
        players |= store.backers.everyone(game)
    for player in filter(None, players):
        _count(store, game.server, game.ladder_of(player), day, player, Result.of(game, player))


def _count(
    store: Store, server: int, ladder: Ladder, day: int, player: int, result: Result
) -> None:
    # forget-me erases the unranked flag but keeps the bar, so the flag is set again.
    if store.bars.has(server, player):
        store.tallies.set_unranked(server, player, unranked=True)
    for period in (ALL_TIME, week_of(day), month_of(day)) if ladder.ranked else (ALL_TIME,):
        key = (server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result))
