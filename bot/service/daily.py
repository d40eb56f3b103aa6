"""One code a day for each server, and one attempt at it for each player."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.daily import BOARD, GRACE, attempt_mark, daily_code
from ..engine.daily_card import DailyCard
from ..engine.game import Game
from ..engine.modes import DAILY
from ..engine.phrases import Moment, phrase
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.standings import Today
from ..engine.view import View
from . import daily_cards
from .desk import Desk
from .seat import DM
from .service import Call, reads, writes
from .standings import TOP


class Opened(NamedTuple):
    view: View
    pressed_card: DailyCard | None
    new_card: DailyCard | None  # for this player to bring up
    refused_in: int | None  # where the card could not be posted, for a manager to hear


async def open_daily(call: Call, card_day: int = 0) -> Opened:
    """Show the attempt that is open or made, or start today's. `card_day` is a pressed card's."""
    while True:  # again if the day turns during the search, as its code may then be public
        key, day = await call.read(lambda desk: (desk.store.kept.get("daily"), desk.today))
        secret = daily_code(key, call.seat.server, day)
        fresh = Game(Wish(DAILY).settings(BOARD), call.seat.player, secret, day=day)
        if opened := await _open(call, await call.search(BOARD, fresh.with_par), key, card_day):
            return opened


@writes
def _open(desk: Desk, fresh: Game, key: bytes, card_day: int) -> Opened | None:
    store, seat, day = desk.store, desk.seat, desk.today
    if fresh.day != day:
        return None
    plan, refused_in = store.dailies.plan(seat.server), None
    game = store.games.daily(seat.server, seat.player, day - 1)
    if game is None or game.ending:
        game = store.games.daily(seat.server, seat.player, day)
    if game is None:
        ends = plan.calendar.end_of(day)
        if not store.dailies.claim(attempt_mark(key, seat.server, day, seat.player), day):
            raise NotAllowed(
                phrase("You have had your attempt today. Next code {when}.", when=Moment(ends))
            )
        game = desk.add(replace(fresh, expires_at=ends + GRACE))
        refused_in = plan.channel if plan.refused and seat.manages_server else None
    pressed = store.daily_cards.of_day(seat.server, card_day) if card_day else None
    return Opened(
        desk.bring_here(game),
        pressed and daily_cards.card(store, pressed, desk.now),
        daily_cards.bring_up(desk, plan),
        refused_in,
    )


@reads
def standings(desk: Desk, day: int) -> Today:
    """Today's, if `day` is 0. In DMs, which all count as one server, only the player's own."""
    dailies, server, player = desk.store.dailies, desk.seat.server, desk.seat.player
    day = day or desk.today
    everyone = dailies.finishes(server, day, only=player if server == DM else None)
    shown = [one for index, one in enumerate(everyone) if index < TOP or one.player == player]
    return Today(
        day,
        len(everyone),
        shown,
        dailies.streak(server, player, desk.today),
        desk.names(one.player for one in shown),
        next_code_at=dailies.end_of(server, desk.today),
        past=day < desk.today,
        alone=server == DM,
    )


@writes
def share(desk: Desk, game_id: int) -> View:
    game = desk.game(game_id)
    if not desk.store.dailies.set_shared(game.id, shared=True):
        raise NotAllowed(phrase("You have shared this result already."))
    return desk.view(game)


@writes
def share_failed(desk: Desk, game_id: int) -> None:
    desk.store.dailies.set_shared(game_id, shared=False)
