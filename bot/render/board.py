"""A game as a screen."""

from ..engine.draft import Draft
from ..engine.game import Ending
from ..engine.view import View
from . import captions, controls
from .rows import grid, legend
from .screen import Screen, Tone
from .voice import Voice


def board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The game's own message. In a channel game it is the same for everyone."""
    game = view.game
    if not game.mode.shared:
        return own_board(view, say, scroll)
    top = _top(view, say, None, scroll)
    if game.ending:
        return _finished(view, say, top, scroll, for_everyone=True)
    lines = [*top, captions.channel_prompt(game, say)]
    return Screen(lines, controls.channel(game, say, scroll), Tone.MAIN)


def own_board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The board with the viewer's half-entered row: in a channel game, their private picker."""
    game, draft = view.game, view.draft
    top = _top(view, say, draft, scroll)
    if game.ending:
        return _finished(view, say, top, scroll, for_everyone=False)
    if game.mode.bot_guesses:
        lines = [*top, *captions.answer_prompt(game, say)]
        return Screen(lines, controls.answering(game, say, draft, scroll), Tone.MAIN)
    if game.is_host(view.viewer):
        lines = [*top, say("You set this secret, so the guessing is up to the others.")]
        return Screen(lines, controls.watching(game, say, scroll), Tone.MAIN)
    return Screen(
        [*top, captions.entry_prompt(game, say, draft)],
        controls.entry(game, say, draft, scroll),
        Tone.MAIN,
        inset=controls.slots(game, say, draft),
    )


def give_up_question(view: View, say: Voice) -> Screen:
    if view.game.mode.shared:
        question = say("**Give up?** It ends the game for everyone.")
    else:
        question = say("**Give up?** You lose this game.")
    lines = [*_top(view, say, view.draft, 0), question]
    return Screen(lines, controls.give_up_or_not(view.game, say), Tone.BAD)


def _top(view: View, say: Voice, draft: Draft | None, scroll: int) -> list[str]:
    return [*captions.heading(view, say), *grid(view.game, say, draft, scroll), *legend(say)]


def _finished(view: View, say: Voice, top: list[str], scroll: int, *, for_everyone: bool) -> Screen:
    return Screen(
        [*top, *captions.result(view, say)],
        controls.finished(view, say, scroll, for_everyone=for_everyone),
        Tone.GOOD if view.game.ending is Ending.CRACKED else Tone.PLAIN,
    )
