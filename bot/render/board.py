"""A game as a screen."""

from ..engine.draft import Draft
from ..engine.game import Ending
from ..engine.modes import Maker
from ..engine.themes import Theme
from ..engine.view import View
from . import captions, controls
from .rows import grid, legend
from .screen import Screen, Tone


def board(view: View, scroll: int = 0) -> Screen:
    """The game's own message. In a channel game it is the same for everyone."""
    game = view.game
    if not game.mode.shared:
        return own_board(view, scroll)
    top = _top(view, view.channel_theme, None, scroll)
    if game.ending:
        return _finished(view, top, scroll, for_everyone=True)
    return Screen([*top, captions.channel_prompt(game)], controls.channel(game, scroll), Tone.MAIN)


def own_board(view: View, scroll: int = 0) -> Screen:
    """The board with the viewer's half-entered row: in a channel game, their private picker."""
    game, theme, draft = view.game, view.theme, view.draft
    top = _top(view, theme, draft, scroll)
    if game.ending:
        return _finished(view, top, scroll, for_everyone=False)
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
    whose = "It ends the game for everyone." if view.game.mode.shared else "You lose this game."
    lines = [*_top(view, view.theme, view.draft, 0), f"**Give up?** {whose}"]
    return Screen(lines, controls.give_up_or_not(view.game), Tone.BAD)


def _top(view: View, theme: Theme, draft: Draft | None, scroll: int) -> list[str]:
    return [*captions.heading(view), *grid(view.game, theme, draft, scroll), *legend(theme)]


def _finished(view: View, top: list[str], scroll: int, *, for_everyone: bool) -> Screen:
    game = view.game
    return Screen(
        [*top, *captions.result(view)],
        controls.finished(view, scroll, for_everyone=for_everyone),
        Tone.GOOD if game.ending is Ending.CRACKED else Tone.PLAIN,
    )
