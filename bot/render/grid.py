"""The grid: the secret on top, then the active row, then the tries, the first at the bottom."""

from typing import NamedTuple

from ..engine.code import Feedback, score
from ..engine.draft import Slots
from ..engine.game import Ending, VisibleGame
from ..engine.settings import TRIES, UNLIMITED
from ..engine.text.phrases import Names, plural
from .rows import Columns, active_row, legend, played_row, scored, secret_row, signed
from .screen import MOST_TEXT, length
from .voice import Voice, small
from .widths import EMOJI, ROOM, SPACE, span, width

MOST_ROWS = TRIES[-1]
_SCROLL_NOTES = 120  # characters kept free for "3 older rows below" and the like


class Grid(NamedTuple):
    lines: list[str]
    newer: int  # rows out of view above
    shown: int
    older: int


def grid(
    game: VisibleGame,
    names: Names,
    say: Voice,
    active: Slots | None,
    scroll: int = 0,
    room: int = MOST_TEXT,
    *,
    with_tries: bool = True,
    most_rows: int = MOST_ROWS,
) -> Grid:
    """As many rows as fit in `room` characters, with `scroll` of the newest out of view."""
    played = game.played
    columns = Columns.of(game.board.pegs, played, say, named=game.mode.shared)
    top = _secret(game, columns, say, with_tries)
    if active:
        top.append(active_row(active, columns, say))
    bottom = legend(columns, say) if game.rows else []
    room -= length(top) + length(bottom) + _SCROLL_NOTES

    newer, wrong, rows = max(min(scroll, played - 1), 0), wrong_rows(game), list[str]()
    for number in range(played - newer, max(played - newer - most_rows, 0), -1):
        row = _row(game, number, names, columns, say)
        if number in wrong:
            truth = scored(wrong[number], say)
            row += "\n" + small(say("❌ Row {row} should be {pegs}", row=number, pegs=truth))
        room -= length([row])
        if room < 0:
            break
        rows.append(row)

    older = played - newer - len(rows)
    if newer:
        top.append(small(say(plural("{count} newer row above", "{count} newer rows above", newer))))
    if older:
        below = plural("{count} older row below", "{count} older rows below", older)
        bottom.insert(0, small(say(below)))
    return Grid([*top, *rows, *bottom], newer, len(rows), older)


def wrong_rows(game: VisibleGame) -> dict[int, Feedback]:
    """The true pegs for each row that the player answered wrongly."""
    if game.ending is not Ending.WRONG_ANSWERS or game.secret is None:
        return {}
    return {
        number: truth
        for number, (guess, feedback) in enumerate(game.clues, 1)
        if (truth := score(game.secret, guess)) != feedback
    }


def _secret(game: VisibleGame, columns: Columns, say: Voice, with_tries: bool) -> list[str]:
    row = secret_row(game.secret, game.board.pegs, columns, say)
    if game.ending:
        return [row] if game.secret else []
    if not with_tries:
        return [row]
    if game.settings.tries == UNLIMITED:
        tries = say("no limit")
    else:
        tries = say(plural("{count} try left", "{count} tries left", game.tries_left))
    beside = ROOM - span(columns.digits) - game.board.pegs * EMOJI - 2 * SPACE
    fits = width(tries) <= beside and not say.theme.spoken  # there the row is a sentence
    return [f"{row} {tries}"] if fits else [tries, row]


def _row(game: VisibleGame, number: int, names: Names, columns: Columns, say: Voice) -> str:
    row = game.rows[number - 1]
    assert row.feedback is not None
    line = played_row(number, row.guess, row.feedback, columns, say)
    return signed(line, names[row.player], columns, say) if game.mode.shared else line
