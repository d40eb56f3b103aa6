"""The first lesson: one small game, a tap to a step."""

from typing import NamedTuple

from ..board import Board
from ..code import Clue, from_letters, score
from ..text.phrases import Color, Mark, Pegs, Phrase, phrase
from .known import Count, Fact, InSlot

RED, GREEN, YELLOW, BLUE = range(4)
BOARD = Board(3, 4)
SECRET = from_letters("BRB")
CLUES = tuple(
    Clue(guess, score(SECRET, guess)) for guess in map(from_letters, ("RRR", "RGG", "YYR", "BRB"))
)


class Step(NamedTuple):
    played: int  # rows on the board
    reasoning: Phrase
    proves: tuple[Fact, ...] = ()
    question: Phrase | None = None  # if None, the player submits the next row instead
    answer: int | None = None


STEPS = (
    Step(
        0,
        phrase(
            "I have hidden {pegs} pegs. Each is one of {colors}, and may come more than once. "
            "Start by testing {color} alone.",
            colors=Pegs(tuple(range(BOARD.colors))),
            pegs=BOARD.pegs,
            color=Color(RED),
        ),
    ),
    Step(
        1,
        phrase(
            "You played {color} three times and got just one {black}: "
            "each hidden peg is counted only once. The score doesn't say which slot.",
            color=Color(RED),
            black=Mark.BLACK,
        ),
        (Count(RED, 1, 1),),
    ),
    Step(
        2,
        phrase(
            "One {white}: a right peg in the wrong place. We know that {color} is in the code, "
            "so that is the one, and it is not in slot 1.",
            color=Color(RED),
            white=Mark.WHITE,
        ),
        question=phrase("Which peg does row 2 rule out? Tap it."),
        answer=GREEN,
    ),
    Step(2, phrase("Right: it earned nothing in row 2."), (Count(GREEN, 0, 0),)),
    Step(
        3,
        phrase(
            "Again only {color} scores, and in the wrong place: it is not in slot 3 either.",
            color=Color(RED),
        ),
        (Count(YELLOW, 0, 0),),
        phrase("Which peg is in slot 2? Tap it."),
        RED,
    ),
    Step(
        3,
        phrase("Right: no other slot was left for it."),
        (InSlot(1, RED),),
        phrase("Which peg is left for slots 1 and 3? Tap it."),
        BLUE,
    ),
    Step(
        3,
        phrase("Right, and you found it without ever playing it."),
        (InSlot(0, BLUE), InSlot(2, BLUE)),
    ),
    Step(4, phrase("🎉 **Cracked!** Each row rules codes out, until only one is left.")),
)
