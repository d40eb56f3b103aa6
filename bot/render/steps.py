"""A step of reasoning, with the rows and the pencil marks that it is checked against."""

from collections.abc import Sequence

from ..engine.board import Board
from ..engine.coach.known import Known, placed, so_many, statements
from ..engine.coach.solving import Link
from ..engine.code import Clue, Code
from ..engine.game import VisibleGame
from ..engine.text.phrases import MARKS, Pegs, phrase
from .rows import Columns, legend, played_row, secret_row
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice, small

MOST_ROWS = 6  # in a longer game, only the rows that the step uses are shown
MOST_LISTED = 6  # colors in a slot; beyond that, the ruled-out ones are listed instead
# The steps are not all that a person could find, so no sentence says that nothing follows.
NO_SHORT_WAY = phrase("I found no short way to settle more.")


def known_so_far(board: Board, known: Known, say: Voice, read: Code = ()) -> list[str]:
    """What is known about the code, or no lines while nothing is.

    `read` is the guess that a step cites. A color that it plays too often gets an "At most".
    """
    lines = []
    if len(set(known.slots)) > 1 or known.code:
        for slot, colors in enumerate(known.slots, 1):
            lines.append(
                say("Slot {slot}: {colors}", slot=slot, colors=_one_of(board, colors, say))
            )
    if known.pegs and not known.code:
        lines.append(say("In the code: {pegs}", pegs=Pegs(say.in_order(known.pegs))))
    if absent := say.in_order(color for color, most in enumerate(known.most) if not most):
        lines.append(say("Not in the code: {pegs}", pegs=Pegs(absent)))
    limits = [
        say(so_many(most, color))
        for color, most in enumerate(known.most)
        if board.duplicates and len(known.pegs) < board.pegs
        if 0 < most < max(len(known.places(color)), read.count(color))
    ]
    if limits:
        lines.append(say("At most: {counts}", counts=", ".join(limits)))
    return [say("**Known so far**"), *lines] if lines else []


def _one_of(board: Board, colors: frozenset[int], say: Voice) -> str:
    out = say.in_order(color for color in range(board.colors) if color not in colors)
    if not out:
        return say("anything")
    if len(colors) > MOST_LISTED:
        return say("any but {pegs}", pegs=Pegs(out))
    pegs = say.pegs(say.in_order(colors))
    return pegs if len(colors) == 1 else say("one of {pegs}", pegs=pegs)


def reason_lines(link: Link, say: Voice) -> list[str]:
    """A step's reason, and then what follows from it."""
    lines = [say(link.step.because)]
    if not link.supposes:
        said = statements(link.step.facts, no_repeats=(link.sure or link.before).has_no_repeats)
        lines.append("→ " + " ".join(map(say, said)))
    if link.settles:
        lines.append("→ " + say("That leaves only {found}.", found=placed(link.settles)))
    return lines


def row_lines(
    clues: Sequence[Clue], read: Sequence[int], say: Voice, most: int = MOST_ROWS
) -> list[str]:
    """The rows and their legend, with a pointer at each row whose number is in `read`."""
    numbers = range(1, len(clues) + 1) if len(clues) <= most else sorted(read)
    columns = Columns.of(len(clues[0].guess) if clues else 0, len(clues), say, named=True)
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
    """A step, below all that it is checked against."""
    read = game.misses[link.step.rows[0] - 1].guess if link.step.rows else ()
    known = known_so_far(game.board, link.before, say, read)
    if link.supposing:
        (fact,) = statements([link.supposing], no_repeats=not game.board.duplicates)
        known[:1] = [say("**Supposing:** {fact}", fact=fact)]
    if link.before.has_no_repeats:
        known.append(small(say("No peg repeats, so one that is placed is in no other slot.")))
    name, reasons = say(link.step.technique.value), reason_lines(link, say)
    if link.sure:  # what it leaves goes by the marks from before the supposition
        name, sure = say("That can't be"), known_so_far(game.board, link.sure, say)[1:]
        reasons[1:1] = ["", say("**Known before we supposed**"), *sure, ""] if sure else []
    # Beside two lists of marks, there is room only for the row that breaks.
    rows = row_lines(game.misses, link.step.rows, say, 0 if link.sure else MOST_ROWS)
    return [*rows, *known, "", f"**{name}**", *reasons]


def step_screen(
    game: VisibleGame,
    links: Sequence[Link],
    number: int,
    action: Action,
    say: Voice,
    *,
    is_all: bool = True,
) -> Screen:
    """One of the steps, from 1. If they are all that was found, a last page says where they end."""
    reached = links[-1].after if links else Known.nothing(game.board)
    pages = len(links) + (is_all and not reached.code)
    number = max(min(number, pages), 1)
    if number > len(links):
        known = known_so_far(game.board, reached, say)
        lines = [*row_lines(game.misses, (), say), *known, "", say(NO_SHORT_WAY)]
    else:
        lines = [say("**Step {step} of {steps}**", step=number, steps=len(links))]
        lines += step_lines(game, links[number - 1], say)
    if number == pages and reached.code:
        row = secret_row(reached.code, game.board.pegs, Columns.of(game.board.pegs, 1, say), say)
        lines += [row] if say.theme.spoken else [say("**The code**"), row]
    # Both buttons are always there, so that neither moves.
    back, onward = (Press.on(game, action, number + turn) for turn in (-1, 1))
    turns = [
        Button(say("Back"), back, disabled=number == 1),
        Button(say("Next step"), onward, Tone.MAIN, disabled=number == pages),
    ]
    return Screen(lines, [turns])
