"""One row of a board, drawn so that it fits a phone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.code import Clue, Code, Feedback
from ..engine.text.phrases import MARKS, Mark, Member, Pegs
from .voice import Voice, small
from .widths import EMOJI, ROOM, SPACE, span

LEAST_FOR_A_NAME = 55  # pixels


class Columns(NamedTuple):
    """What all the rows of one board share, so that they line up."""

    digits: int  # of the row numbers
    marks: bool  # whether feedback is drawn peg by peg, before its counts
    left: float  # pixels that remain for a name

    @classmethod
    def of(cls, pegs: int, rows: int, say: Voice, *, named: bool = False) -> "Columns":
        digits = len(str(rows))
        left = ROOM - span(digits) - pegs * EMOJI - 3 * SPACE
        if say.theme.tiles:
            return cls(digits, False, left - 2 * EMOJI)
        if say.in_digits:
            return cls(digits, False, left - span(4))
        left -= span(3)
        with_marks = left - pegs * EMOJI - SPACE
        if with_marks >= (LEAST_FOR_A_NAME if named else -SPACE):
            return cls(digits, True, with_marks)
        return cls(digits, False, left)

    def label(self, text: object) -> str:
        return f"`{text!s:>{self.digits}}`"


def counts(feedback: Feedback, say: Voice) -> str:
    """A score in short: 1·2 or, in digits, as the language's players write it, such as 1A2B."""
    black, white = feedback
    if say.in_digits:
        return f"{black}{say.fact(Mark.BLACK)}{white}{say.fact(Mark.WHITE)}"
    return f"{black}·{white}"


def marks(feedback: Feedback, say: Voice) -> str:
    return say.theme.black * feedback.black + say.theme.white * feedback.white


def scored(feedback: Feedback, say: Voice, *, with_marks: bool = False) -> str:
    """A row's feedback, as the theme shows it: tiles, words or counts."""
    black, white = feedback
    if tiles := say.theme.tiles:
        return tiles[0][black] + tiles[1][white]
    if say.theme.spoken:
        return say("{blacks} {black}, {whites} {white}", blacks=black, whites=white, **MARKS)
    return f"{marks(feedback, say) if with_marks else ''} `{counts(feedback, say)}`".lstrip()


@lru_cache(maxsize=4096)  # a board is drawn again with each peg entered
def played_row(number: int, guess: Code, feedback: Feedback, columns: Columns, say: Voice) -> str:
    pegs = scored(feedback, say, with_marks=columns.marks)
    if say.theme.spoken:
        # Translators: keep the number, the colon and the semicolon, so that it can be pasted back.
        return say("Row {row}: {guess}; {pegs}", row=number, guess=Pegs(guess), pegs=pegs)
    return f"{columns.label(number)} {say.pegs(guess)} {pegs}"


def played_rows(clues: Sequence[Clue], say: Voice) -> list[str]:
    """A line for each clue, newest first as on a board."""
    columns = Columns.of(len(clues[0].guess) if clues else 0, len(clues), say)
    return [played_row(n, *clue, columns, say) for n, clue in enumerate(clues, 1)][::-1]


def signed(row: str, member: Member, columns: Columns, say: Voice) -> str:
    """The row followed by the name of its player."""
    if say.theme.spoken:
        return f"{row}; {say.member(member)}"
    name = say.member(member, columns.left)
    return row if name.startswith("<@") else f"{row} {name}"  # a mention can be any width


def secret_row(secret: Code | None, pegs: int, columns: Columns, say: Voice) -> str:
    if say.theme.spoken:
        return say("Secret: {code}", code=Pegs(secret)) if secret else say("The secret is hidden.")
    return f"{columns.label('?')} {say.pegs(secret) if secret else say.theme.cover * pegs}"


def active_row(slots: Sequence[int | None], columns: Columns, say: Voice) -> str:
    if say.theme.spoken and not any(color is not None for color in slots):
        return say("Your row is empty.")
    if say.theme.spoken:
        return say("Now: {pegs}", pegs=say.pegs(slots))
    return f"{columns.label('»')} {say.pegs(slots)} 👈"


def legend(columns: Columns, say: Voice) -> list[str]:
    if say.theme.spoken:
        return []
    if say.in_digits:
        # Translators: it explains the two letters of a score such as 1A2B. It must fit one line.
        return [small(say("**B**ulls: right place · **C**ows: wrong place"))]
    if say.theme.tiles or columns.marks:
        return [small(say("{black} right place · {white} wrong place", **MARKS))]
    return [small(say("`1·2` is 1 right place, 2 wrong place"))]
