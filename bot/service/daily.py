"""One code a day for each server, and one attempt at it for each player."""

from ..engine.daily import BOARD, DAY, attempt_mark, daily_code, day_of
from ..engine.game import Game
from ..engine.modes import DAILY
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.standings import Today
from ..engine.view import View
from . import rights
from .desk import Desk
from .service import Call, reads
from .standings import TOP

GRACE = 60 * 60  # a daily begun just before midnight can still be finished


async def open_daily(call: Call) -> View:
    """Start today's attempt, or show it again."""
    seat = call.seat
    rights.need_company(seat)
    key, day = await call.read(lambda desk: (desk.store.kept.get("daily"), day_of(desk.now)))
    secret = daily_code(key, seat.server, day)
    closes = (day + 1) * DAY + GRACE
    fresh = Game(Wish(DAILY).settings(BOARD), seat.player, secret, day=day, expires_at=closes)
    fresh = await call.search(BOARD, fresh.with_par)

    def open_or_begin(desk: Desk) -> View:
        game = desk.store.games.daily(seat.server, seat.player, day)
        if game:
            return desk.bring_here(game)
        if not desk.store.dailies.claim(attempt_mark(key, seat.server, day, seat.player), day):
            raise NotAllowed(
                phrase("You have had your attempt today. A new code comes at midnight UTC.")
            )
        return desk.bring_here(desk.add(fresh))

    return await call.write(open_or_begin)


@reads
def today(desk: Desk) -> Today:
    rights.need_company(desk.seat)
    server, player, day = desk.seat.server, desk.seat.player, day_of(desk.now)
    everyone = desk.store.dailies.finishes(server, day)
    shown = [one for index, one in enumerate(everyone) if index < TOP or one.player == player]
    streak = desk.store.dailies.streak(server, player, day)
    return Today(day, len(everyone), shown, streak, desk.names(one.player for one in shown))
