"""A hint, and the question that comes before one that has a price."""

from enum import IntEnum

from ..engine.coach.hints import Hint, Suggestion
from ..engine.coach.known import peg
from ..engine.coach.review import HINT_PRICE
from ..engine.game import VisibleGame
from ..engine.text.phrases import Listed, Pegs, Phrase, plural
from .links import Coach, decline
from .screen import Button, Press, Screen, Tone
from .steps import NO_SHORT_WAY, known_so_far, step_lines, step_screen
from .voice import Voice, small


class Wanted(IntEnum):
    """What a press on a hint asks for. 1 and 2 accepted other prices, so they are not used."""

    GUESS = 0
    HINT_AT_ITS_PRICE = 20
    GUESS_AT_ITS_PRICE = 21


def hint_question(game: VisibleGame, say: Voice, *, with_guess: bool = False) -> Screen:
    wanted = Wanted.GUESS_AT_ITS_PRICE if with_guess else Wanted.HINT_AT_ITS_PRICE
    accept = Button(say("Give me a hint"), Press.on(game, Coach.MORE_HINT, wanted), Tone.MAIN)
    price = say("A hint costs **{price} points**.", price=HINT_PRICE)
    return Screen([price], [[accept, decline(say)]])


def codes_left(count: int) -> Phrase:
    return plural(
        "💡 **{count} code** still fits the clues.",
        "💡 **{count} codes** still fit the clues.",
        count,
    )


def hint_screen(game: VisibleGame, hint: Hint, page: int, say: Voice) -> Screen:
    lines, turns, buttons = [say(codes_left(hint.left))], [], []
    if not hint.links:
        lines += [*known_so_far(game.board, hint.known, say), say(NO_SHORT_WAY)]
    elif len(hint.links) == 1:
        lines += step_lines(game, hint.links[0], say)
    elif not hint.suggestion:
        steps = step_screen(game, hint.links, page, Coach.HINT_STEP, say, is_all=False)
        lines, turns = [*lines, *steps.lines], list(steps.buttons)
    if hint.suggestion:
        lines += _suggested(hint.suggestion, hint.left, game.tries_left, say)
    else:
        buttons.append(Button(say("Suggest a guess"), Press.on(game, Coach.MORE_HINT)))
    if hint.has_earlier_steps:
        # Translators: a button that shows all that follows from the rows, from the first step.
        buttons.append(Button(say("All steps"), Press.on(game, Coach.WHY, 1)))
    return Screen(lines, [*turns, buttons])


def _suggested(suggestion: Suggestion, left: int, tries_left: int, say: Voice) -> list[str]:
    guess, probe, colors, most_left = suggestion
    lines = ["", say("🎯 **Try** {guess}", guess=Pegs(guess))]
    if left == 1:
        return lines
    if tries_left == 1:
        return [*lines, say("It is the secret with 1 chance in {codes}.", codes=left)]
    if colors:
        tests = Listed(tuple(map(peg, colors)))
        lines.append(say("It tests whether the code has {colors}.", colors=tests))
    else:
        lines.append(say("It tests where the pegs go."))
    worst = plural(
        "Whatever it scores, at most {count} code is left.",
        "Whatever it scores, at most {count} codes are left.",
        most_left,
    )
    lines.append(say(worst) if most_left > 1 else say("Whatever it scores, only one code is left."))
    return lines + [small(say("It cannot be the secret. It is played to learn more."))] * probe
