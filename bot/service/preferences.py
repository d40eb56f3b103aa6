"""A player's and a server's settings."""

from ..engine.refusals import NotAllowed
from ..engine.settings import Preferences, PreferencesView
from ..engine.text.phrases import phrase
from ..store.messages import Item, Kind
from . import rights, starting
from .service import writes
from .transaction import Transaction


@writes
def change(
    tx: Transaction, changes: Preferences, *, for_server: bool = False, reset: bool = False
) -> PreferencesView:
    return _change(tx, changes, for_server=for_server, reset=reset)


@writes
def keep_play_to(tx: Transaction, channel: int | None) -> PreferencesView:
    _check_manages(tx)
    tx.store.preferences.put_games_channel(tx.caller.server, channel)
    tx.call.preferences = tx.call.preferences._replace(games_channel=channel)
    return _change(tx, Preferences(), for_server=True)


def _change(
    tx: Transaction, changes: Preferences, *, for_server: bool = False, reset: bool = False
) -> PreferencesView:
    caller = tx.caller
    if for_server:
        _check_manages(tx)
    players, servers, games_channel = tx.store.preferences.get(caller.player, caller.server)
    before = servers if for_server else players
    after = changes if reset else changes.over(before)
    if after != before:
        owner = caller.server if for_server else caller.player
        tx.store.preferences.put(owner, after, for_server=for_server)
        tx.call.preferences = tx.store.preferences.get(caller.player, caller.server)
        for game in tx.store.games.running(caller.channel, caller.player):
            if for_server or not game.mode.shared:
                tx.changed.add(Item(Kind.BOARD, starting.follow_the_usual_board(tx, game).id))
    in_effect = after if for_server else after.over(servers)
    refused_in = None
    if caller.manages_server and (plan := tx.store.dailies.plan(caller.server)).refused:
        refused_in = plan.channel
    return PreferencesView(
        in_effect, for_server, caller.manages_server, after, refused_in, games_channel
    )


def _check_manages(tx: Transaction) -> None:
    rights.check_has_company(tx.caller)
    if not tx.caller.manages_server:
        raise NotAllowed(
            phrase(
                "Setting the server's defaults takes Manage Server. "
                "Leave out `server` to change your own."
            )
        )
