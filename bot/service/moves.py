"""Saves a game's change together with all that follows from it: deadline, contest and standings."""

from dataclasses import replace

from ..engine.contest import Stage
from ..engine.game import Ending, Game
from ..engine.modes import Judging
from ..store.store import Store
from . import counting


def save(store: Store, before: Game, after: Game, now: float) -> Game:
    after = _write(store, before, after, now)
    if after.contest:
        store.contests.note_progress(after.contest)
        # Head to head, any guess may be the one that leaves no way to catch up.
        if after.ending or after.mode.judging is Judging.HEAD_TO_HEAD:
            return _settle(store, after.contest, after, now)
    elif after.ending:
        counting.count_game(store, after)
        if after.mode.shared:
            store.backers.clear(after)
    return after


def _write(store: Store, before: Game, after: Game, now: float) -> Game:
    after = after.moved(now)
    store.games.save(before, after)
    if after.ending:
        store.drafts.close(after)
    return after


def _settle(store: Store, contest_id: int, moved: Game, now: float) -> Game:
    """Returns the game that moved, which the result may have ended."""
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
    counting.count_contest(store, store.contests.save(contest), games, now)
    return next(game for game in games if game.id == moved.id)
