"""Small pieces of wording that several screens share."""

from ..engine.board import Board


def mention(player: int | None) -> str:
    return f"<@{player}>" if player else "someone"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def describe(board: Board) -> str:
    duplicates = "duplicates on" if board.duplicates else "no duplicates"
    return f"{board.pegs} pegs · {board.colors} colors · {duplicates}"
