"""Which answers a guess can get at all."""

from functools import lru_cache

from .board import COLORS, Board
from .code import Code, Feedback, pattern_of
from .refusals import ImpossibleAnswer
from .solver.codes import all_codes, feedback_of
from .text.phrases import MARKS, Colors, Listed, Phrase, phrase


def possible_answers(board: Board, guess: Code) -> frozenset[Feedback]:
    """The answers that the guess can get, which depend only on how often it repeats colors."""
    return _possible(board, pattern_of(guess))


@lru_cache(maxsize=512)
def _possible(board: Board, guess: Code) -> frozenset[Feedback]:
    if board.duplicates:  # colors outside the guess all score alike, so one of them is enough
        board = Board(board.pegs, min(board.colors, max(len(set(guess)) + 1, COLORS[0])))
    parts = all_codes(board).parts(guess)
    return frozenset(feedback_of(number) for number, size in enumerate(parts) if size)


def check_answer(board: Board, guess: Code, answer: Feedback) -> None:
    """Raise ImpossibleAnswer, with the reason, if no secret could give this guess that answer."""
    possible = possible_answers(board, guess)
    if answer not in possible:
        facts = {"blacks": answer.black, "whites": answer.white, **MARKS}
        raise ImpossibleAnswer(
            phrase("{blacks} {black} and {whites} {white} can't be right.", **facts),
            _why_not(board, guess, answer, possible).given(**facts),
            phrase("Check your secret and answer again."),
        )


def _why_not(board: Board, guess: Code, answer: Feedback, possible: frozenset[Feedback]) -> Phrase:
    matches = answer.black + answer.white
    fewest = 2 * board.pegs - board.colors
    if matches > board.pegs:
        return phrase("A row has only {pegs} pegs.", pegs=board.pegs)
    if answer.white and len(set(guess)) == 1:
        return phrase("My pegs are all alike, so every match is in its right place.")
    if answer == (board.pegs - 1, 1):
        return phrase("If all the other pegs are in place, the last has nowhere else to go.")
    if not board.duplicates and matches < fewest:
        return phrase(
            "With {colors} and no duplicates, any two codes share at least {fewest}.",
            colors=Colors(board.colors),
            fewest=fewest,
        )
    options = tuple(white for black, white in sorted(possible) if black == answer.black)
    if not options:
        return phrase("No secret gives this guess {blacks} {black}.")
    return phrase(
        "With {blacks} {black}, this guess can only get {options} {white}.",
        options=Listed(options, either=True),
    )
