"""A game as a screen."""

from ..engine.game import Ending, VisibleGame
from ..engine.modes import Maker
from ..engine.themes import Theme
from ..engine.view import View
from . import captions, controls
from .rows import grid, legend
from .screen import Screen, Tone


def board(view: View, scroll: int = 0) -> Screen:
    """The game's own message. In a channel game it is the same for everyone."""
    game = view.game
    if not game.mode.shared or game.ending:
        return own_board(view, scroll)
    lines = [*_top(view, scroll, drafting=False), captions.channel_prompt(game)]
    return Screen(lines, controls.channel(game, scroll), Tone.MAIN)


def own_board(view: View, scroll: int = 0) -> Screen:
    """The board with the viewer's half-entered row: in a channel game, their private picker."""
    game, theme, draft = view.game, view.theme, view.draft
    top = _top(view, scroll, drafting=True)
    if game.ending:
        return Screen([*top, captions.verdict(game)], controls.finished(game, scroll), _tone(game))
    if game.mode.maker is Maker.HEAD:
        lines = [*top, *captions.answer_prompt(game, theme)]
        return Screen(lines, controls.answering(game, theme, draft, scroll), Tone.MAIN)
    if game.mode.maker is Maker.HOST and game.owner == view.viewer:
        lines = [*top, "You set this secret, so the guessing is up to the others."]
        return Screen(lines, controls.watching(game, scroll), Tone.MAIN)
    return Screen(
        [*top, captions.entry_prompt(game, draft)],
        controls.entry(game, theme, draft, scroll),
        Tone.MAIN,
        inset=controls.slots(game, theme, draft),
    )


def give_up_question(view: View) -> Screen:
    whose = "It ends the game for everyone." if view.game.mode.shared else "It counts as a loss."
    lines = [*_top(view, 0, drafting=True), f"**Give up?** {whose}"]
    return Screen(lines, controls.give_up_or_not(view.game), Tone.BAD)


def _top(view: View, scroll: int, *, drafting: bool) -> list[str]:
    theme: Theme = view.theme
    rows = grid(view.game, theme, view.draft if drafting else None, scroll)
    return [*captions.heading(view.game), *rows, *legend(theme)]


def _tone(game: VisibleGame) -> Tone:
    return Tone.GOOD if game.ending is Ending.CRACKED else Tone.PLAIN
