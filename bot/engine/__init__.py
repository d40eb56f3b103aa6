"""The rules and the computer's guessing. No Discord, no SQL, no clock."""

from .board import BOARDS, Board
from .code import Clue, Code, Feedback, from_letters, score, to_letters
from .game import Ending, Game, Row
from .modes import MODES, Mode
from .reading import parse_code, parse_feedback
from .refusals import BadSettings, IllegalMove, ImpossibleAnswer, Refusal, Unreadable
from .settings import Settings, Wish
from .solver.levels import Level, Pick, next_guess, par

__all__ = [
    "BOARDS",
    "MODES",
    "BadSettings",
    "Board",
    "Clue",
    "Code",
    "Ending",
    "Feedback",
    "Game",
    "IllegalMove",
    "ImpossibleAnswer",
    "Level",
    "Mode",
    "Pick",
    "Refusal",
    "Row",
    "Settings",
    "Unreadable",
    "Wish",
    "from_letters",
    "next_guess",
    "par",
    "parse_code",
    "parse_feedback",
    "score",
    "to_letters",
]
