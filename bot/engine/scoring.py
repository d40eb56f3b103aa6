"""Black and white pegs."""

from typing import NamedTuple

from .code import Code


class Feedback(NamedTuple):
    black: int
    white: int


class Clue(NamedTuple):
    """A guess and the pegs it got."""

    guess: Code
    feedback: Feedback


def score(secret: Code, guess: Code) -> Feedback:
    black = sum(hidden == played for hidden, played in zip(secret, guess, strict=True))
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Feedback(black, matches - black)
