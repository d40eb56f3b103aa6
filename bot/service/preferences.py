"""A player's and a server's settings."""

from ..engine.phrases import phrase
from ..engine.preferences import Preferences, PreferencesView
from ..engine.refusals import NotAllowed
from ..engine.themes import OWN_THEME, themes
from ..engine.view import View
from . import rights
from .desk import Desk
from .service import reads, writes


@reads
def consult(desk: Desk) -> None:
    """For a screen that needs nothing from the store but its reader's tastes."""


@writes
def change(
    desk: Desk, changes: Preferences, *, for_server: bool = False, reset: bool = False
) -> PreferencesView:
    return _change(desk, changes, for_server=for_server, reset=reset)


@writes
def next_theme(desk: Desk, game_id: int) -> View:
    """For the Theme button on boards posted by 1.0."""
    game, names = desk.game(game_id), [OWN_THEME, *themes()]
    chosen = desk.tastes.own.theme_name or OWN_THEME
    _change(desk, Preferences(names[(names.index(chosen) + 1) % len(names)]))
    return desk.view(game)


def _change(
    desk: Desk, changes: Preferences, *, for_server: bool = False, reset: bool = False
) -> PreferencesView:
    seat = desk.seat
    if for_server:
        rights.need_company(seat)
        if not seat.manages_server:
            raise NotAllowed(
                phrase(
                    "Setting the server's defaults takes Manage Server. "
                    "Leave out `server` to change your own."
                )
            )
    players, servers = desk.store.preferences.get(seat.player, seat.server)
    before = servers if for_server else players
    after = changes if reset else changes.over(before)
    if after != before:
        owner = seat.server if for_server else seat.player
        desk.store.preferences.put(owner, after, for_server=for_server)
        desk.trace.tastes = desk.store.preferences.get(seat.player, seat.server)
        for game in desk.store.games.running(seat.channel, seat.player):
            if for_server or not game.mode.shared:
                desk.changed(game)
    in_effect = after if for_server else after.over(servers)
    refused_in = None
    if seat.manages_server and (plan := desk.store.dailies.plan(seat.server)).refused:
        refused_in = plan.channel
    return PreferencesView(in_effect, for_server, seat.manages_server, after, refused_in)
