"""Saves a game's change together with all that follows from it: deadline, duel and standings."""

from dataclasses import replace

from ..engine.daily import DAY, day_of
from ..engine.duel import Stage, decide
from ..engine.game import Ending, Game
from ..engine.modes import DAILY, SOLO
from ..engine.standings import ALL_TIME, Ladder, Result, week_of
from ..store.store import Store

HOUR = 60 * 60
IDLE_GAME = 7 * DAY
IDLE_DUEL = HOUR
DAILY_GRACE = HOUR  # a daily begun just before midnight can still be finished


def stamped(game: Game, now: float) -> Game:
    if game.day is not None:
        deadline: float = (game.day + 1) * DAY + DAILY_GRACE
    else:
        deadline = now + (IDLE_DUEL if game.duel else IDLE_GAME)
    return replace(game, moved_at=now, expires_at=deadline)


def save(store: Store, before: Game, after: Game, now: float) -> Game:
    after = _write(store, before, after, now)
    if after.ending and after.duel:
        _settle_duel(store, after, now)
    elif after.ending:
        _count_game(store, after)
    return after


def _write(store: Store, before: Game, after: Game, now: float) -> Game:
    after = stamped(after, now)
    store.games.save(before, after)
    if after.ending:
        store.drafts.clear(after)
    return after


def _count_game(store: Store, game: Game) -> None:
    if game.hinted and game.mode is SOLO and game.owner:
        # Otherwise a hint on the last try would keep a streak alive for ever.
        key = (game.server, Ladder.SOLO, ALL_TIME, game.owner)
        if (tally := store.tallies.get(*key)).streak:
            store.tallies.put(*key, replace(tally, streak=0))
    ladder = None if game.hinted else {SOLO: Ladder.SOLO, DAILY: Ladder.DAILY}.get(game.mode)
    for player in {game.owner, *(row.player for row in game.rows)}:
        if ladder:
            _count(store, game, player, ladder, Result.of(game))
        else:
            _count(store, game, player, Ladder.UNRANKED, Result())


def _settle_duel(store: Store, game: Game, now: float) -> None:
    duel = store.duels.get(game.duel or 0)
    assert duel is not None
    (rival,) = (other for other in store.games.of_duel(duel.id) if other.id != game.id)
    if game.ending is Ending.ABANDONED and not rival.ending and rival.expires_at <= now:
        rival = _write(store, rival, rival.end(Ending.ABANDONED), now)
    stage, winner = decide(game, rival)
    if stage is Stage.PLAYING:
        return
    if not rival.ending:
        rival = _write(store, rival, rival.end(Ending.WALKOVER), now)
    store.duels.save(replace(duel, stage=stage, winner=winner))
    for side in (game, rival):
        result = Result.of_duel(side, won=side.owner == winner, drawn=stage is Stage.DRAWN)
        _count(store, game, side.owner, Ladder.DUELS, result)


def _count(store: Store, game: Game, player: int | None, ladder: Ladder, result: Result) -> None:
    if player is None:
        return
    week = week_of(game.day or day_of(game.moved_at))
    games_ever = store.tallies.get(game.server, ladder, ALL_TIME, player).games + 1
    for period in (ALL_TIME,) if ladder is Ladder.UNRANKED else (ALL_TIME, week):
        key = (game.server, ladder, period, player)
        store.tallies.put(*key, store.tallies.get(*key).add(result, games_ever))
