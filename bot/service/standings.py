"""Stats and leaderboards. Both are per server."""

from ..engine.phrases import Member, Names, phrase
from ..engine.refusals import NotAllowed
from ..engine.standings import ALL_TIME, Ladder, Leaderboard, Stats, week_of
from . import rights
from .desk import Desk
from .seat import DM
from .service import reads, writes

TOP = 10


@reads
def stats(desk: Desk, member: Member) -> Stats:
    return _stats(desk, member)


@writes
def bar(desk: Desk, player: int, *, barred: bool) -> Stats:
    if not desk.seat.manages_messages:
        raise NotAllowed(phrase("That takes Manage Messages."))
    desk.store.tallies.bar(desk.seat.server, player, barred=barred)
    desk.trace.changed.update(desk.store.daily_cards.note_finish(desk.seat.server, desk.today))
    return _stats(desk, desk.member(player))


def _stats(desk: Desk, member: Member) -> Stats:
    store, server, player = desk.store, desk.seat.server, member.id or 0
    if server == DM and player != desk.seat.player:
        raise NotAllowed(phrase("Stats belong to a server. Ask for theirs in one that you share."))
    streak = store.dailies.streak(server, player, desk.today)
    return Stats(
        player,
        store.tallies.of_player(server, player),
        streak,
        Names({player: member.name or ""}),
        store.tallies.is_barred(server, player),
        desk.seat.manages_messages,
        server == DM,
    )


@reads
def leaderboard(desk: Desk, ladder: Ladder, *, this_week: bool) -> Leaderboard:
    rights.need_company(desk.seat)
    period = week_of(desk.today) if this_week else ALL_TIME
    places = desk.store.tallies.places(desk.seat.server, ladder, period, TOP, desk.seat.player)
    return Leaderboard(ladder, this_week, places, desk.names(place.player for place in places))
