"""Challenging and accepting. A duel is a contest of two."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.contest import Card, Contest, Entrant, Stage
from ..engine.modes import DUEL
from ..engine.phrases import Member, phrase
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.view import AlreadyDueling, View
from . import contests, pings, rights
from .desk import Desk
from .service import Call, reads, writes

CHALLENGE_LASTS = 15 * 60  # short, so that the challenger is still there when it is accepted


class Challenge(NamedTuple):
    card: Card
    pings: bool


class Accepted(NamedTuple):
    card: Card
    board: View | None  # None if the challenge had lapsed
    just_now: bool


@reads
def prepare_to_challenge(desk: Desk) -> None:
    rights.need_company(desk.seat)


@writes
def challenge(desk: Desk, opponent: Member, wish: Wish, *, is_bot: bool) -> Challenge:
    rights.need_company(desk.seat)
    if is_bot:
        raise NotAllowed(phrase("Bots don't duel. To play against me, use {new_command}."))
    if opponent.id == desk.seat.player:
        raise NotAllowed(
            phrase("You can't duel yourself. Pick another member, or use {new_command}.")
        )
    assert opponent.id and opponent.name
    desk.store.names.put(desk.seat.server, opponent.id, opponent.name)
    return _offer(desk, opponent.id, wish)


@writes
def rematch(desk: Desk, duel_id: int) -> Challenge:
    duel = contests.entered(desk, duel_id)
    opponent = duel.rival_of(desk.seat.player)
    if opponent is None:
        raise NotAllowed(phrase("Your opponent is gone. Challenge someone with {duel_command}."))
    return _offer(desk, opponent, Wish(DUEL).settings(duel.board).again())


async def accept(call: Call, duel_id: int) -> Accepted:
    def offered(desk: Desk) -> Contest:
        duel = contests.entered(desk, duel_id)
        _, opponent = duel.players
        if duel.stage is Stage.OFFERED and desk.seat.player != opponent:
            raise NotAllowed(
                phrase(
                    "It is up to {opponent} to accept. Decline takes it back.",
                    opponent=desk.member(opponent),
                )
            )
        return duel

    duel = await call.read(offered)
    game = await contests.shuffle(call, duel)

    def begin(desk: Desk) -> Accepted:
        current = contests.entered(desk, duel_id)
        if just_now := current.stage is Stage.OFFERED:
            current = contests.deal(desk, current, game)
            pings.accepted(desk, current.players[0] or 0)
        return Accepted(*contests.card_and_board(desk, current), just_now)

    return await call.write(begin)


@writes
def decline(desk: Desk, duel_id: int) -> Card:
    duel = contests.entered(desk, duel_id)
    if duel.stage is Stage.OFFERED:
        stage = Stage.WITHDRAWN if desk.seat.player == duel.players[0] else Stage.DECLINED
        if stage is Stage.DECLINED:
            pings.declined(desk, duel.players[0] or 0)
        duel = contests.save(desk, replace(duel, stage=stage))
    return contests.card_of(desk.store, duel)


def _offer(desk: Desk, opponent: int, wish: Wish) -> Challenge:
    seat = desk.seat
    if running := desk.store.contests.open_between(DUEL, seat.server, seat.player, opponent):
        raise AlreadyDueling(running)
    pings.check_is_welcome(desk, opponent)
    duel = Contest(
        DUEL,
        wish.settings(desk.tastes.own.board).board,
        (Entrant(seat.player), Entrant(opponent)),
        seat.server,
        desk.now + CHALLENGE_LASTS,
        channel=seat.channel,
    )
    desk.sign()
    card = contests.card_of(desk.store, desk.store.contests.add(duel))
    return Challenge(card, pings.may_ping(desk, opponent))
