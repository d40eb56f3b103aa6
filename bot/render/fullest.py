"""Made-up games that fill a screen as far as play can, for the samples."""

from collections import Counter
from dataclasses import replace

from ..engine.board import Board
from ..engine.contest import Contest, Entrant, Stage
from ..engine.draft import Draft
from ..engine.game import Ending, Game, Row
from ..engine.modes import Mode, Sequel
from ..engine.phrases import Names
from ..engine.scoring import Feedback
from ..engine.settings import Wish
from ..engine.standings import Tally
from ..engine.view import View
from .voice import Voice

ID = 2**63 - 1  # no id of Discord's is longer
LARGEST = Board(6, 10)
# As long as names get: one with markup to escape, and one in the widest letter.
NAMES = Names({ID: "Sample_Player_With-A-Long-Name*", ID - 1: "Sample " + "W" * 25})


def contest(board: Board, mode: Mode, stage: Stage) -> Contest:
    return Contest(mode, board, (Entrant(ID, 1), Entrant(ID - 1, 2)), 1, 2e9, stage, ID)


def view(
    board: Board,
    mode: Mode,
    say: Voice,
    tries: int | None = 0,
    ending: Ending | None = None,
    names: Names = NAMES,
) -> View:
    """At its last row. No tries means unlimited, and None the board's usual number."""
    wish = Wish(mode, board.pegs, board.colors, board.duplicates, tries, take_turns=mode.shared)
    settings = wish.settings(board)
    code = tuple((board.colors - 1 - slot) % board.colors for slot in range(board.pegs))
    # Every peg is drawn, and for the audit every answer is wrong.
    rows = (Row(code, Feedback(0, board.pegs), ID, 10**6, True),) * (settings.last_row - 1)
    if ending:
        rows += rows[:1]
    elif mode.bot_guesses:
        rows += (replace(rows[0], feedback=None),)
    game = Game(settings, ID, code, rows, ending, 10**6, 9, mode.hints, id=ID, server=1)
    within, streak = None, 0
    if mode.sequel is Sequel.CONTEST:
        game = replace(game, duel=ID)
        within = contest(board, mode, Stage.WON if ending else Stage.PLAYING)
    if mode.one_answer:
        game = replace(game, given=game.played)
    if mode.sequel is Sequel.SHARE:
        game, streak = replace(game, day=20_817), 1000
    draft = replace(Draft.of(code), answer=Feedback(1, board.pegs - 1))
    return View(game.visible(), 1, draft, say.theme, say.theme, streak, within, names, True)


def finished(board: Board, mode: Mode, say: Voice) -> View:
    return view(board, mode, say, 0, Ending.WRONG_ANSWERS if mode.bot_guesses else Ending.CRACKED)


def tally() -> Tally:
    return Tally(999, 999, 0, 1e5, 10**6, 999, 999, True, lengths=Counter(range(1, 201)))
