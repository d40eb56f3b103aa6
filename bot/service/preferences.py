"""A player's and a server's settings."""

from ..engine.preferences import Preferences, PreferencesView
from ..store.messages import Item, Kind
from . import rights, starting
from .service import writes
from .transaction import Transaction


@writes
def change(
    tx: Transaction, changes: Preferences, *, for_server: bool = False, reset: bool = False
) -> PreferencesView:
    """Set the player's preferences, or the server's defaults. Raises NotAllowed."""
    caller, rows = tx.caller, tx.store.preferences
    if for_server:
        rights.check_manages_server(tx.caller)
    before = _panel(tx, for_server=for_server)
    after = changes if reset else changes.over(before.chosen)
    if after == before.chosen:
        return before
    if for_server:
        rows.change_server(caller.server, defaults=after)
    else:
        rows.put_player(caller.player, after)
    panel = _panel(tx, for_server=for_server)
    for game in tx.store.games.running(caller.channel, caller.player):
        if for_server or not game.mode.shared:
            tx.changed.add(Item(Kind.BOARD, starting.redeal_on_default_board(tx, game).id))
    return panel


@writes
def change_server(tx: Transaction, /, **changes: object) -> PreferencesView:
    """Set those fields of the server's ServerSettings. Raises NotAllowed."""
    rights.check_manages_server(tx.caller)
    tx.store.preferences.change_server(tx.caller.server, **changes)
    return _panel(tx, for_server=True)


def _panel(tx: Transaction, *, for_server: bool) -> PreferencesView:
    """The settings panel, read afresh so that the reply is drawn with what has just been set."""
    tx.call.load(tx.store)
    found = tx.call.preferences
    chosen = found.server.defaults if for_server else found.player
    in_effect = chosen if for_server else found.own
    return PreferencesView(in_effect, chosen, found.server, for_server, tx.caller.manages_server)
