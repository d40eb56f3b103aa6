"""A step of reasoning, with the rows and the pencil marks that it is checked against."""

from collections.abc import Sequence

from ..engine.board import Board
from ..engine.coach.known import Known, peg, placed, so_many, statements
from ..engine.coach.solving import Link
from ..engine.code import Clue, Code
from ..engine.game import VisibleGame
from ..engine.text.phrases import MARKS, Pegs
from .rows import Columns, legend, played_row, secret_row
from .screen import Action, Button, Buttons, Press, Screen, Tone
from .voice import Voice, small

MOST_ROWS = 6  # in a longer game, only the rows that the step uses are shown
MOST_LISTED = 6  # colors in a slot; beyond that, the ruled-out ones are listed instead


def known_so_far(board: Board, known: Known, say: Voice) -> list[str]:
    """The summary of what is known about the code, or no lines while nothing is."""
    lines = []
    if len(set(known.slots)) > 1 or known.code:
        for slot, colors in enumerate(known.slots, 1):
            lines.append(
                say("Slot {slot}: {colors}", slot=slot, colors=_one_of(board, colors, say))
            )
    if known.pegs and not known.code:
        lines.append(say("In the code: {pegs}", pegs=Pegs(known.pegs)))
    if absent := tuple(color for color, most in enumerate(known.most) if not most):
        lines.append(say("Not in the code: {pegs}", pegs=Pegs(absent)))
    limits = [
        say(so_many(most, color))
        for color, most in enumerate(known.most)
        if board.duplicates and len(known.pegs) < board.pegs and most < len(known.places(color))
    ]
    if limits:
        lines.append(say("At most: {counts}", counts=", ".join(limits)))
    return [say("**Known so far**"), *lines] if lines else []


def _one_of(board: Board, colors: frozenset[int], say: Voice) -> str:
    out = tuple(color for color in range(board.colors) if color not in colors)
    if not out:
        return say("any color")
    if len(colors) > MOST_LISTED:
        return say("any but {pegs}", pegs=Pegs(out))
    pegs = say.pegs(sorted(colors))
    return pegs if len(colors) == 1 else say("one of {pegs}", pegs=pegs)


def reason_lines(link: Link, say: Voice) -> list[str]:
    """A step's reason, and then what follows from it."""
    lines = [say(link.step.because)]
    if not link.supposes:
        lines.append("→ " + " ".join(map(say, statements(link.step.facts))))
    if link.settles:
        lines.append("→ " + say("That leaves only {found}.", found=placed(link.settles)))
    return lines


def row_lines(clues: Sequence[Clue], read: Sequence[int], say: Voice) -> list[str]:
    """The rows and their legend, with a pointer at each row whose number is in `read`."""
    numbers = range(1, len(clues) + 1) if len(clues) <= MOST_ROWS else sorted(read)
    columns = Columns.of(len(clues[0].guess), len(clues), say, named=True)
    rows = [
        played_row(number, *clues[number - 1], columns, say)
        + (" 👈" if number in read and not say.theme.spoken else "")
        for number in reversed(numbers)
    ]
    # The sentences use the marks even where the rows have only room for their counts.
    legends = dict.fromkeys([*legend(columns, say), *legend(columns._replace(marks=True), say)])
    in_all = small(say("“In all” counts {black} and {white} together.", **MARKS))
    return [*rows, *legends, in_all] if rows else []


def step_lines(game: VisibleGame, link: Link, say: Voice) -> list[str]:
    known = known_so_far(game.board, link.before, say)
    if supposed := link.supposing:
        slot, color = supposed.slot + 1, peg(supposed.color)
        known[0] = say("**If slot {slot} is {color}**", slot=slot, color=color)
    name, (because, *follows) = say(link.step.technique.value), reason_lines(link, say)
    return [
        *row_lines(game.misses, link.step.rows, say),
        *known,
        "",
        f"**{name}**",
        because,
        *follows,
    ]


def step_screen(
    game: VisibleGame, links: Sequence[Link], number: int, action: Action, say: Voice
) -> Screen:
    """One of the steps, counted from 1. The last shows the code, if they reach it."""
    number = max(min(number, len(links)), 1)
    link = links[number - 1]
    lines = [say("**Step {step} of {steps}**", step=number, steps=len(links))]
    lines += step_lines(game, link, say)
    if number == len(links) and link.after.code:
        lines += code_lines(link.after.code, say)
    return Screen(lines, [turns(game, action, number, len(links), say)])


def code_lines(code: Code, say: Voice) -> list[str]:
    row = secret_row(code, len(code), Columns.of(len(code), 1, say), say)
    return [row] if say.theme.spoken else [say("**The code**"), row]


def turns(game: VisibleGame, action: Action, number: int, last: int, say: Voice) -> Buttons:
    """The Back and Next step buttons. Both are always there, so that neither moves."""
    back, onward = (Press.on(game, action, number + turn) for turn in (-1, 1))
    return [
        Button(say("Back"), back, disabled=number == 1),
        Button(say("Next step"), onward, Tone.MAIN, disabled=number == last),
    ]
