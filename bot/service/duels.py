"""Duels, which are contests of two, and the limits that keep challenges from pestering."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.code import Code
from ..engine.contest import Contest, ContestCard, Entrant, Stage, Unranked
from ..engine.daily import DAY
from ..engine.modes import DUEL, HOUR, OWN_CODES
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.text.phrases import Member, Moment, phrase
from ..engine.view import AlreadyOpen, View
from ..store.messages import Item, Kind
from . import contests, rights, scoring
from .cards import card_of
from .service import reads, writes
from .transaction import Transaction

PINGS_AN_HOUR = 3  # unanswered challenges that ping one member, whoever sends them
MOST_OPEN = 3  # challenges of one member


class Challenge(NamedTuple):
    card: ContestCard
    pings: bool


class Opened(NamedTuple):
    """What to show after a press on a duel's card."""

    card: ContestCard
    board: View | None  # None if the player has none yet, or the challenge had lapsed
    to_tell: int | None = None  # the other player, if it has just become their turn to act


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
def rematch(tx: Transaction, duel_id: int) -> Challenge | Contest:
    """Challenge the same opponent again, on the same terms. If they were first, return theirs."""
    duel, latest = contests.entered(tx, duel_id), contests.latest(tx, duel_id)
    if latest.stage is Stage.OFFERED and latest.players[1] == tx.caller.player:
        return latest
    rights.check_may_open(tx)
    opponent = duel.rival_of(tx.caller.player)
    if opponent is None:
        raise NotAllowed(phrase("Your opponent is gone. Challenge someone with {duel_command}."))
    return _offer(tx, opponent, duel.settings.again(), latest)


@writes
def play_ahead(tx: Transaction, duel_id: int) -> Opened:
    """Open the challenger's board, which they can play before the challenge is accepted."""
    duel, player = contests.entered(tx, duel_id), tx.caller.player
    if duel.stage is Stage.OFFERED and player != duel.players[0]:
        raise NotAllowed(phrase("Press Accept first."))
    if duel.stage is Stage.OFFERED and not tx.store.games.of_contest(duel.id):
        contests.deal(tx, duel, player)  # 1.2.0 stored none
    return Opened(*contests.card_and_board(tx, duel))


@writes
def accept(tx: Transaction, duel_id: int) -> Opened:
    duel = contests.entered(tx, duel_id)
    if duel.stage is not Stage.OFFERED:
        return Opened(*contests.card_and_board(tx, duel))
    _, opponent = duel.players
    if tx.caller.player != opponent:
        raise NotAllowed(phrase("It is up to {opponent} to accept.", opponent=tx.member(opponent)))
    rights.check_may_join(tx)
    duel = replace(duel, expires_at=tx.now + DAY)
    ahead = tx.store.games.of_contest(duel.id)
    for game in ahead:  # both have until the same time
        # It counts as newly begun, so that their next typed guess asks which game is meant.
        renewed = replace(game, expires_at=duel.expires_at, began=tx.caller.action)
        tx.store.games.save(game, renewed)
        tx.changed.add(Item(Kind.BOARD, game.id))
    for player in filter(None, duel.players[len(ahead) :]):
        contests.deal(tx, duel, player)
    return _begin(tx, duel)


@writes
def prepare_to_set_code(tx: Transaction, duel_id: int) -> Opened:
    duel = contests.entered(tx, duel_id)
    if duel.stage is Stage.OFFERED:
        rights.check_may_join(tx)
    return Opened(*contests.card_and_board(tx, duel))


@writes
def set_code(tx: Transaction, duel_id: int, code: Code) -> Opened:
    """Store the code that the player sets for their rival. The second code begins the duel."""
    duel = contests.entered(tx, duel_id)
    if duel.stage is not Stage.OFFERED or duel.mode != OWN_CODES:
        raise NotAllowed(phrase("That duel takes no code now."))
    rights.check_may_join(tx)
    accepts = tx.caller.player != duel.players[0] and not tx.store.contests.codes(duel)
    tx.store.contests.put_code(duel, tx.caller.player, code)
    codes = tx.store.contests.codes(duel)
    if len(codes) < len(duel.players):
        if accepts:
            tx.store.schedule.delete_pings(Item(Kind.CARD, duel.id), tx.now)
        card = card_of(tx.store, contests.save(tx, duel))
        return Opened(card, None, duel.players[0] if accepts else None)
    duel = replace(duel, expires_at=tx.now + DAY)
    for player in filter(None, duel.players):
        contests.deal(tx, duel, player, codes[duel.rival_of(player) or 0])
    return _begin(tx, duel)


