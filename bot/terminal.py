"""Solo and bot games in a terminal, one line at a time."""

import itertools
import re
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from .engine.refusals import Refusal
from .engine.settings import Wish
from .engine.text.languages import ENGLISH
from .engine.text.phrases import Palette
from .engine.text.themes import DEFAULT_THEME, themes
from .engine.view import View
from .render.answering import codes_left, stuck
from .render.board import settings_lines
from .render.grid import grid
from .render.modes import screens_of
from .render.notices import worded
from .render.voice import Voice
from .service import answering, boards, guessing, starting
from .service.caller import DM, Caller, SeenBoard
from .service.service import Call, Service


async def play(wish: Wish, lines: Iterable[str]) -> None:
    """Play one game, until it ends or the lines run out."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Service(Path(folder) / "play.db", rationed=False)) as service,
    ):
        calls = (Call(service, Caller(1, DM, 1, action)) for action in itertools.count(1))
        view = (await starting.start(next(calls), wish)).view
        say = Voice(ENGLISH, themes()[DEFAULT_THEME]).for_game(wish.digits)
        if not wish.digits:
            _print(f"Colors: {Palette(view.game.board.colors)}")
        _show(view, say)
        for line in filter(None, map(str.strip, lines)):
            try:
                view = await _act(next(calls), view, line)
            except Refusal as refusal:
                click.echo(_plain(worded(refusal, say)), err=True)
                continue
            _show(view, say)
            if view.game.ending:
                return
        _print("The input ended before the game did.")


async def _act(call: Call, view: View, line: str) -> View:
    game = view.game
    if line.lower() in ("quit", "reveal"):
        return await boards.give_up(call, SeenBoard(game.id, game.revision))
    if line.lower() == "undo" and game.settings.level:
        return await answering.undo(call, SeenBoard(game.id, game.revision))
    if game.awaits_answer:
        return await answering.answer(call, line)
    if game.awaits_secret:
        return await answering.tell_secret(call, line)
    return await guessing.guess(call, line)


def _show(view: View, say: Voice) -> None:
    game = view.game
    screens, asked = screens_of(game.mode), game.rows[-1].guess if game.awaits_answer else None
    _print("", *settings_lines(game, say), *grid(game, view.names, say, asked).lines)
    if game.ending:
        _print(*screens.result(view, say))
    elif game.awaits_answer:
        _print(codes_left(game, say), "Right place, then wrong place (like 1 2), undo or quit:")
    elif game.awaits_secret:
        _print(stuck(game, say), "Your code, undo or quit:")
    else:
        _print("Your guess, or quit:")


def _print(*lines: str) -> None:
    click.echo("\n".join(map(_plain, lines)))


def _plain(markdown: str) -> str:
    return re.sub(r"(?m)^-# |\*\*|`", "", markdown)
