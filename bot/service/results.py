"""Saves a game's change with all that follows from it: its contest's result, and the standings."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, Stage
from ..engine.daily import DAY
from ..engine.game import Ending, Game
from ..engine.modes import DAILY, Ladder
from ..engine.standings import ALL_TIME, Result, week_of
from ..engine.view import View
from ..store.database import is_trouble_with_the_file
from ..store.messages import Item, Kind
from ..store.store import Store

log = logging.getLogger(__name__)

BATCH = 50  # games ended at once, which bounds how long a backlog holds the database
TIME_TO_READ = 3 * 60  # seconds for which a message that has had its use still stands
REPEATS_WITHIN = 15 * 60  # Discord cannot deliver an interaction again once its token has died


class Scorer:
    """How a mode that is no contest counts in the standings."""

    def count(self, store: Store, game: Game) -> list[Item]:
        """Count a game that has just ended. Returns the cards that show it."""
        _count_game(store, game, store.dailies.today(game.server, game.moved_at))
        return []

    def complete(self, store: Store, view: View, now: float) -> View:
        """Add what the mode's board shows of the standings."""
        return view


class DailyScorer(Scorer):
    def count(self, store: Store, game: Game) -> list[Item]:
        assert game.day
        _count_game(store, game, game.day)
        store.dailies.rank(game)
        return store.daily_cards.revise(game.server, game.day)

    def complete(self, store: Store, view: View, now: float) -> View:
        game, today = view.game, store.dailies.today(view.game.server, now)
        assert game.day
        streak = store.dailies.streak(game.server, view.viewer, today).current if game.ending else 0
        return replace(view, streak=streak, overdue=game.day < today)


_SCORERS, _USUAL = {DAILY: DailyScorer()}, Scorer()


def scorer_of(game: Game) -> Scorer:
    return _SCORERS.get(game.mode, _USUAL)


def shown_on(game: Game) -> list[Item]:
    board = Item(Kind.BOARD, game.id)
    return [board, Item(Kind.CARD, game.contest)] if game.contest else [board]


def save(store: Store, before: Game, after: Game, now: float, changed: set[Item]) -> Game:
    """Adds the boards and cards that need redrawing to `changed`."""
    changed.update(shown_on(after))
    after = _write(store, before, after, now)
    if after.contest:
        store.contests.revise(after.contest)
        if after.may_decide_its_contest:
            return _settle(store, after.contest, after, now)
    elif after.ending:
        changed.update(scorer_of(after).count(store, after))
        if after.mode.shared:
            store.backers.clear(after)
        if after.untouched and not after.private:
            store.schedule.ask_to_delete(Item(Kind.BOARD, after.id), now + TIME_TO_READ)
    return after


def expire(store: Store, now: float) -> float:
    """End what is overdue. Returns the next deadline, which is past if there is more to do."""
    store.erasure.drop_stale(now, now - REPEATS_WITHIN)
    changed = {Item(Kind.CARD, contest) for contest in store.contests.expire_offers(now)}
    for card in changed:
        store.schedule.ask_to_delete(card, now + TIME_TO_READ)
    for _ in range(BATCH):
        # One at a time, since ending one board of a contest may end the others.
        game_id, deadline = store.schedule.first_game()
        if deadline > now:
            break
        _abandon(store, game_id, deadline, changed)
    for item in changed:
        store.schedule.ask_to_redraw(item, now)
    return min(store.schedule.first_game()[1], store.schedule.first_offer())


def stop(store: Store, contest: Contest, now: float, changed: set[Item]) -> None:
    """End a running contest as it stands."""
    changed.add(Item(Kind.CARD, contest.id))
    running = (game for game in store.games.of_contest(contest.id) if not game.ending)
    stopped = [_write(store, game, game.end(Ending.STOPPED), now) for game in running]
    _settle(store, contest.id, stopped[-1], now)


def uncount(store: Store, game: Game) -> None:
    """Take a reopened game out of its player's unranked count."""
    key = (game.server, Ladder.UNRANKED, ALL_TIME, game.owner or 0)
    tally = store.tallies.get(*key)
    store.tallies.put(*key, replace(tally, games=tally.games - 1))


def _abandon(store: Store, game_id: int, deadline: float, changed: set[Item]) -> None:
    try:
        with store.atomic():
            game = store.games.get(game_id)
            assert game is not None
            save(store, game, game.end(Ending.ABANDONED), deadline, changed)
    except Exception as error:
        if is_trouble_with_the_file(error):
            raise
        log.exception("Passed over game=%d, which could not be read", game_id)
        store.games.retire(game_id)


def _write(store: Store, before: Game, after: Game, now: float) -> Game:
    after = after.moved(now)
    store.games.save(before, after)
    if after.ending:
        store.drafts.close(after)
    return after


def _settle(store: Store, contest_id: int, moved: Game, now: float) -> Game:
    """Decide the contest if it can be. Returns the game that moved, which that may have ended."""
    contest = store.contests.get(contest_id)
    assert contest is not None
    games = [
        # Those who ran out of time together must not win by each other's forfeit.
        _write(store, game, game.end(Ending.ABANDONED), now)
        if not game.ending and game.expires_at <= now
        else game
        for game in store.games.of_contest(contest_id)
    ]
    contest = contest.judged(games)
    if not contest.is_open or all(game.rows for game in games):
        store.schedule.delete_pings(Item(Kind.CARD, contest_id), now)
    if contest.stage is Stage.PLAYING:
        return moved
    for index, game in enumerate(games):
        if not game.ending:
            outrun = (contest.place_of(game.owner) or 1) > 1
            ending = Ending.OUTRUN if outrun else Ending.WALKOVER
            games[index] = _write(store, game, game.end(ending), now)
        elif game.id != moved.id:
            # Its board now shows the result, so a copy on its way to Discord is out of date.
            store.games.save(game, replace(game, revision=game.revision + 1))
    _count_contest(store, store.contests.save(contest), games, now)
    return next(game for game in games if game.id == moved.id)


def _count_game(store: Store, game: Game, day: int) -> None:
    """A channel game that someone other than its starter ended counts for nothing."""
    if game.untouched or game.ended_by not in (None, game.owner):
        return
    players = {game.owner, *(row.player for row in game.rows)}
    if game.mode.shared:
        players |= store.backers.everyone(game)
    for player in filter(None, players):
        _count(store, game.server, game.ladder, day, player, Result.of(game))


def _count_contest(store: Store, contest: Contest, games: Sequence[Game], now: float) -> None:
    if contest.stage.is_void:
        return
    ladder, day = games[0].ladder, store.dailies.today(contest.server, now)
    # A match is ranked if everyone has guessed, and once a day for the same players.
    match = f"mark:match:{contest.server}:{day}:{sorted(filter(None, contest.players))}"
    everyone_guessed = all(game.rows for game in games)
    if ladder.ranked and not (everyone_guessed and store.once.claim(match, now, now + 2 * DAY)):
        ladder = Ladder.UNRANKED
    for game in games:
        if game.owner and game.rows:
            result = Result.in_contest(game, contest, ladder)
            _count(store, game.server, ladder, day, game.owner, result)


def _count(
    store: Store, server: int, ladder: Ladder, day: int, player: int, result: Result
) -> None:
    # forget-me erases the row that unranks them, but not the bar.
    if store.bars.has(server, player):
        store.tallies.set_unranked(server, player, unranked=True)
    games_ever = store.tallies.get(server, ladder, ALL_TIME, player).games + 1
    for period in (ALL_TIME, week_of(day)) if ladder.ranked else (ALL_TIME,):
        key = (server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result, games_ever))
