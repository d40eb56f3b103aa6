"""A game as a screen."""

from collections.abc import Sequence

from ..engine.draft import Draft
from ..engine.game import Ending
from ..engine.modes import Sequel
from ..engine.view import View
from . import answering, captions, controls, daily, entering, puzzles, review, voting
from .grid import grid
from .screen import MOST_TEXT, Buttons, Screen, Tone, length
from .voice import Voice
from .words import small


def board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The game's own message. In a channel game it is the same for everyone."""
    game = view.game
    if game.ending or not game.mode.shared:
        return own_board(view, say, scroll)
    proposals = voting.proposals(view, say) or [captions.channel_prompt(view, say)]
    explained = map(small, captions.first_row(view, say))
    prompt, buttons = [*explained, *proposals], controls.channel(game, say)
    return _framed(view, say, None, scroll, prompt, buttons, inset=voting.backing_buttons(view))


def own_board(view: View, say: Voice, scroll: int = 0) -> Screen:
    """The board with the viewer's half-entered row: in a channel game, their private picker."""
    game, draft = view.game, view.draft
    if game.ending:
        tone = Tone.GOOD if game.ending is Ending.CRACKED else Tone.PLAIN
        return _framed(view, say, None, scroll, *_afterwards(view, say), tone)
    if game.mode.bot_guesses:
        buttons = answering.buttons(game, say)
        return _framed(view, say, None, scroll, answering.prompt(game, say), buttons)
    if game.is_host(view.viewer):
        watching = [say("You set this secret, so the guessing is up to the others.")]
        return _framed(view, say, None, scroll, watching, controls.watching(game, say))
    prompt = [*captions.first_row(view, say), *voting.proposals(view, say)]
    if view.held:
        prompt.append(say("✋ **Not played:** a new row came in. Check yours against it."))
    else:
        prompt.append(entering.prompt(game, say, draft))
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
        question = say("**{game}: give up?** It ends for everyone.", game=game.mode.label)
    elif game.mode.one_answer and not game.hinted:
        question = say("**Give up this puzzle?** That ends your puzzle streak.")
    else:
        question = say("**{game}: give up?**", game=game.mode.label)
    buttons = controls.give_up_or_not(game, say)
    return _framed(view, say, _entering(view), 0, [question], buttons, Tone.BAD)


def _afterwards(view: View, say: Voice) -> tuple[list[str], list[Buttons]]:
    game = view.game
    if game.mode.sequel is Sequel.PUZZLE:
        return [puzzles.result(game, say)], puzzles.finished(game, say)
    if game.mode.sequel is Sequel.SHARE:
        return [*captions.result(view, say), daily.what_next(view, say)], controls.finished(
            view, say
        )
    if game.mode.sequel is Sequel.REAL_GAME:
        return captions.result(view, say), review.after_a_retry(game, say)
    return captions.result(view, say), controls.finished(view, say)


def _heading(view: View, say: Voice) -> list[str]:
    game = view.game
    if game.mode.one_answer:
        return puzzles.heading(game, say)
    if game.mode.sequel is Sequel.REAL_GAME:
        return [*captions.heading(view, say), review.about_a_retry(say)]
    if game.mode.sequel is Sequel.SHARE and not game.ending and view.overdue:
        return [*captions.heading(view, say), daily.what_next(view, say)]
    return captions.heading(view, say)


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
    above = _heading(view, say)
    room = MOST_TEXT - length(above) - length(below)
    rows = grid(view.game, view.names, say, draft, scroll, room)
    scrolling = controls.scrolling(view.game, rows, say)
    return Screen([*above, *rows.lines, *below], [*buttons, scrolling], tone, inset)
