"""The grid: the secret on top, then the active row, then the tries, the first at the bottom."""

from functools import lru_cache

from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Ending, Row, VisibleGame
from ..engine.phrases import Member, plural
from ..engine.scoring import Feedback, score
from ..engine.settings import UNLIMITED
from ..engine.themes import Theme
from .voice import Voice
from .words import small

VISIBLE_ROWS = 16
COVER = "🔒"
# Text, not emoji: it takes the color of the client's theme, and cannot pass for a peg.
HOLE = "◯"
ACTIVE = "👈"


def pegs(code: Code, theme: Theme) -> str:
    return "".join(theme.pegs[color] for color in code)


def marks(feedback: Feedback, theme: Theme) -> str:
    return theme.black * feedback.black + theme.white * feedback.white


def scored(feedback: Feedback, theme: Theme) -> str:
    return f"{marks(feedback, theme)} `{feedback.black}·{feedback.white}`".lstrip()


@lru_cache(maxsize=4096)  # a board is drawn again with each peg entered
def played_row(number: int, guess: Code, feedback: Feedback, theme: Theme) -> str:
    return f"`{number}` {pegs(guess, theme)} {scored(feedback, theme)}"


def legend(say: Voice) -> list[str]:
    return [
        small(say("{peg} right color, right place", peg=say.theme.black)),
        small(say("{peg} right color, wrong place", peg=say.theme.white)),
    ]


def wrong_rows(game: VisibleGame) -> dict[int, Feedback]:
    """The true pegs for each row that the player answered wrongly."""
    if game.ending is not Ending.WRONG_ANSWERS or game.secret is None:
        return {}
    return {
        number: truth
        for number, (guess, feedback) in enumerate(game.clues, 1)
        if (truth := score(game.secret, guess)) != feedback
    }


def window(game: VisibleGame, scroll: int) -> range:
    """The numbers of the rows in view, when `scroll` of the newest are out of it."""
    played = game.played
    top = max(played - max(scroll, 0), min(played, VISIBLE_ROWS))
    return range(top, max(top - VISIBLE_ROWS, 0), -1)


def grid(game: VisibleGame, say: Voice, draft: Draft | None, scroll: int = 0) -> list[str]:
    theme = say.theme
    shown = window(game, scroll)
    wrong = wrong_rows(game)
    lines = [_secret_row(game, say)]
    if not game.ending and not game.awaits_secret:
        lines.append(_active_row(game, theme, draft or Draft.empty(game.board.pegs)))
    if newer := game.played - shown.start:
        lines.append(
            small(say(plural("{count} newer row above", "{count} newer rows above", newer)))
        )
    for number in shown:
        lines.append(_row(game, number, game.rows[number - 1], say, wrong.get(number)))
    if older := shown.stop:
        lines.append(
            small(say(plural("{count} older row below", "{count} older rows below", older)))
        )
    return lines


def _secret_row(game: VisibleGame, say: Voice) -> str:
    row = f"`?` {say.pegs(game.secret) if game.secret else COVER * game.board.pegs}"
    if game.ending:
        return row
    if game.settings.tries == UNLIMITED:
        return row + " " + say("unlimited tries")
    return row + " " + say(plural("{count} try left", "{count} tries left", game.tries_left))


def _active_row(game: VisibleGame, theme: Theme, draft: Draft) -> str:
    if game.awaits_answer:
        row = f"{pegs(game.rows[-1].guess, theme)} {marks(draft.answer, theme)}".rstrip()
    else:
        row = "".join(HOLE if color is None else theme.pegs[color] for color in draft.slots)
    return f"`»` {row} {ACTIVE}"


def _row(game: VisibleGame, number: int, row: Row, say: Voice, truth: Feedback | None) -> str:
    theme = say.theme
    assert row.feedback is not None
    line = played_row(number, row.guess, row.feedback, theme)
    if truth is not None:
        return f"{line} ❌ {scored(truth, theme)}"
    return f"{line} {say.fact(Member(row.player))}" if game.mode.shared else line
