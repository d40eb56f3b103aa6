"""Small pieces of wording that several screens share."""

from collections.abc import Sequence

from ..engine.board import Board
from ..engine.daily import date_of

BAR_LENGTH = 8


def mention(player: int | None) -> str:
    return f"<@{player}>" if player else "someone"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def describe(board: Board) -> str:
    duplicates = "duplicates on" if board.duplicates else "no duplicates"
    return f"{board.pegs} pegs · {board.colors} colors · {duplicates}"


def listed(items: Sequence[str], conjunction: str) -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def bar(share: float) -> str:
    """Empty only for none, and full only for what shows as 100%."""
    filled = min(max(round(share * BAR_LENGTH), share > 0), BAR_LENGTH - (share < 0.995))
    return "▰" * filled + "▱" * (BAR_LENGTH - filled)


def day_name(day: int) -> str:
    date = date_of(day)
    return f"{date.day} {date:%b}"


def when(time: float) -> str:
    """Discord shows this as "in 5 minutes", and keeps it current."""
    return f"<t:{int(time)}:R>"
