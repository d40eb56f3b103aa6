"""Races: a contest that anyone in the channel may join, against the clock and round after round."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.contest import RACERS, Contest, ContestCard, Entrant, Stage
from ..engine.modes import RACE
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.text.phrases import Moment, phrase
from ..engine.view import AlreadyOpen, View
from ..store.messages import Item, Kind
from . import contests, results, rights
from .cards import card_of, series_table
from .service import reads, writes
from .transaction import Transaction

OPEN_FOR = 14 * 60  # seconds; short enough for the card's token to edit it when it lapses
STARTERS_HEAD_START = 60  # seconds, after which any racer may start


class Joined(NamedTuple):
    card: ContestCard
    board: View | None
    just_now: bool


@writes
def open_race(tx: Transaction, wish: Wish, minutes: int) -> ContestCard:
    rights.check_may_open(tx)
    board = wish.settings(tx.call.preferences.server.defaults.board).board
    race = Contest(RACE, board, (Entrant(tx.caller.player),), tx.caller.server, 0, minutes=minutes)
    race = replace(race, follows_default_board=wish == Wish(RACE), digits=wish.digits)
    return _open(tx, race, None)


@writes
def next_round(tx: Transaction, race_id: int) -> ContestCard | int:
    """Open the series' next round and return its card, or return its id if it is open already."""
    race, player = contests.latest(tx, race_id), tx.caller.player
    if race.is_open:
        return race.id
    rights.check_may_open(tx)
    games = tx.store.games.of_contest(race.id)
    # Only racers who have just played are carried along, or the round would wait for the absent.
    lately = any(game.moved_at > tx.now - OPEN_FOR for game in games)
    present = {game.owner for game in games if game.rows and lately} - {player}
    entrants = [
        Entrant(one.player, score=one.score)
        for one in race.entrants
        if one.player and one.player in present and not tx.store.bars.has(race.server, one.player)
    ]
    entered = (_entrant(tx, race), *entrants)[: RACERS[-1]]
    number = 1 if race.stage is Stage.FINISHED else race.round + bool(games)
    following = replace(race, entrants=entered, round=number)
    if number == 1 and race.follows_default_board:
        following = replace(following, board=tx.call.preferences.server.defaults.board)
    return _open(tx, following, race)


@reads
def prepare_to_finish(tx: Transaction, race_id: int) -> None:
    _series_to_finish(tx, race_id)


def _series_to_finish(tx: Transaction, race_id: int) -> tuple[Contest, list[int]]:
    """The series' newest round, and the ids of those that were played. Raises NotAllowed."""
    race, store = contests.latest(tx, race_id), tx.store
    series = store.contests.series(race)
    played = [one for one in series if store.games.of_contest(one)]
    if race_id not in series or not played:
        raise NotAllowed(phrase("That series is finished."))
    rights.check_may_open(tx)
    starter = contests.stored(tx, series[0]).players[0]
    if starter not in (tx.caller.player, None) and not tx.caller.manages_messages:
        only = phrase("Only {starter} or a moderator can finish this series.")
        raise NotAllowed(only.given(starter=tx.member(starter)))
    if race.stage is Stage.PLAYING:
        raise NotAllowed(phrase("A round is running. Finish the series after it."))
    return race, played


@writes
def finish(tx: Transaction, race_id: int) -> ContestCard:
    """End the series with its table, which takes the place of its last card."""
    (race, played), store = _series_to_finish(tx, race_id), tx.store
    if race.is_open:
        race = contests.save(tx, replace(race, stage=Stage.STOPPED))
    if race.id != played[-1]:
        store.schedule.ask_to_delete(Item(Kind.CARD, race.id), tx.now)
    store.schedule.ask_to_delete(Item(Kind.CARD, played[-1]), tx.now + results.TIME_TO_READ)
    entrants, rounds = series_table(store, race), race.round - (race.id != played[-1])
    final = replace(
        _with_no_message(tx, race), stage=Stage.FINISHED, entrants=entrants, round=rounds
    )
    return contests.add_to_series(tx, final, race)


@writes
def join(tx: Transaction, race_id: int) -> Joined:
    """Enter the player in the race. A latecomer gets a board at once, and the time that is left."""
    race = contests.stored(tx, race_id)
    if just_now := race.is_open and tx.caller.player not in race.players:
        race = _enter(tx, race)
        if race.stage is Stage.PLAYING:
            contests.deal(tx, race, tx.caller.player)
    if race.stage is Stage.PLAYING:
        return Joined(*contests.card_and_board(tx, race), just_now)
    return Joined(card_of(tx.store, race), None, just_now)


@writes
def leave(tx: Transaction, race_id: int) -> ContestCard:
    race = contests.entered(tx, race_id)
    if not race.is_open:
        raise NotAllowed(phrase("It is over."))
    if race.stage is Stage.PLAYING:
        raise NotAllowed(phrase("The round has begun. To leave it, give up on your board."))
    contests.leave(tx, race, tx.caller.player)
    return card_of(tx.store, contests.stored(tx, race_id))


@writes
def start(tx: Transaction, race_id: int) -> Joined:
    race = contests.stored(tx, race_id)
    if just_now := race.stage is Stage.OFFERED:
        _check_may_start(tx, race)
        race = replace(race, expires_at=tx.now + 60 * (race.minutes or 0))
        for player in filter(None, race.players):
            contests.deal(tx, race, player)
        race = contests.begin(tx, race)
    return Joined(*contests.card_and_board(tx, race), just_now)


def _check_may_start(tx: Transaction, race: Contest) -> None:
    player = tx.caller.player
    if player not in race.players:
        raise NotAllowed(phrase("Press Join first."))
    if len(race.entrants) < RACERS[0]:
        raise NotAllowed(phrase("A race needs two. Wait for someone to join."))
    anyones_from = race.expires_at - OPEN_FOR + STARTERS_HEAD_START
    if player != race.players[0] and tx.now < anyones_from:
        raise NotAllowed(
            phrase(
                "{starter} starts this race. If they don't, you can {when}.",
                starter=tx.member(race.players[0]),
                when=Moment(anyones_from),
            )
        )


def _open(tx: Transaction, race: Contest, previous: Contest | None) -> ContestCard:
    caller = tx.caller
    # A moderator need not wait out a long round that somebody has left open.
    for other in [] if caller.manages_messages else tx.store.contests.open_in(caller.channel):
        if other.mode == race.mode:
            raise AlreadyOpen(phrase("This channel already has a race."), other.id)
    lobby = replace(_with_no_message(tx, race), stage=Stage.OFFERED, expires_at=tx.now + OPEN_FOR)
    return contests.add_to_series(tx, lobby, previous)


def _with_no_message(tx: Transaction, race: Contest) -> Contest:
    return replace(race, channel=tx.caller.channel, message=None, revision=0)


def _enter(tx: Transaction, race: Contest) -> Contest:
    rights.check_may_join(tx)
    if len(race.entrants) >= RACERS[-1]:
        raise NotAllowed(phrase("This race is full, at {most} racers.", most=RACERS[-1]))
    tx.save_name()
    return contests.save(tx, replace(race, entrants=(*race.entrants, _entrant(tx, race))))


def _entrant(tx: Transaction, race: Contest) -> Entrant:
    """The player as an entrant, with any points that they have earned earlier in the series."""
    player = tx.caller.player
    return Entrant(player, score=tx.store.contests.totals(race).get(player, 0))
