"""A hint, and the question that comes before one that has a price."""

from ..engine.coach.hints import Hint, Suggestion
from ..engine.coach.known import peg
from ..engine.coach.review import HINT_PRICE
from ..engine.game import VisibleGame
from ..engine.text.phrases import Listed, Pegs, plural
from .links import Coach, decline
from .screen import Button, Press, Screen, Tone
from .steps import known_so_far, step_lines
from .voice import Voice, small


def hint_question(game: VisibleGame, say: Voice) -> Screen:
    accept = Button(say("Give me a hint"), Press.on(game, Coach.MORE_HINT, HINT_PRICE), Tone.MAIN)
    price = say("A hint costs **{price} points**.", price=HINT_PRICE)
    return Screen([price], [[accept, decline(say)]])


def hint_screen(game: VisibleGame, hint: Hint, say: Voice) -> Screen:
    fit = plural(
        "💡 **{count} code** still fits the clues.",
        "💡 **{count} codes** still fit the clues.",
        hint.left,
    )
    if hint.link:
        lines = [say(fit), *step_lines(game, hint.link, say)]
    else:
        lines = [say(fit), *known_so_far(game.board, hint.known, say)]
        lines.append(say("No simple step settles more, so a guess is needed."))
    buttons = []
    if hint.suggestion:
        lines += _suggested(hint.suggestion, hint.left, say)
    else:
        buttons.append(Button(say("Suggest a guess"), Press.on(game, Coach.MORE_HINT), Tone.MAIN))
    if hint.earlier:
        # Translators: a button that shows how what is known so far was worked out.
        buttons.append(Button(say("Earlier steps"), Press.on(game, Coach.WHY, 1)))
    return Screen(lines, [buttons])


def _suggested(suggestion: Suggestion, left: int, say: Voice) -> list[str]:
    guess, probe, colors, most_left = suggestion
    lines = ["", say("🎯 **Try** {guess}", guess=Pegs(guess))]
    if left == 1:
        return lines
    if colors:
        tests = Listed(tuple(map(peg, colors)))
        lines.append(say("It tests whether the code has {colors}.", colors=tests))
    else:
        lines.append(say("It tests where the colors go."))
    worst = plural(
        "Whatever it scores, at most {count} code is left.",
        "Whatever it scores, at most {count} codes are left.",
        most_left,
    )
    lines.append(say(worst) if most_left > 1 else say("Whatever it scores, only one code is left."))
    return lines + [small(say("It cannot be the secret. It is played to learn more."))] * probe
