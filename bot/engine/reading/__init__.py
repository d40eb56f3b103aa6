"""Reads the codes and answers that people type. What is ambiguous is refused, never guessed."""

from ..board import Board
from ..code import Code, Feedback
from ..refusals import Unreadable
from ..text.languages import ENGLISH, Language
from ..text.phrases import plural
from .answers import read_answer
from .codes import read_code

MAX_TEXT = 400  # a pasted row of application emoji carries an id for each


def parse_code(text: str, board: Board, language: Language = ENGLISH, theme: str = "") -> Code:
    """Read a code, as typed by a player who sees that theme. Raises Unreadable or IllegalMove."""
    _check_length(text)
    code = read_code(text, board, language, theme)
    board.check(code)
    return code


def parse_feedback(
    text: str, board: Board | None = None, language: Language = ENGLISH, theme: str = ""
) -> Feedback:
    """Read typed text as counts of black and white pegs. Raises Unreadable.

    Whether a guess can get that answer is not checked here. The board's length tells padding
    from marks in a drawn answer, and is taken to be four pegs if there is no board.
    """
    _check_length(text)
    return read_answer(text, board, language, digits=theme == "digits")


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Unreadable(
            plural(
                "That is {count} character. Keep it to {limit}.",
                "That is {count} characters. Keep it to {limit}.",
                len(text),
                limit=MAX_TEXT,
            )
        )
