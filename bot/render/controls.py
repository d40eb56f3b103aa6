"""The buttons around a board's own business: its menu, its scrolling, and what comes after it."""

from ..engine.contest import Stage
from ..engine.game import VisibleGame
from ..engine.modes import BOT, COOP, Audience, Mode, Sequel
from ..engine.settings import Wish
from ..engine.view import View
from . import links
from .coaching import hint_button, review_button
from .contests import style_of
from .daily import share_button, standings_button
from .forms import Type
from .grid import Grid
from .links import Go
from .screen import Action, Button, Buttons, Press, Tone
from .voice import Voice
from .voting import votes_button


class Look(Action):
    OPEN = "open"
    FOLLOW = "follow"
    SCROLL = "scroll"
    MORE = "menu"
    UNDO = "undo"
    ASK_TO_GIVE_UP = "quit?"
    GIVE_UP = "quit"
    NEXT_THEME = "next-theme"  # on boards posted by 1.0


def more_button(game: VisibleGame, say: Voice) -> Button:
    # Translators: a menu. It is one of four buttons in a row on a phone: keep it very short.
    return Button(say("More"), Press.on(game, Look.MORE))


def undo_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Undo"), Press.on(game, Look.UNDO))


def more(view: View, say: Voice) -> list[Buttons]:
    game, play = view.game, []
    if game.awaits_answer:
        play.append(Button(say("Type"), Press.on(game, Type.ANSWER)))
    elif not game.mode.bot_guesses and not game.is_host(view.viewer):
        play.append(Button(say("Type"), Press.to_play(game, Type.GUESS)))
        if game.mode.hints:
            play.insert(0, hint_button(game, say))
    play.append(Button(say("Give up"), Press.on(game, Look.ASK_TO_GIVE_UP)))
    votes = [votes_button(game, say)] if view.in_charge else []
    back = Button(say("Back to the game"), Press.on(game, Look.OPEN), Tone.MAIN)
    return [play, [*votes, Button(say("Theme"), Press(Go.SETTINGS)), links.guide(say)], [back]]


def other_ways(game: VisibleGame, say: Voice) -> Buttons:
    """Until the first guess, after which they would cost the game."""
    if game.rows or game.mode.audience is not Audience.OWNER:
        return []

    def instead(mode: Mode) -> Button:
        board = game.board
        wish = Wish(mode, board.pegs, board.colors, board.duplicates)
        press = Press(Go.SWITCH, game.id, wish=Wish(mode) if mode.shared else wish)
        return Button(say(mode.label), press)

    modes = [BOT, COOP] if game.server else [BOT]
    # Translators: in one row with "Bot guesses" and "Co-op": about 26 Latin letters for all three.
    return [*map(instead, modes), Button(say("All games"), Press(Go.WAYS, game.id))]


def channel(game: VisibleGame, say: Voice) -> list[Buttons]:
    guess = Button(say("Make a guess"), Press.on(game, Look.OPEN), Tone.MAIN)
    return [[guess, Button(say("Type"), Press.to_play(game, Type.GUESS)), more_button(game, say)]]


def watching(game: VisibleGame, say: Voice) -> list[Buttons]:
    return [[_refresh(game, say), more_button(game, say)]]


def finished(view: View, say: Voice) -> list[Buttons]:
    game = view.game
    review = [review_button(game, say)] if game.played else []
    if game.mode.sequel is Sequel.SHARE:
        today = standings_button(game, say)
        return [[share_button(game, say), *review, today], [links.ways(say)]]
    if view.contest and view.contest.stage is Stage.PLAYING:
        return [[_refresh(game, say), *review]]
    if view.contest:
        return [[style_of(view.contest).again(view.contest, say), *review]]
    again = Button(say("Play again"), Press(Go.NEW, wish=game.settings.again()), Tone.MAIN)
    last = [links.ways(say)]
    if game.can_be_reopened:
        last.append(undo_button(game, say))
    if game.mode.shared:
        last.append(Button(say("My theme"), Press.on(game, Look.FOLLOW)))
    return [[again, *review], last]


def give_up_or_not(game: VisibleGame, say: Voice) -> list[Buttons]:
    keep = Button(say("Keep playing"), Press.on(game, Look.OPEN), Tone.MAIN)
    return [[keep, Button(say("Yes, give up"), Press.on(game, Look.GIVE_UP), Tone.BAD)]]


def scrolling(game: VisibleGame, rows: Grid, say: Voice) -> Buttons:
    buttons = []
    if rows.newer:
        # The last page may be short, and must not make the step back short too.
        up = max(rows.newer - rows.shown, 0) if rows.older else max(rows.newer - 10, 0)
        buttons.append(Button(say("▲ Newer"), Press.on(game, Look.SCROLL, up)))
    if rows.older:
        down = rows.newer + rows.shown
        buttons.append(Button(say("▼ Older"), Press.on(game, Look.SCROLL, down)))
    return buttons


def _refresh(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Refresh"), Press.on(game, Look.FOLLOW))
