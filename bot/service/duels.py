"""Duels, which are contests of two, and the limits that keep challenges from pestering."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.contest import Contest, ContestCard, Entrant, Stage
from ..engine.daily import DAY
from ..engine.modes import DUEL, HOUR
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.text.phrases import Member, phrase
from ..engine.view import AlreadyOpen, View
from . import contests, rights
from .service import reads, writes
from .transaction import Transaction

PINGS_AN_HOUR = 3  # unanswered challenges that ping one member, whoever sends them
CHALLENGE_LASTS = 15 * 60  # short, so that the challenger is still there when it is accepted


class Challenge(NamedTuple):
    card: ContestCard
    pings: bool


class Accepted(NamedTuple):
    card: ContestCard
    board: View | None  # None if the challenge had lapsed
    just_now: bool


@reads
def prepare_to_challenge(tx: Transaction) -> None:
    rights.check_may_open(tx)


@writes
def challenge(tx: Transaction, opponent: Member, wish: Wish, *, is_bot: bool) -> Challenge:
    rights.check_may_open(tx)
    if is_bot:
        raise NotAllowed(phrase("Bots don't duel. To play against me, use {new_command}."))
    if opponent.id == tx.caller.player:
        raise NotAllowed(
            phrase("You can't duel yourself. Pick another member, or use {new_command}.")
        )
    assert opponent.id and opponent.name
    tx.store.names.put(tx.caller.server, opponent.id, opponent.name)
    return _offer(tx, opponent.id, wish)


@writes
def rematch(tx: Transaction, duel_id: int) -> Challenge:
    duel = contests.entered(tx, duel_id)
    rights.check_may_open(tx)
    opponent = duel.rival_of(tx.caller.player)
    if opponent is None:
        raise NotAllowed(phrase("Your opponent is gone. Challenge someone with {duel_command}."))
    offered = _offer(tx, opponent, Wish(DUEL).settings(duel.board).again())
    tx.store.contests.save(replace(contests.latest(tx, duel_id), next=offered.card.contest.id))
    return offered


@writes
def accept(tx: Transaction, duel_id: int) -> Accepted:
    duel = contests.entered(tx, duel_id)
    challenger, opponent = duel.players
    if just_now := duel.stage is Stage.OFFERED:
        if tx.caller.player != opponent:
            raise NotAllowed(
                phrase(
                    "It is up to {opponent} to accept. Decline takes it back.",
                    opponent=tx.member(opponent),
                )
            )
        duel = contests.deal(tx, duel)
        # They welcome challenges, so the limits on pings begin again.
        for name in (_pinged(challenger, opponent), *_ping_slots(tx.caller.player)):
            tx.store.once.release(name)
    return Accepted(*contests.card_and_board(tx, duel), just_now)


@writes
def decline(tx: Transaction, duel_id: int) -> ContestCard:
    """A moderator may decline anyone's."""
    duel = (contests.stored if tx.caller.manages_messages else contests.entered)(tx, duel_id)
    if duel.stage is Stage.OFFERED:
        challenger, opponent = duel.players
        stages = {challenger: Stage.WITHDRAWN, opponent: Stage.DECLINED}
        stage = stages.get(tx.caller.player, Stage.STOPPED)
        if stage is Stage.DECLINED:
            tx.store.once.claim(_declined(*duel.players), tx.now, tx.now + HOUR)
        duel = contests.save(tx, replace(duel, stage=stage))
    return contests.card_of(tx.store, duel)


def _offer(tx: Transaction, opponent: int, wish: Wish) -> Challenge:
    caller = tx.caller
    if running := tx.store.contests.open_between(DUEL, caller.server, caller.player, opponent):
        raise AlreadyOpen(
            phrase("You two already have a duel open. Finish or decline that one first."), running
        )
    if tx.store.bars.has(caller.server, opponent):
        raise NotAllowed(
            phrase("{opponent} is barred from this server's games.", opponent=tx.member(opponent))
        )
    if tx.store.once.is_claimed(_declined(caller.player, opponent), tx.now):
        raise NotAllowed(
            phrase(
                "{opponent} declined. Give them an hour, or let them challenge you.",
                opponent=tx.member(opponent),
            )
        )
    duel = Contest(
        DUEL,
        wish.settings(tx.call.preferences.own.board).board,
        (Entrant(caller.player), Entrant(opponent)),
        caller.server,
        tx.now + CHALLENGE_LASTS,
        channel=caller.channel,
    )
    tx.save_name()
    card = contests.card_of(tx.store, tx.store.contests.add(duel))
    return Challenge(card, _may_ping(tx, opponent))


def _may_ping(tx: Transaction, opponent: int) -> bool:
    """After a challenge that is not accepted, the same challenger cannot ping them for a day."""
    once, now = tx.store.once, tx.now
    return once.claim(_pinged(tx.caller.player, opponent), now, now + DAY) and any(
        once.claim(slot, now, now + HOUR) for slot in _ping_slots(opponent)
    )


def _pinged(challenger: int | None, opponent: int | None) -> str:
    return f"mark:challenge:{challenger}:{opponent}"


def _declined(challenger: int | None, opponent: int | None) -> str:
    return f"mark:declined:{challenger}:{opponent}"


def _ping_slots(opponent: int) -> list[str]:
    return [f"mark:challenged:{opponent}:{slot}" for slot in range(PINGS_AN_HOUR)]
