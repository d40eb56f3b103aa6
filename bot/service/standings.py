"""Stats and leaderboards. Both are per server."""

from ..engine.modes import Ladder
from ..engine.refusals import NotAllowed
from ..engine.standings import ALL_TIME, Leaderboard, Stats, week_of
from ..engine.text.phrases import Member, Names, phrase
from . import rights
from .service import reads, writes
from .transaction import DM, Transaction

TOP = 10


@reads
def stats(tx: Transaction, member: Member) -> Stats:
    return _stats(tx, member)


@writes
def bar(tx: Transaction, player: int, *, barred: bool) -> Stats:
    if not tx.caller.manages_messages:
        raise NotAllowed(phrase("That takes Manage Messages."))
    tx.store.tallies.bar(tx.caller.server, player, barred=barred)
    tx.changed.update(tx.store.daily_cards.revise(tx.caller.server, tx.today))
    return _stats(tx, tx.member(player))


def _stats(tx: Transaction, member: Member) -> Stats:
    store, server, player = tx.store, tx.caller.server, member.id or 0
    if server == DM and player != tx.caller.player:
        raise NotAllowed(phrase("Stats belong to a server. Ask for theirs in one that you share."))
    streak = store.dailies.streak(server, player, tx.today)
    return Stats(
        player,
        store.tallies.of_player(server, player),
        streak,
        Names({player: member.name or ""}),
        store.tallies.is_barred(server, player),
        tx.caller.manages_messages,
        server == DM,
    )


@reads
def leaderboard(tx: Transaction, ladder: Ladder, *, this_week: bool) -> Leaderboard:
    rights.check_has_company(tx.caller)
    period = week_of(tx.today) if this_week else ALL_TIME
    places = tx.store.tallies.places(tx.caller.server, ladder, period, TOP, tx.caller.player)
    return Leaderboard(ladder, this_week, places, tx.names(place.player for place in places))
