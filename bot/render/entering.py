"""Entering a code, by buttons or in a form: a guess on a board, or a secret on a private pad."""

import textwrap
from collections.abc import Callable
from functools import partial

from ..engine.board import Board
from ..engine.code import LETTERS, Code
from ..engine.draft import Draft
from ..engine.game import VisibleGame
from ..engine.modes import BOT, HOST, OWN_CODES
from ..engine.settings import Wish
from ..engine.text.phrases import Colors, Example, Moment, Palette, Pegs, phrase, term
from ..engine.view import Pad, View
from . import controls
from .links import Go
from .rows import played_rows
from .screen import Action, Button, Buttons, Form, Press, Screen, Tone, even_rows
from .voice import Voice, describe, dotted, small

# Discord may reject a whole message over an emoji newer than 2020 in a button's emoji field.
_LABEL_ONLY = "🩵🩶◯"
ROWS_IN_A_FORM = 8
LONGEST_HELP = 100  # characters under a form's label
# Translators: a button that takes back the last color. It is one of four in a row on a phone, with
# Submit, Type and More: together they have room for about 22 Latin letters.
TAKE_BACK = term("peg", "Back")


class Enter(Action):
    FILL = "fill"
    PICK = "pick"
    TAKE_BACK = "back"
    REUSE = "reuse"
    SUBMIT = "submit"


class Secret(Action):
    SUBMIT = "pad-submit"
    TYPE = "pad-type"
    FOR_RIVAL = "rival-code"


class Type(Action):
    """The actions of the typing forms. GUESS and ANSWER also name the buttons that open them."""

    GUESS = "guess"
    ANSWER = "feedback"
    SECRET = "secret"


def encode_play(game: VisibleGame, action: Action) -> Press:
    """A press that plays a row. It has the row's number, to detect one sent from an old board."""
    return Press.on(game, action, game.played + 1)


def decode_rows_seen(press: Press) -> int:
    """How many rows the board showed. Without a row's number, the revision counts them."""
    return press.value - 1 if press.value else press.revision


def encode_pad(pad: Pad, action: Action, color: int = 0) -> Press:
    """A press on a pad. Its `wish` tells it apart from the same action on a board."""
    return Press(action, pad.game, pad.note, color, pad.settings.again())


def decode_pad(press: Press) -> Pad:
    """The pad that was pressed, with an empty draft: its pegs are in the store."""
    settings = (press.wish or Wish()).settings(Board())
    return Pad(settings, press.target, press.revision, Draft.empty(settings.board.pegs))


# For each mode that has a pad: its title, and the actions that take a tapped and a typed secret.
_PADS = {
    HOST: (phrase("**Set a secret for the channel.** Only you see this."), Secret.SUBMIT, Go.NEW),
    BOT: (phrase("**What was your code?**"), Secret.SUBMIT, Type.SECRET),
    OWN_CODES: (
        phrase("**Set the code for your opponent.** Only you see this."),
        Secret.FOR_RIVAL,
        Secret.FOR_RIVAL,
    ),
}


def prompt(view: View, say: Voice) -> str | None:
    """What the draft needs next, if anything. It fits one line, so that the buttons stay put."""
    game, draft, colors = view.game, view.draft, view.draft.colors
    if view.rests_until:
        return say(
            "✋ **Let others play.** You can submit this {when}.", when=Moment(view.rests_until)
        )
    if view.row_was_full:
        return say("**The row is full.** Tap a slot first.")
    if draft.picked is not None:
        slot = draft.picked + 1
        return say("**Slot {slot}:** tap a peg, or swap slots.", slot=slot)
    if repeated := game.board.repeated(colors):
        return say("{color} is repeated: tap a slot.", color=repeated)
    if row := game.row_of(colors):
        return say("Same as row {row}: tap a slot.", row=row)
    if game.tries_left == 1:
        return say("**Last try!** Tap {colors}.", colors=Colors(game.board.pegs))
    if len(colors) == game.board.pegs:
        return say("**Submit**, or tap a slot to change it.")
    return None


