"""A game as a screen."""

from collections.abc import Sequence

from ..engine.draft import Draft
from ..engine.game import Ending
from ..engine.view import View
from . import answering, captions, controls, entering
from .grid import grid
from .screen import MOST_TEXT, Buttons, Screen, Tone, length
from .voice import Voice


def board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The game's own message. In a channel game it is the same for everyone."""
    game = view.game
    if game.ending or not game.mode.shared:
        return own_board(view, say, scroll)
    prompt = [*captions.first_row(view, say), captions.channel_prompt(view, say)]
    return _framed(view, say, None, scroll, prompt, controls.channel(game, say))


def own_board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The board with the viewer's half-entered row: in a channel game, their private picker."""
    game, draft = view.game, view.draft
    if game.ending:
        tone = Tone.GOOD if game.ending is Ending.CRACKED else Tone.PLAIN
        after = controls.finished(view, say)
        return _framed(view, say, None, scroll, captions.result(view, say), after, tone)
    if game.mode.bot_guesses:
        buttons = answering.buttons(game, say)
        return _framed(view, say, None, scroll, answering.prompt(game, say), buttons)
    if game.is_host(view.viewer):
        watching = [say("You set this secret, so the guessing is up to the others.")]
        return _framed(view, say, None, scroll, watching, controls.watching(game, say))
    prompt = [*captions.first_row(view, say), entering.prompt(game, say, draft)]
    buttons, slots = entering.buttons(view, say), entering.slots(game, say, draft)
    return _framed(view, say, draft, scroll, prompt, buttons, inset=slots)


def second_tap(view: View, blacks: int, say: Voice) -> Screen:
    """A large board's answer, once its first count is chosen."""
    prompt, buttons = answering.second_tap(view.game, blacks, say)
    return _framed(view, say, None, 0, [prompt], buttons)


def more(view: View, say: Voice) -> Screen:
    return _framed(view, say, _entering(view), 0, [], controls.more(view, say))


def give_up_question(view: View, say: Voice) -> Screen:
    game = view.game
    if game.mode.shared:
        question = say("**Give up this {game} game?** It ends for everyone.", game=game.mode.label)
    else:
        question = say("**Give up this {game} game?**", game=game.mode.label)
    buttons = controls.give_up_or_not(game, say)
    return _framed(view, say, _entering(view), 0, [question], buttons, Tone.BAD)


def _entering(view: View) -> Draft | None:
    return None if view.game.is_host(view.viewer) else view.draft


def _framed(
    view: View,
    say: Voice,
    draft: Draft | None,
    scroll: int,
    below: list[str],
    buttons: Sequence[Buttons],
    tone: Tone = Tone.MAIN,
    inset: Sequence[Buttons] = (),
) -> Screen:
    above = captions.heading(view, say)
    room = MOST_TEXT - length(above) - length(below)
    rows = grid(view.game, view.names, say, draft, scroll, room)
    scrolling = controls.scrolling(view.game, rows, say)
    return Screen([*above, *rows.lines, *below], [*buttons, scrolling], tone, inset)
