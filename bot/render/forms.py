"""The forms in which a player types."""

from ..engine.board import Board
from ..engine.game import VisibleGame
from ..engine.notation import example
from ..engine.settings import Settings
from .screen import Action, Form, Press


def guess_form(game: VisibleGame) -> Form:
    return _code_form(Press.on(game, Action.TYPE_GUESS), "Your guess", game.board)


def secret_form(game: VisibleGame) -> Form:
    return _code_form(Press.on(game, Action.TYPE_SECRET), "What was your code?", game.board)


def host_form(settings: Settings, replacing: int) -> Form:
    press = Press(Action.NEW, replacing, wish=settings.again())
    return _code_form(press, "Set the secret", settings.board)


def answer_form(game: VisibleGame) -> Form:
    return Form(
        Press.on(game, Action.TYPE_ANSWER),
        "Score my guess",
        "Black pegs, then white pegs",
        "Black: right color and place. White: right color, wrong place.",
        "1 2, or BWW, or 0 for no pegs",
    )


def challenge_form() -> Form:
    rules = "Same secret, private boards, fewer guesses wins."
    return Form(Press(Action.CHALLENGE), "Duel", "Your opponent", rules, "Pick", picks_member=True)


def _code_form(press: Press, title: str, board: Board) -> Form:
    label = f"{board.pegs} colors" + ("" if board.duplicates else ", all different")
    return Form(press, title, label, board.palette, f"{example(board)}, or names, or emoji")
