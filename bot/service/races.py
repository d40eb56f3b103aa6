"""Races: a contest that anyone in the channel may join, against the clock and round after round."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.contest import RACERS, Card, Contest, Entrant, Stage
from ..engine.modes import RACE
from ..engine.phrases import Moment, phrase
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.view import AlreadyOpen, View
from . import contests, rights
from .desk import Desk
from .service import Call, writes

OPEN_FOR = 14 * 60  # so that the card's token outlives it
STARTERS_HEAD_START = 60  # seconds, after which any racer may start


class Joined(NamedTuple):
    card: Card
    board: View | None
    just_now: bool


@writes
def open_race(desk: Desk, wish: Wish, minutes: int) -> Card:
    rights.need_company(desk.seat)
    board = wish.settings(desk.tastes.server.board).board
    entrants = (Entrant(desk.seat.player),)
    return _open(desk, Contest(RACE, board, entrants, desk.seat.server, 0, minutes=minutes))


@writes
def next_round(desk: Desk, race_id: int) -> Card | int:
    """Whoever asks first opens it. Those who ask later get its id, to join it."""
    race, player = contests.stored(desk, race_id), desk.seat.player
    while race.next:
        race = contests.stored(desk, race.next)
    if race.is_open:
        return race.id
    games = desk.store.games.of_contest(race.id)
    # One who made no guess has gone, and would keep every round waiting for the clock.
    gone = {game.owner for game in games if not game.rows} | {player, None}
    entrants = [
        Entrant(one.player, score=one.score) for one in race.entrants if one.player not in gone
    ]
    own = Entrant(player, score=desk.store.contests.score_of(player, race))
    following = replace(
        race, entrants=(own, *entrants)[: RACERS[-1]], round=race.round + bool(games)
    )
    card = _open(desk, following)
    desk.store.contests.save(replace(race, next=card.contest.id))
    return card


@writes
def join(desk: Desk, race_id: int) -> Joined:
    """A latecomer gets a board at once, and whatever time is left."""
    race = contests.stored(desk, race_id)
    if just_now := race.is_open and desk.seat.player not in race.players:
        race = _enter(desk, race)
        if race.stage is Stage.PLAYING:
            contests.deal_in(desk, race, desk.store.games.of_contest(race.id)[0], desk.seat.player)
    if race.stage is Stage.PLAYING:
        return Joined(*contests.card_and_board(desk, race), just_now)
    return Joined(contests.card_of(desk.store, race), None, just_now)


@writes
def leave(desk: Desk, race_id: int) -> None:
    race = contests.stored(desk, race_id)
    if race.stage is Stage.PLAYING and desk.seat.player in race.players:
        raise NotAllowed(phrase("The round has begun. To leave it, give up on your board."))
    contests.leave(desk, race)


async def start(call: Call, race_id: int) -> tuple[Card, View | None]:
    game = await contests.shuffle(call, await call.read(lambda desk: _startable(desk, race_id)))

    def begin(desk: Desk) -> tuple[Card, View | None]:
        race = _startable(desk, race_id)
        if race.stage is Stage.OFFERED:
            ends = desk.now + 60 * (race.minutes or 0)
            race = contests.deal(
                desk, replace(race, expires_at=ends), replace(game, expires_at=ends)
            )
        return contests.card_and_board(desk, race)

    return await call.write(begin)


def _startable(desk: Desk, race_id: int) -> Contest:
    race, player = contests.stored(desk, race_id), desk.seat.player
    if race.stage is not Stage.OFFERED:
        return race
    if player not in race.players:
        raise NotAllowed(phrase("Press Join first."))
    if len(race.entrants) < RACERS[0]:
        raise NotAllowed(phrase("A race needs two. Wait for someone to join."))
    anyones_from = race.expires_at - OPEN_FOR + STARTERS_HEAD_START
    if player != race.players[0] and desk.now < anyones_from:
        raise NotAllowed(
            phrase(
                "{starter} starts this race. If they don't, you can {when}.",
                starter=desk.member(race.players[0]),
                when=Moment(anyones_from),
            )
        )
    return race


def _open(desk: Desk, race: Contest) -> Card:
    seat = desk.seat
    # A moderator need not wait out a long round that somebody has left open.
    if not seat.manages_messages and (running := desk.store.contests.open_in(seat.channel, RACE)):
        raise AlreadyOpen(phrase("This channel already has a race."), running)
    desk.sign()
    fresh = replace(
        race,
        stage=Stage.OFFERED,
        expires_at=desk.now + OPEN_FOR,
        channel=seat.channel,
        message=None,
        revision=0,
    )
    return contests.card_of(desk.store, desk.store.contests.add(fresh))


def _enter(desk: Desk, race: Contest) -> Contest:
    if len(race.entrants) >= RACERS[-1]:
        raise NotAllowed(phrase("This race is full, at {most} racers.", most=RACERS[-1]))
    desk.sign()
    player = desk.seat.player
    entrant = Entrant(player, score=desk.store.contests.score_of(player, race))
    return contests.save(desk, replace(race, entrants=(*race.entrants, entrant)))
