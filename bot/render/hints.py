"""A hint, and the question that comes before one that has a price."""

from collections.abc import Sequence

from ..engine.board import Board
from ..engine.coach.hints import STEPS, Hint
from ..engine.coach.reasons import Reason, explain
from ..engine.game import Price, VisibleGame
from ..engine.text.phrases import Pegs, plural
from .links import Coach
from .screen import MOST_TEXT, Button, Press, Screen, Tone, length
from .voice import Voice, small


def hint_question(game: VisibleGame, say: Voice) -> Screen:
    if game.hint_price is Price.POINTS:
        price = say(
            "With a hint, this game counts as **played for no points**, and not as a win. "
            "Your streak ends."
        )
    else:
        price = say("A hint before the first guess makes this game **unranked**.")
    accept = Press.on(game, Coach.MORE_HINT, game.hint_price)
    return Screen([price], [[Button(say("Give me a hint"), accept, Tone.MAIN)]])


def hint_screen(game: VisibleGame, hint: Hint, say: Voice) -> Screen:
    fit = plural(
        "💡 **{count} code** still fits the clues.",
        "💡 **{count} codes** still fit the clues.",
        hint.left,
    )
    lines = []
    if hint.step > 1 and not hint.reasons:
        lines.append(say("🔎 Nothing is certain yet: any color could be in any slot."))
    if hint.guess and hint.probe:
        lines.append(say("🎯 A strong probe: {guess}", guess=Pegs(hint.guess)))
        lines.append(small(say("A probe can't be the secret. It is played to learn more.")))
    elif hint.guess:
        lines.append(say("🎯 A strong guess: {guess}", guess=Pegs(hint.guess)))
    told = steps(game.board, hint.reasons, say, numbered=len(hint.reasons) > 1)
    lines = [say(fit), *last_that_fit(told, [say(fit), *lines]), *lines]
    if hint.step == STEPS:
        return Screen(lines)
    label = say("Tell me more") if hint.step == 1 else say("Show a strong guess")
    return Screen(lines, [[Button(label, Press.on(game, Coach.MORE_HINT))]])


def steps(board: Board, reasons: Sequence[Reason], say: Voice, *, numbered: bool) -> list[str]:
    """Each step says where to look and what follows, and names earlier steps by number."""
    made = []
    for number, reason in enumerate(reasons, 1):
        sentences = list(map(say, explain(board, reason)))
        where = len(sentences) - len(reason.deductions)
        label = say("**Step {step}.**", step=number) if numbered else "🔎"
        made.append("\n".join([" ".join([label, *sentences[:where]]), *sentences[where:]]))
    return made


def last_that_fit(told: Sequence[str], beside: Sequence[str]) -> Sequence[str]:
    """The bot's own emoji are long to write, so a long chain can outgrow a message."""
    while length(beside) + length(told) > MOST_TEXT:
        told = told[1:]
    return told
