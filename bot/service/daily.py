"""The daily: one attempt for each player, from the same first row, with a secret of their own."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.daily import BOARD, DAY, GRACE, daily_start
from ..engine.daily_card import DailyCard
from ..engine.game import Game
from ..engine.modes import DAILY
from ..engine.refusals import NotAllowed
from ..engine.settings import Wish
from ..engine.solver.codes import draw_secret
from ..engine.standings import Today
from ..engine.text.phrases import Moment, phrase
from ..engine.view import View
from . import daily_cards, rights
from .caller import DM
from .service import reads, writes
from .standings import TOP
from .transaction import Transaction


class Opened(NamedTuple):
    view: View
    new_card: DailyCard | None  # today's card, if this player is the one to post it
    just_begun: bool


@writes
def open_daily(tx: Transaction, *, card_has_a_home: bool) -> Opened:
    """Yesterday's attempt if it is still running, or else today's, which is started if need be."""
    store, server, player, day = tx.store, tx.caller.server, tx.caller.player, tx.today
    game = store.games.daily(server, player, day - 1)
    if game is None or game.ending:
        game = store.games.daily(server, player, day)
    view = tx.mark_used(game or _begin(tx, day, store.dailies.end_of(server, day)))
    return Opened(view, daily_cards.claim_card_to_post(tx, card_has_a_home), game is None)


@reads
def standings(tx: Transaction, day: int) -> Today:
    """The results of a day's daily, or today's for 0. In a DM with the bot, only the player's."""
    dailies, server, player = tx.store.dailies, tx.caller.server, tx.caller.player
    day, alone = day or tx.today, server == DM
    shown = [] if alone else dailies.best(server, day, TOP)
    own = dailies.finish_of(server, day, player)
    if own and all(one.player != player for one in shown):
        shown.append(own._replace(rank=1) if alone else own)
    return Today(
        day,
        len(shown) if alone else dailies.finishers(server, day),
        shown,
        dailies.streak(server, player, tx.today),
        tx.names(one.player for one in shown),
        next_code_at=dailies.end_of(server, tx.today),
        past=day < tx.today,
        alone=alone,
    )


@writes
def share(tx: Transaction, game_id: int) -> View:
    """Mark a daily result as shared, before it is posted. Raises NotAllowed the second time."""
    game = tx.game(game_id)
    rights.check_may_share(tx, "daily")
    if game.unplayed:
        raise NotAllowed(phrase("Without a guess, it is in no table."))
    if not tx.store.dailies.set_shared(game.id, shared=True):
        raise NotAllowed(phrase("You have shared this result already."))
    return tx.view(game)


@writes
def share_failed(tx: Transaction, game_id: int) -> None:
    tx.store.dailies.set_shared(game_id, shared=False)


def _begin(tx: Transaction, day: int, ends: float) -> Game:
    server, player = tx.caller.server, tx.caller.player
    # Without this, forget-me would grant a second attempt.
    if not tx.store.once.claim(f"attempt:{server}:{day}:{player}", tx.now, tx.now + 2 * DAY):
        raise NotAllowed(
            phrase("You have had your attempt today. Next code {when}.", when=Moment(ends))
        )
    start = [daily_start(tx.store.key, server, day)]
    game = Game.from_position(Wish(DAILY).settings(BOARD), player, draw_secret(BOARD, start), start)
    return tx.add(replace(game, day=day, expires_at=ends + GRACE))