@writes
def decline(tx: Transaction, duel_id: int) -> ContestCard:
    """Decline a challenge, or withdraw one's own. A moderator is asked first, so it stays open."""
    duel = (contests.stored if tx.caller.manages_messages else contests.entered)(tx, duel_id)
    if duel.stage is Stage.OFFERED and tx.caller.player in duel.players:
        duel.check_may_withdraw(tx.caller.player, tx.store.games.of_contest(duel.id))
        stage = Stage.WITHDRAWN if tx.caller.player == duel.players[0] else Stage.DECLINED
        if stage is Stage.DECLINED:
            tx.store.once.claim(_declined_key(*duel.players), tx.now, tx.now + HOUR)
        duel = contests.save(tx, replace(duel, stage=stage))
    return card_of(tx.store, duel)


def _begin(tx: Transaction, duel: Contest) -> Opened:
    challenger, opponent = duel.players
    # The opponent accepted, so the limits on pinging them are reset.
    for name in (_pinged_key(challenger, opponent), *_hourly_ping_keys(opponent)):
        tx.store.once.release(name)
    rival, games = duel.rival_of(tx.caller.player), tx.store.games.of_contest(duel.id)
    to_tell = None if any(game.ending for game in games) else rival
    return Opened(*contests.card_and_board(tx, contests.begin(tx, duel)), to_tell)


def _offer(
    tx: Transaction, opponent: int, wish: Wish, previous: Contest | None = None
) -> Challenge:
    """Store a new challenge. A rematch carries on the score of `previous`."""
    _check_may_challenge(tx, opponent)
    caller, scores = tx.caller, tx.store.contests.totals(previous) if previous else {}
    duel = Contest(
        wish.mode,
        wish.settings(tx.call.preferences.own.board).board,
        tuple(Entrant(one, score=scores.get(one, 0)) for one in (caller.player, opponent)),
        caller.server,
        tx.now + DAY,
        channel=caller.channel,
        offered_on=tx.today,
        round=previous.round + previous.stage.is_decided if previous else 1,
        digits=wish.digits,
    )
    if scoring.has_been_ranked(tx.store, duel, tx.now):
        duel = replace(duel, unranked=Unranked.REPEAT)
    card = contests.add_to_series(tx, duel, previous)
    if duel.mode is DUEL:  # the card says that they can play at once, so a typed guess may mean it
        contests.deal(tx, card.contest, caller.player)
    return Challenge(card, _may_ping(tx, opponent))


def _check_may_challenge(tx: Transaction, opponent: int) -> None:
    caller = tx.caller
    entered = tx.store.contests.open_for(caller.player)
    duels = [one for one in entered if one.head_to_head and one.server == caller.server]
    for duel in duels:
        if opponent in duel.players:
            raise AlreadyOpen(
                phrase("You two already have a duel open. Finish or decline that one first."),
                duel.id,
            )
    offers = [
        one for one in duels if one.stage is Stage.OFFERED and one.players[0] == caller.player
    ]
    if len(offers) >= MOST_OPEN:
        first = min(offers, key=lambda offer: offer.expires_at)
        too_many = phrase("You have {most} challenges open already. The first expires {when}.")
        raise AlreadyOpen(too_many.given(most=MOST_OPEN, when=Moment(first.expires_at)), first.id)
    # One sentence for both, since only moderators may know of a bar.
    declined = tx.store.once.is_claimed(_declined_key(caller.player, opponent), tx.now)
    if declined or tx.store.bars.has(caller.server, opponent):
        raise NotAllowed(
            phrase("You can't challenge {opponent} now. Try later.", opponent=tx.member(opponent))
        )


def _may_ping(tx: Transaction, opponent: int) -> bool:
    """Claim a ping, if the limits allow: one a day from each challenger, and a few an hour."""
    once, now = tx.store.once, tx.now
    return once.claim(_pinged_key(tx.caller.player, opponent), now, now + DAY) and any(
        once.claim(slot, now, now + HOUR) for slot in _hourly_ping_keys(opponent)
    )


def _pinged_key(challenger: int | None, opponent: int | None) -> str:
    return f"mark:challenge:{challenger}:{opponent}"


def _declined_key(challenger: int | None, opponent: int | None) -> str:
    return f"mark:declined:{challenger}:{opponent}"


def _hourly_ping_keys(opponent: int | None) -> list[str]:
    return [f"mark:challenged:{opponent}:{slot}" for slot in range(PINGS_AN_HOUR)]