def slots(game: VisibleGame, say: Voice, draft: Draft) -> list[Buttons]:
    """A button for each position of the draft, to pick it for a change or a swap."""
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
    """A button for each color, with as many in a row as fit a phone."""
    theme, order = say.theme, say.in_order(range(colors))
    if theme.spoken:
        return even_rows([Button(say.peg_name(n), press(n)) for n in order], 3)
    if theme.tiles or theme.names != "colors":  # the pegs need no letter
        return even_rows([_peg(theme.pegs[n], "", press(n)) for n in order], 5)
    return even_rows([_peg(theme.pegs[n], LETTERS[n], press(n)) for n in order], 4)


def buttons(view: View, say: Voice) -> list[Buttons]:
    """The keypad of a running board: the colors, then Submit, Back, Type and More."""
    game = view.game
    label = say("Play anyway") if view.held else say("Submit")
    submit = Button(label, encode_play(game, Enter.SUBMIT))
    others = [type_button(game, say), controls.more_button(game, say)]
    *colors, last = _keypad(view.draft, game.board, partial(Press.on, game), submit, others, say)
    if view.held and game.mode.guides:  # it cannot be the secret
        last = [submit._replace(tone=Tone.BAD if game.tries_left == 1 else Tone.PLAIN), *last[1:]]
    # The longer label would not fit beside the other three.
    return [*colors, last[:1], last[1:]] if view.held else [*colors, last]


def type_button(game: VisibleGame, say: Voice) -> Button:
    # Translators: a verb. It is one of four buttons in a row on a phone: keep it very short.
    return Button(say("Type"), encode_play(game, Type.GUESS))


def _keypad(
    draft: Draft,
    board: Board,
    press: Callable[[Action, int], Press],
    submit: Button,
    others: Buttons,
    say: Voice,
) -> list[Buttons]:
    # Submit and Back are never disabled: a fast player reaches them before the board catches up.
    ready = Tone.PLAIN if None in draft.slots else Tone.GOOD
    back = Button(
        say(TAKE_BACK) if draft.picked is None else say("Clear"), press(Enter.TAKE_BACK, 0)
    )
    colors = palette(board.colors, partial(press, Enter.FILL), say)
    return [*colors, [submit._replace(tone=ready), back, *others]]


def _peg(emoji: str, label: str, press: Press, tone: Tone = Tone.PLAIN) -> Button:
    if emoji in _LABEL_ONLY:
        return Button(f"{emoji} {label}".rstrip(), press, tone)
    return Button(label, press, tone, emoji)


def pad_screen(pad: Pad, say: Voice) -> Screen:
    press, say = partial(encode_pad, pad), say.for_game(pad.settings.digits)
    title, action, _ = _PADS[pad.settings.mode]
    board, submit = pad.settings.board, Button(say("Submit"), press(action))
    return Screen(
        [say(title), small(describe(board, say)), say.pegs(pad.draft.slots)],
        _keypad(pad.draft, board, press, submit, [Button(say("Type"), press(Secret.TYPE))], say),
        Tone.MAIN,
    )


def pad_closed(secret: Code, say: Voice) -> Screen:
    return Screen([say("Your secret: {code}", code=Pegs(secret))])


def guess_form(game: VisibleGame, say: Voice) -> Form:
    """The form for typing a guess. It covers the board, so it repeats the newest rows."""
    form = _code_form(encode_play(game, Type.GUESS), say("Your guess"), game.board, say)
    return form._replace(above=played_rows(game.clues, say)[:ROWS_IN_A_FORM])


def secret_form(pad: Pad, say: Voice) -> Form:
    *_, action = _PADS[pad.settings.mode]
    press = Press(action, pad.game, wish=pad.settings.again())
    say = say.for_game(pad.settings.digits)
    return _code_form(press, say("Your secret"), pad.settings.board, say)


def _code_form(press: Press, title: str, board: Board, say: Voice) -> Form:
    label = say.fact(Colors(board.pegs))
    if not board.duplicates:
        label = dotted(label, say("no duplicates"))
    palette = textwrap.shorten(say.fact(Palette(board.colors)), LONGEST_HELP, placeholder="…")
    return Form(press, title, label, palette, say.fact(Example(board.pegs, board.colors)))
