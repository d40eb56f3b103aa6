"""Entering a row with the color buttons."""

from collections.abc import Callable

from ..engine.code import LETTERS
from ..engine.draft import Draft
from ..engine.game import VisibleGame
from ..engine.phrases import term
from ..engine.view import View
from . import coaching, controls
from .screen import Action, Button, Buttons, Press, Tone, even_rows
from .voice import Voice

# Discord may reject a whole message over an emoji newer than 2020 in a button's emoji field.
_LABEL_ONLY = "🩵🩶◯"
# Translators: a button that takes back the last color. It is one of four in a row on a phone, with
# Submit, Reuse and More: together they have room for about 22 Latin letters.
TAKE_BACK = term("peg", "Back")


class Enter(Action):
    FILL = "fill"
    PICK = "pick"
    TAKE_BACK = "back"
    REUSE = "reuse"
    SUBMIT = "submit"


def prompt(game: VisibleGame, say: Voice, draft: Draft) -> str:
    """One line on a phone, so that the buttons below do not move between two taps."""
    if draft.picked is not None:
        slot = draft.picked + 1
        return say("**Slot {slot}:** tap a color, or swap slots.", slot=slot)
    colors = tuple(color for color in draft.slots if color is not None)
    if repeated := game.board.repeated(colors):
        return say("{color} is repeated: tap a slot.", color=repeated)
    if row := game.row_of(colors):
        return say("Same as row {row}: tap a slot.", row=row)
    if game.tries_left == 1:
        return say("**Last try!** Tap {pegs} colors.", pegs=game.board.pegs)
    if len(colors) == game.board.pegs:
        return say("**Submit**, or tap a slot to change it.")
    if game.mode.one_answer and not game.hinted:
        return say("One code fits. Get it first try.")
    if not game.rows and not game.mode.codemaker.committed:
        return say("My code dodges, but I never lie.")
    if not game.rows:
        return say("Guess my code: tap {pegs} colors.", pegs=game.board.pegs)
    return say("Tap {pegs} colors, then **Submit**.", pegs=game.board.pegs)


def slots(game: VisibleGame, say: Voice, draft: Draft) -> list[Buttons]:
    theme, made = say.theme, []
    for slot, color in enumerate(draft.slots):
        press = Press.on(game, Enter.PICK, slot)
        tone = Tone.MAIN if slot == draft.picked else Tone.PLAIN
        if theme.spoken:
            made.append(Button(f"{slot + 1}: {say.pegs([color])}", press, tone))
        else:
            made.append(_peg(theme.hole if color is None else theme.pegs[color], "", press, tone))
    return even_rows(made, 2 if theme.spoken else 5)


def palette(colors: int, press: Callable[[int], Press], say: Voice) -> list[Buttons]:
    """As many across as fit a phone."""
    theme = say.theme
    if theme.spoken:
        return even_rows([Button(say.peg_name(n), press(n)) for n in range(colors)], 3)
    if theme.tiles or theme.names != "colors":  # no color to tell apart
        return even_rows([_peg(theme.pegs[n], "", press(n)) for n in range(colors)], 5)
    return even_rows([_peg(theme.pegs[n], LETTERS[n], press(n)) for n in range(colors)], 4)


def buttons(view: View, say: Voice) -> list[Buttons]:
    game, draft = view.game, view.draft
    # Submit and Back are never disabled: a fast player reaches them before the board catches up.
    ready = Tone.PLAIN if None in draft.slots else Tone.GOOD
    back = say(TAKE_BACK) if draft.picked is None else say("Clear")
    submit = say("Play anyway") if view.held else say("Submit")
    row = [
        Button(submit, Press.to_play(game, Enter.SUBMIT), ready),
        Button(back, Press.on(game, Enter.TAKE_BACK)),
    ]
    if game.mode.one_answer:
        row.append(coaching.explain_button(game, say))
    elif not game.rows and view.first:
        row.append(coaching.lesson_button(say))
    elif game.rows and not view.held:
        # Translators: copies the last guess into the row. About 6 letters at most.
        row.append(Button(say("Reuse"), Press.on(game, Enter.REUSE)))
    return [
        *palette(game.board.colors, lambda color: Press.on(game, Enter.FILL, color), say),
        [*row, controls.more_button(game, say)],
        controls.other_ways(game, say),
    ]


def _peg(emoji: str, label: str, press: Press, tone: Tone = Tone.PLAIN) -> Button:
    if emoji in _LABEL_ONLY:
        return Button(f"{emoji} {label}".rstrip(), press, tone)
    return Button(label, press, tone, emoji)
