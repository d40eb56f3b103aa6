"""Small pieces of text that several screens share."""

from ..engine.board import Board
from .voice import Voice

BAR_LENGTH = 8


def small(text: str) -> str:
    return f"-# {text}"


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def describe(board: Board, say: Voice) -> str:
    size = {"pegs": board.pegs, "colors": board.colors}
    if board.duplicates:
        return say("{pegs} pegs · {colors} colors · duplicates on", **size)
    return say("{pegs} pegs · {colors} colors · no duplicates", **size)


def bar(share: float) -> str:
    """Empty only for none, and full only for what shows as 100%."""
    filled = min(max(round(share * BAR_LENGTH), share > 0), BAR_LENGTH - (share < 0.995))
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)
