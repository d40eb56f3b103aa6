"""A player enters their own secret, in private: to host a game, or when the bot asks for it."""

from collections.abc import Callable

from ..engine.board import Board
from ..engine.code import Code, from_letters, to_letters
from ..engine.draft import Draft
from ..engine.notation import parse_code
from ..engine.settings import Wish
from ..engine.view import Pad
from .desk import Desk
from .service import reads, writes


@writes
def tap(desk: Desk, pad: Pad, color: int) -> Pad:
    return _edit(desk, pad, lambda pegs: (*pegs, color)[: pad.board.pegs])


@writes
def take_back(desk: Desk, pad: Pad) -> Pad:
    return _edit(desk, pad, lambda pegs: pegs[:-1])


@reads
def entered(desk: Desk, pad: Pad) -> Code:
    pegs = _pegs(desk, pad)
    code = Draft((*pegs, *(None,) * (pad.board.pegs - len(pegs)))).code()
    pad.board.check(code)
    return code


@reads
def typed(desk: Desk, wish: Wish, text: str) -> Code:
    return parse_code(text, wish.settings(Board()).board, desk.language)


def _pegs(desk: Desk, pad: Pad) -> Code:
    return from_letters(desk.store.notes.get(pad.note, desk.seat.player) or "")


def _edit(desk: Desk, pad: Pad, change: Callable[[Code], Code]) -> Pad:
    pegs = change(_pegs(desk, pad))
    desk.store.notes.put(pad.note, desk.seat.player, to_letters(pegs), desk.now)
    return pad._replace(pegs=pegs)
