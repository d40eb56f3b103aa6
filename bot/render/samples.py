"""The screens that come closest to Discord's limits, which `mastermind doctor` posts."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.board import Board
from ..engine.code import Feedback
from ..engine.draft import Draft
from ..engine.game import Game, Proposal, Row
from ..engine.modes import BOT, HOST, SOLO, Mode
from ..engine.preferences import ServerSettings
from ..engine.settings import VOTES, Wish
from ..engine.text.phrases import Names
from ..engine.text.themes import themes
from ..engine.view import Pad, View
from .entering import pad_screen
from .modes import screens_of
from .screen import Screen
from .voice import Voice

ID = 2**63 - 1  # no id of Discord's is longer
LARGEST = Board(6, 10)
# As long as names get: one with markup to escape, and one in the widest letter.
NAMES = Names({ID: "Sample_Player_With-A-Long-Name*", ID - 1: "Sample " + "W" * 25})


def at_its_last_row(board: Board, mode: Mode, tries: int | None = 0) -> View:
    """A running game. `tries` is 0 for unlimited, or None for the usual number."""
    settings = Wish(mode, tries=tries, take_turns=mode.shared).settings(board)
    code = tuple((board.colors - 1 - slot) % board.colors for slot in range(board.pegs))
    rows = (Row(code, Feedback(0, board.pegs), ID, 10**6, True),) * (settings.last_row - 1)
    if mode.bot_guesses:
        rows += (replace(rows[0], feedback=None),)
    game = Game(settings, ID, code, rows, revision=10**6, hints=9 * mode.hints, id=ID, server=1)
    return View(game.visible(), 1, Draft.of(code), ServerSettings(), names=NAMES)


def voting() -> View:
    """A channel game with more proposals than its board shows, and a row that was held."""
    view = at_its_last_row(LARGEST, HOST)
    game = replace(view.game, settings=replace(view.game.settings, votes=VOTES[-1]))
    proposals = tuple(Proposal((9,) * 5 + (color,), (ID,) * 4) for color in range(10))
    return replace(view, game=game.visible(), proposals=proposals, held=True)


def samples(say: Voice) -> Iterator[tuple[str, Screen]]:
    """By name. Between them they have the most text and buttons, and each button's emoji."""
    solo, hosted = screens_of(SOLO), screens_of(HOST)
    yield "Classic board", solo.board(at_its_last_row(Board(), SOLO, None), say)
    for theme in themes().values():
        themed = replace(say, theme=theme)
        yield f"Largest board in {theme.name}", solo.board(at_its_last_row(LARGEST, SOLO), themed)
    yield "Answers", screens_of(BOT).board(at_its_last_row(LARGEST, BOT), say)
    yield "Proposals", hosted.board(voting(), say)
    yield "Held row", hosted.own_board(voting(), say, scroll=16)
    pad = Pad(Wish(HOST).settings(LARGEST), 10**13, ID, Draft.of((9,) * 6))
    yield "Pad for a secret", pad_screen(pad, say)
