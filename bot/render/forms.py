"""The forms in which a player types."""

import textwrap

from ..engine.board import Board
from ..engine.game import VisibleGame
from ..engine.notation import example
from ..engine.phrases import Palette
from ..engine.view import Pad
from .links import Go
from .screen import Action, Form, Press
from .voice import Voice

LONGEST_HELP = 100


class Type(Action):
    GUESS = "guess"
    ANSWER = "feedback"
    SECRET = "secret"


def guess_form(game: VisibleGame, say: Voice, row: int = 0) -> Form:
    """`row` is the one that was next on the board that opened it."""
    return _code_form(Press.on(game, Type.GUESS, row), say("Your guess"), game.board, say)


def secret_form(pad: Pad, say: Voice) -> Form:
    if pad.settings.mode.hosted:
        press = Press(Go.NEW, pad.game, wish=pad.settings.again())
    else:
        press = Press(Type.SECRET, pad.game)
    return _code_form(press, say("Your secret"), pad.board, say)


def answer_form(game: VisibleGame, say: Voice) -> Form:
    return Form(
        Press.on(game, Type.ANSWER),
        say("Score my guess"),
        say("Right place, then wrong place"),
        say("How many colors are in the right place, and how many more in the wrong place."),
        say("1 2, or 0 for no pegs"),
    )


def _code_form(press: Press, title: str, board: Board, say: Voice) -> Form:
    if board.duplicates:
        label = say("{pegs} colors", pegs=board.pegs)
    else:
        label = say("{pegs} colors, all different", pegs=board.pegs)
    palette = textwrap.shorten(say.fact(Palette(board.colors)), LONGEST_HELP, placeholder="…")
    placeholder = say("{example}, or names, or emoji", example=example(board))
    return Form(press, title, label, palette, placeholder)
