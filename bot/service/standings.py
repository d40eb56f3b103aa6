"""Stats, leaderboards and bars. All are per server."""

from ..engine.modes import DEVIOUS, HOUR, Ladder
from ..engine.refusals import NotAllowed
from ..engine.standings import Leaderboard, Period, Stats
from ..engine.text.phrases import Member, Names, phrase
from ..store.messages import Item, Kind
from . import contests, rights
from .caller import DM
from .service import reads, writes
from .transaction import Transaction

TOP = 10


@reads
def stats(tx: Transaction, member: Member) -> Stats:
    return _stats(tx, member)


@reads
def prepare_to_bar(tx: Transaction) -> None:
    _check_moderates(tx)


@writes
def bar(tx: Transaction, player: int, *, barred: bool) -> Stats:
    """Bar a member from the server's games and leaderboards, or lift that. Returns their stats."""
    _check_moderates(tx)
    store, server = tx.store, tx.caller.server
    store.bars.put(server, player, barred=barred)
    store.tallies.set_unranked(server, player, unranked=barred)
    tx.changed.update(store.daily_cards.revise(server, tx.today))
    if barred:
        for game in store.games.running_alone(player):
            if game.server == server:
                tx.keep_private(game)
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
    best_devious = store.games.best(server, player, DEVIOUS)
    months = Period.MONTH.on(tx.today), Period.LAST_MONTH.on(tx.today)
    return Stats(
        player,
        store.tallies.of_player(server, player),
        streak,
        Names({player: member.name or ""}),
        store.tallies.is_unranked(server, player),
        store.bars.has(server, player),
        tx.caller.manages_messages,
        server == DM,
        player == tx.caller.player,
        best_devious.visible() if best_devious else None,
        {
            ladder: [store.tallies.get(server, ladder, month, player).average for month in months]
            for ladder in (Ladder.SOLO, Ladder.DAILY)
        },
    )


@reads
def leaderboard(tx: Transaction, ladder: Ladder | None, period: Period | None) -> Leaderboard:
    """One leaderboard. A ladder or period left as None is chosen so that it has someone in it."""
    ladders = [ladder] if ladder else [one for one in Ladder if one.ranked]
    periods = [period] if period else [Period.WEEK, Period.MONTH, Period.ALL]
    tables = (_leaderboard(tx, one, when) for when in periods for one in ladders)
    first = next(tables)
    return first if first.places else next((table for table in tables if table.places), first)


@writes
def post_leaderboard(tx: Transaction, ladder: Ladder, period: Period) -> Leaderboard:
    """The table to post. Each hour a channel's members get one, and its moderators one of each."""
    rights.check_may_share(tx, "leaderboard")
    if not tx.store.once.claim(_posted_key(tx, ladder, period), tx.now, tx.now + HOUR):
        raise NotAllowed(phrase("A leaderboard was posted here in the last hour. Try again later."))
    return _leaderboard(tx, ladder, period)


@writes
def post_failed(tx: Transaction, ladder: Ladder, period: Period) -> None:
    tx.store.once.release(_posted_key(tx, ladder, period))


def _posted_key(tx: Transaction, ladder: Ladder, period: Period) -> str:
    table = f"{ladder}:{period}" if tx.caller.manages_messages else ""
    return f"leaderboard:{tx.caller.channel}:{table}"


def _leaderboard(tx: Transaction, ladder: Ladder, period: Period) -> Leaderboard:
    rights.check_has_company(tx.caller)
    key, viewer = (tx.caller.server, ladder, period.on(tx.today)), tx.caller.player
    places = tx.store.tallies.top(*key, TOP)
    if all(place.player != viewer for place in places):
        places += filter(None, [tx.store.tallies.place_of(*key, viewer)])
    return Leaderboard(ladder, period, places, tx.names(place.player for place in places))
