"""A reason in whole sentences."""

from collections.abc import Iterable

from .board import Board
from .code import LETTERS
from .deductions import About, Deduction
from .phrases import Color, Listed, Pegs, Phrase, phrase, plural
from .reasons import Reason

EMPTY = LETTERS.index("N")


def explain(board: Board, reason: Reason) -> list[Phrase]:
    """Where to look, which steps to keep in mind, and then each thing that follows."""
    rows, steps = reason.rows, reason.leans_on
    said = []
    # Not plurals: in some languages the form for one also serves 21.
    if len(rows) == 1:
        said.append(phrase("Look at row {row}.", row=rows[0]))
    elif rows:
        said.append(phrase("Look at rows {rows} together.", rows=Listed(rows)))
    if len(steps) == 1:
        said.append(phrase("Keep step {step} in mind.", step=steps[0]))
    elif steps:
        said.append(phrase("Keep steps {steps} in mind.", steps=Listed(steps)))
    return said + [statement(board, deduction) for deduction in reason.deductions]


def statement(board: Board, deduction: Deduction) -> Phrase:
    colors, least, most = deduction.colors, deduction.least, deduction.most
    if deduction.about is About.SLOT:
        slot = deduction.slot + 1
        if len(colors) <= board.colors / 2:
            return phrase("Slot {slot} must hold {colors}.", slot=slot, colors=_any_of(colors))
        others = (color for color in range(board.colors) if color not in colors)
        return phrase("Slot {slot} cannot hold {colors}.", slot=slot, colors=_any_of(others))
    if most == 0:
        return phrase("The code does not contain {colors}.", colors=_any_of(colors))
    if deduction.about is About.COLOR:
        return _slots_holding(board, least, most).given(color=_named(colors[0]))
    listed = Listed(tuple(map(_named, colors)))
    return _colors_among(len(colors), least, most).given(colors=listed)


def _slots_holding(board: Board, least: int, most: int) -> Phrase:
    if least == most:
        return plural(
            "Exactly {count} slot holds {color}.", "Exactly {count} slots hold {color}.", most
        )
    if most == board.pegs:
        return plural(
            "At least {count} slot holds {color}.", "At least {count} slots hold {color}.", least
        )
    if least == 0:
        return plural(
            "At most {count} slot holds {color}.", "At most {count} slots hold {color}.", most
        )
    return phrase("The code has {color} {least} to {most} times.").given(least=least, most=most)


def _colors_among(size: int, least: int, most: int) -> Phrase:
    if least == size:
        return phrase("Each of these colors is in the code: {colors}.")
    if least == most:
        return plural(
            "Exactly {count} of these colors is in the code, in one slot or more: {colors}.",
            "Exactly {count} of these colors are in the code, each in one slot or more: {colors}.",
            most,
        )
    return phrase(
        "At least {least} and at most {most} of these colors are in the code, "
        "each in one slot or more: {colors}.",
        least=least,
        most=most,
    )


def _any_of(colors: Iterable[int]) -> Listed:
    return Listed(tuple(map(_named, colors)), either=True)


def _named(color: int) -> Color | Pegs:
    """The empty place goes by its peg alone: its name, "none", would turn the sentence around."""
    return Pegs((color,)) if color == EMPTY else Color(color)
