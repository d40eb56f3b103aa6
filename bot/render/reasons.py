"""Steps of reasoning, as hints and puzzles show them."""

from collections.abc import Sequence

from ..engine.board import Board
from ..engine.explaining import explain
from ..engine.reasons import Reason
from .screen import MOST_TEXT, length
from .voice import Voice


def steps(board: Board, reasons: Sequence[Reason], say: Voice, *, numbered: bool) -> list[str]:
    """Each is where to look, and under it what follows. Later ones name earlier ones by number."""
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
