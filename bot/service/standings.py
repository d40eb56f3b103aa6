"""Stats, leaderboards and bars. All are per server."""

from ..engine.modes import HOUR, Ladder
from ..engine.refusals import NotAllowed
from ..engine.standings import ALL_TIME, Leaderboard, Stats, week_of
from ..engine.text.phrases import Member, Names, phrase
from ..store.messages import Item, Kind
from . import contests, rights
from .service import reads, writes
from .transaction import DM, Transaction

TOP = 10


@reads
def stats(tx: Transaction, member: Member) -> Stats:
    return _stats(tx, member)


@reads
def prepare_to_bar(tx: Transaction, player: int) -> Member:
    _check_moderates(tx)
    return tx.member(player)


@writes
def bar(tx: Transaction, player: int, *, barred: bool) -> Stats:
    _check_moderates(tx)
    store, server = tx.store, tx.caller.server
    store.bars.put(server, player, barred=barred)
    store.tallies.set_unranked(server, player, unranked=barred)
    tx.changed.update(store.daily_cards.revise(server, tx.today))
    if barred:
        tx.changed.update(Item(Kind.BOARD, game) for game in store.backers.withdraw(server, player))
        for contest in store.contests.open_for(player):
            if contest.server == server:
                contests.expel(tx, contest, player)
    return _stats(tx, tx.member(player))


def _check_moderates(tx: Transaction) -> None:
    if not tx.caller.manages_messages:
        raise NotAllowed(phrase("That takes Manage Messages."))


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
        store.tallies.is_unranked(server, player),
        store.bars.has(server, player),
        tx.caller.manages_messages,
        server == DM,
    )


@reads
def leaderboard(tx: Transaction, ladder: Ladder, *, this_week: bool) -> Leaderboard:
    return _leaderboard(tx, ladder, this_week)


@writes
def post_leaderboard(tx: Transaction, ladder: Ladder, *, this_week: bool) -> Leaderboard:
    """A channel gets one an hour from its members, and each table once from its moderators."""
    rights.check_may_post(tx)
    table = f"{ladder}:{this_week}" if tx.caller.manages_messages else ""
    if not tx.store.once.claim(f"leaderboard:{tx.caller.channel}:{table}", tx.now, tx.now + HOUR):
        raise NotAllowed(phrase("A leaderboard was posted here in the last hour. Try again later."))
    return _leaderboard(tx, ladder, this_week)


def _leaderboard(tx: Transaction, ladder: Ladder, this_week: bool) -> Leaderboard:
    rights.check_has_company(tx.caller)
    period = week_of(tx.today) if this_week else ALL_TIME
    places = tx.store.tallies.places(tx.caller.server, ladder, period, TOP, tx.caller.player)
    return Leaderboard(ladder, this_week, places, tx.names(place.player for place in places))
