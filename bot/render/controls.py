"""The buttons around a board's own business: its menu, its scrolling, and other ways to play."""

from dataclasses import replace

from ..engine.game import VisibleGame
from ..engine.modes import BOT, COOP, Mode
from ..engine.settings import Wish
from .grid import Grid
from .links import Go
from .screen import Action, Button, Buttons, Press
from .voice import Voice


class Look(Action):
    """The actions of a board's buttons that neither enter nor play a row."""

    OPEN = "open"
    FOLLOW = "follow"
    SCROLL = "scroll"
    MORE = "menu"
    UNDO = "undo"
    ASK_TO_GIVE_UP = "quit?"
    GIVE_UP = "quit"


def more_button(game: VisibleGame, say: Voice) -> Button:
    # Translators: a menu. It is one of four buttons in a row on a phone: keep it very short.
    return Button(say("More"), Press.on(game, Look.MORE))


def refresh(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Refresh"), Press.on(game, Look.FOLLOW))


def other_ways(game: VisibleGame, say: Voice) -> Buttons:
    """Buttons that switch to another mode, until the first guess makes that cost the game."""
    if game.rows or game.mode.shared or game.mode.private:
        return []

    def instead(mode: Mode) -> Button:
        wish = replace(game.settings.next_wish(), mode=mode, tries=None, level=None)
        wish = Wish(mode, digits=wish.digits) if mode.shared else wish
        return Button(say(mode.label), Press(Go.SWITCH, game.id, wish=wish))

    modes = [BOT, COOP] if game.server else [BOT]
    # Translators: in one row with "Bot guesses" and "Co-op": about 26 Latin letters for all three.
    return [
        *map(instead, modes),
        Button(say("All games"), Press(Go.WAYS, game.id, value=game.settings.private)),
    ]


def scrolling(game: VisibleGame, rows: Grid, most_rows: int, say: Voice) -> Buttons:
    buttons = []
    if rows.newer:
        # The last page may be short, and must not make the step back short too.
        up = max(rows.newer - (rows.shown if rows.older else min(most_rows, 10)), 0)
        buttons.append(Button(say("▲ Newer"), Press.on(game, Look.SCROLL, up)))
    if rows.older:
        down = rows.newer + rows.shown
        buttons.append(Button(say("▼ Older"), Press.on(game, Look.SCROLL, down)))
    return buttons
