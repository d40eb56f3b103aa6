"""The private pad on which a player enters their own secret."""

from ..engine.code import Code
from ..engine.phrases import Pegs
from ..engine.view import Pad
from .entering import TAKE_BACK, palette
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice
from .words import describe, small


class Secret(Action):
    """The revision is the pad's note. The pegs are never in a custom id."""

    TAP = "pad"
    TAKE_BACK = "pad-back"
    SUBMIT = "pad-submit"
    TYPE = "pad-type"


def pad_screen(pad: Pad, say: Voice) -> Screen:
    def press(action: Action, value: int = 0) -> Press:
        return Press(action, pad.game, pad.note, value, pad.settings.again())

    holes = pad.board.pegs - len(pad.pegs)
    if pad.settings.mode.hosted:
        title = say("**Set a secret for the channel.** Only you see this.")
    else:
        title = say("**What was your code?**")
    row = [
        Button(say("Submit"), press(Secret.SUBMIT), Tone.PLAIN if holes else Tone.GOOD),
        Button(say(TAKE_BACK), press(Secret.TAKE_BACK)),
        Button(say("Type"), press(Secret.TYPE)),
    ]
    return Screen(
        [title, small(describe(pad.board, say)), say.pegs([*pad.pegs, *[None] * holes])],
        [*palette(pad.board.colors, lambda color: press(Secret.TAP, color), say), row],
        Tone.MAIN,
    )


def pad_closed(secret: Code, say: Voice) -> Screen:
    return Screen([say("Your secret: {code}", code=Pegs(secret))])
