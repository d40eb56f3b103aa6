"""Saves a game's change with all that follows from it: its contest's result, and the standings."""

import logging
from dataclasses import replace

from ..engine.contest import FORFEITS, LONG_WAIT, Contest, Stage
from ..engine.game import Ending, Game
from ..store.database import is_trouble_with_the_file
from ..store.messages import Item, Kind
from ..store.store import Store
from . import scoring

log = logging.getLogger(__name__)

BATCH = 50  # games ended at once, which bounds how long a backlog holds the database
TIME_TO_READ = 3 * 60  # seconds before a message that is no longer needed is deleted
REPEATS_WITHIN = 15 * 60  # Discord cannot deliver an interaction again once its token has died


def save(store: Store, before: Game, after: Game, now: float, changed: set[Item]) -> Game:
    """Save a game's change and what follows from it. Adds what needs redrawing to `changed`."""
    changed.add(Item(Kind.BOARD, after.id))
    after = _write(store, before, after, now)
    if after.contest:
        return _update_contest(store, after.contest, after, now, changed)
    if after.ending:
        changed.update(scoring.count_game(store, after))
        if after.mode.shared:
            store.backers.clear(after)
        if after.unplayed and not after.private:
            store.schedule.ask_to_delete(Item(Kind.BOARD, after.id), now + TIME_TO_READ)
    return after


def expire(store: Store, now: float) -> float:
    """End what is overdue. Returns the next deadline, which is past if there is more to do."""
    store.erasure.drop_stale(now, now - REPEATS_WITHIN)
    changed: set[Item] = set()
    for contest in store.contests.lapsed(now):
        withdraw(store, replace(contest, stage=Stage.EXPIRED), now, changed)
    for _ in range(BATCH):
        # One at a time, since ending one board of a contest may end the others.
        game_id, deadline = store.schedule.first_game()
        if deadline > now:
            break
        _abandon(store, game_id, deadline, changed)
    for item in changed:
        store.schedule.ask_to_redraw(item, now)
    return min(store.schedule.first_game()[1], store.schedule.first_offer())


def withdraw(store: Store, contest: Contest, now: float, changed: set[Item]) -> Contest:
    """Save a contest that has closed before it began. A board played ahead counts for nothing."""
    card = Item(Kind.CARD, contest.id)
    changed.add(card)
    store.schedule.delete_pings(card, now)
    store.schedule.ask_to_delete(card, now + TIME_TO_READ)
    for game in store.games.of_contest(contest.id):
        if not (game.rows or game.message or game.ending):
            store.games.remove(game)  # it was never opened, so it is nobody's last game
        elif game.ending:
            store.games.save(game, replace(game, revision=game.revision + 1))
        else:
            _write(store, game, game.end(Ending.STOPPED), now)
    return store.contests.save(contest)


def stop(store: Store, contest: Contest, ending: Ending, now: float, changed: set[Item]) -> None:
    """End the boards that a contest is still waiting for, which decides it as it stands."""
    running = [game for game in store.games.of_contest(contest.id) if not game.ending]
    for game in running:
        _write(store, game, game.end(ending), now)
    if running:
        _settle(store, contest, running[-1], now, changed)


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


def _update_contest(
    store: Store, contest_id: int, moved: Game, now: float, changed: set[Item]
) -> Game:
    """Bring a contest up to date with a move on one of its boards."""
    contest = store.contests.get(contest_id)
    assert contest is not None
    if not contest.head_to_head:  # its card counts the guesses
        store.contests.revise(contest_id)
        contest = replace(contest, revision=contest.revision + 1)
        changed.add(Item(Kind.CARD, contest_id))
    if contest.stage is Stage.OFFERED and moved.ending and not moved.rows:
        withdraw(store, replace(contest, stage=Stage.WITHDRAWN), now, changed)
    elif contest.stage is Stage.PLAYING and (moved.ending or len(moved.rows) == 1):
        _settle(store, contest, moved, now, changed)
    return moved


def _settle(store: Store, contest: Contest, moved: Game, now: float, changed: set[Item]) -> None:
    """Decide the contest if all its boards have ended, and pass on that or a duel's forfeit."""
    games = [
        # End every overdue board here, so that the result does not wait behind other deadlines.
        _write(store, game, game.end(Ending.ABANDONED), now)
        if not game.ending and game.expires_at <= now
        else game
        for game in store.games.of_contest(contest.id)
    ]
    card, contest = Item(Kind.CARD, contest.id), contest.judged(games)
    if not contest.is_open or all(game.rows for game in games):
        store.schedule.delete_pings(card, now)
    if contest.is_open and not (contest.head_to_head and moved.ending in FORFEITS):
        return
    for game in games:
        timed_out = game.ending is Ending.ABANDONED and bool(game.rows)
        unopened = not (game.message or game.rows or game.ending)
        away = contest.head_to_head and (timed_out or unopened or now - game.moved_at >= LONG_WAIT)
        revision = game.revision + (game.id != moved.id)  # so that an older copy is redrawn
        store.games.save(game, replace(game, revision=revision, untold=away))
        if contest.is_open:
            changed.add(Item(Kind.BOARD, game.id))
    changed.add(card)
    store.contests.save(scoring.count_contest(store, contest, games, now))
