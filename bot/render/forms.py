"""The forms in which a player types."""

from ..engine.board import Board
from ..engine.game import VisibleGame
from ..engine.notation import example
from ..engine.phrases import Palette
from ..engine.settings import Settings
from .controls import Answer, Enter
from .links import Go
from .screen import Form, Press
from .voice import Voice


def guess_form(game: VisibleGame, say: Voice) -> Form:
    return _code_form(Press.on(game, Enter.TYPE), say("Your guess"), game.board, say)


def secret_form(game: VisibleGame, say: Voice) -> Form:
    press = Press.on(game, Answer.TYPE_SECRET)
    return _code_form(press, say("What was your code?"), game.board, say)


def host_form(settings: Settings, replacing: int, say: Voice) -> Form:
    press = Press(Go.NEW, replacing, wish=settings.again())
    return _code_form(press, say("Set the secret"), settings.board, say)


def answer_form(game: VisibleGame, say: Voice) -> Form:
    return Form(
        Press.on(game, Answer.TYPE),
        say("Score my guess"),
        say("Black pegs, then white pegs"),
        say("Black: right color and place. White: right color, wrong place."),
        say("1 2, or BWW, or 0 for no pegs"),
    )


def _code_form(press: Press, title: str, board: Board, say: Voice) -> Form:
    if board.duplicates:
        label = say("{pegs} colors", pegs=board.pegs)
    else:
        label = say("{pegs} colors, all different", pegs=board.pegs)
    placeholder = say("{example}, or names, or emoji", example=example(board))
    return Form(press, title, label, say.fact(Palette(board.colors)), placeholder)
