"""Which answers a guess can get at all."""

from .board import Board
from .code import Code
from .refusals import ImpossibleAnswer
from .scoring import Feedback
from .solver.codes import all_codes, feedback_of


def possible_answers(board: Board, guess: Code) -> frozenset[Feedback]:
    parts = all_codes(board).parts(guess)
    return frozenset(feedback_of(number) for number, size in enumerate(parts) if size)


def check_answer(board: Board, guess: Code, answer: Feedback) -> None:
    """Refuse an answer that no secret could give to this guess."""
    possible = possible_answers(board, guess)
    if answer not in possible:
        raise ImpossibleAnswer(
            f"{answer.black} black and {answer.white} white can't be right: "
            f"{_why_not(board, guess, answer, possible)} Check your secret and answer again."
        )


def _why_not(board: Board, guess: Code, answer: Feedback, possible: frozenset[Feedback]) -> str:
    matches = answer.black + answer.white
    fewest = 2 * board.pegs - board.colors
    if matches > board.pegs:
        return f"a row has only {board.pegs} pegs."
    if answer.white and len(set(guess)) == 1:
        return "my guess is all one color, so every match is in its right place."
    if answer == (board.pegs - 1, 1):
        return "if all the other pegs are in place, the last has nowhere else to go."
    if not board.duplicates and matches < fewest:
        return (
            f"with {board.colors} colors and no duplicates, "
            f"any two codes share at least {fewest} of them."
        )
    whites = [str(white) for black, white in sorted(possible) if black == answer.black]
    if not whites:
        return f"no secret gives this guess {answer.black} black."
    return f"with {answer.black} black, this guess can only get {' or '.join(whites)} white."
