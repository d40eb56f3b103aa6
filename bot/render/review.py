"""A review, and what sets a retry's board apart."""

from ..engine.coach.review import (
    FULL_POINTS,
    HINT_PRICE,
    LEAST_POINTS,
    WASTED_GUESS,
    GameReview,
    RowReview,
)
from ..engine.code import first_broken
from ..engine.game import VisibleGame
from ..engine.text.phrases import Pegs, Phrase, phrase, plural
from ..engine.view import View
from . import links
from .board import Screens
from .links import Coach
from .rows import Columns, played_row, scored
from .screen import MOST_TEXT, Button, Buttons, Press, Screen, Tone, length
from .standings import points
from .voice import Voice, dotted, small
from .widths import EMOJI, ROOM

ROWS_PER_PAGE = 8
GOOD_PROBE = 2  # the most points that a good test loses
ESTIMATE = "≈"
_GAP = "\u2003"  # between two codes: Discord would shrink a run of spaces


def review_screen(
    game: VisibleGame, review: GameReview, page: int, say: Voice, *, may_retry: bool = True
) -> Screen:
    above, below = _summary(game, review, say), _notes(review, say)
    pages = _pages(_rows(game, review, say), MOST_TEXT - length(above) - length(below))
    page = min(page, len(pages) - 1)
    turns, retry = [], []
    if page:
        turns.append(Button(say("Earlier"), Press.on(game, Coach.REVIEW_PAGE, page - 1)))
    if page + 1 < len(pages):
        turns.append(Button(say("Later"), Press.on(game, Coach.REVIEW_PAGE, page + 1)))
    if may_retry and (worst := review.to_retry):
        label = say("Retry from row {row}", row=worst.number)
        retry.append(Button(label, Press.on(game, Coach.RETRY), Tone.MAIN))
    shown = [line for row in pages[page] for line in row.split("\n")]
    return Screen([*above, *shown, *below], [turns, retry])


class RetryScreens(Screens):
    def heading(self, view: View, say: Voice) -> list[str]:
        about = say("The secret is drawn again, from the codes that fit these rows.")
        return [*super().heading(view, say), small(about)]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        first = [links.new_game(say, private=True), *links.review(view.game, say)]
        return [first, [links.ways(say, private=True)]]


def _summary(game: VisibleGame, review: GameReview, say: Voice) -> list[str]:
    title = plural("**Review** · {count} guess", "**Review** · {count} guesses", game.played)
    # A game that has no points, or was scored in another way, gets no total.
    if game.points != review.points(game.hints):
        return [say(title)]
    lines = [
        say(title),
        say("**{points}** of {most}", points=points(game.points), most=FULL_POINTS),
    ]
    if game.hints:
        hints = plural("{count} hint", "{count} hints", game.hints)
        lines.append(small(dotted(say(_lost(HINT_PRICE * game.hints)), say(hints))))
    if game.points == LEAST_POINTS:
        lines.append(
            small(say("A cracked game keeps at least {points} points.", points=LEAST_POINTS))
        )
    return lines


def _notes(review: GameReview, say: Voice) -> list[str]:
    if not review.loss:
        return []
    notes = [say("Wasting a whole guess loses {points} points.", points=WASTED_GUESS)]
    if not all(row.exact for row in review.rows if row.loss):
        notes.append(say("{mark} marks an estimate.", mark=ESTIMATE))
    return ["", *map(small, notes)]


def _lost(count: int) -> Phrase:
    return plural("**−{count} point**", "**−{count} points**", count)


def _pages(rows: list[str], room: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for row in rows:
        if len(pages[-1]) == ROWS_PER_PAGE or length([*pages[-1], row]) > room:
            pages.append([])
        pages[-1].append(row)
    return pages


def _rows(game: VisibleGame, review: GameReview, say: Voice) -> list[str]:
    columns, misled = Columns.of(game.board.pegs, game.played, say), False
    given = enumerate(game.clues[: game.given], 1)
    made = ["\n" + played_row(number, *clue, columns, say) for number, clue in given]
    for row in review.rows:
        notes = [_won(row, say)] if row.won else _choice(game, row, say, misled=misled)
        if row.right_answer:
            misled, truth = True, scored(row.right_answer, say)
            notes.append(say("❌ Row {row} should be {pegs}", row=row.number, pegs=truth))
        elif not (misled or row.won) and (row.before, row.after) != (1, 1):
            notes += _codes_left(row, say)
        played = played_row(row.number, *row.clue, columns, say)
        made.append("\n".join(["", played, *map(small, notes)]))
    if review.rows[-1].number < game.played:
        made[-1] += "\n\n" + say("No code fits all the answers so far, so the review ends here.")
    return made


def _won(row: RowReview, say: Voice) -> str:
    if row.before == 1:
        return say("🎉 Cracked: it was the only code left.")
    return say("🎉 Cracked, with 1 chance in {codes}.", codes=row.before)


def _choice(game: VisibleGame, row: RowReview, say: Voice, *, misled: bool) -> list[str]:
    notes = []
    if row.contradicts and not misled:
        if row.loss <= GOOD_PROBE:
            why = phrase("A good test, though row {row} had ruled it out as the secret.")
        else:
            why = phrase("Row {row} had ruled this guess out.")
        notes.append(say(why, row=row.contradicts))
    better = phrase("{guess} was better.")
    if first_broken(game.clues[: row.number - 1], row.pick):
        better = phrase("{guess} was better: it can't be the secret, but tells more.")
    if row.chance:
        played, best = (_marked(_percent(share), say, exact=row.exact) for share in row.chance)
        notes.append(say("Chance to win with it: **{percent}%**", percent=played))
        better = phrase("{guess} had {best}%.", best=best)
    if row.loss:
        lost = _marked(_lost(row.loss), say, exact=row.exact)
        notes.append(dotted(lost, say(better, guess=Pegs(row.pick))))
    best_play = row.exact and row.choice == 1
    return notes or [say("✓ A best choice.") if best_play else say("✓ A good choice.")]


def _codes_left(row: RowReview, say: Voice) -> list[str]:
    count = say(
        plural(
            "Row {row} left {count} code of {before}",
            "Row {row} left {count} codes of {before}",
            row.after,
        ),
        row=row.number,
        before=row.before,
    )
    codes = [say.pegs(code) for code in row.left] if row.after < row.before else []
    # Whole codes to a line: a line would otherwise break between any two pegs.
    across = 1 if say.theme.spoken else ROOM // (len(row.pick) * EMOJI + EMOJI // 2)
    listed = (_GAP.join(codes[at : at + across]) for at in range(0, len(codes), across))
    return [count, *[say("Still possible:")] * bool(codes), *listed]


def _marked(number: float | Phrase, say: Voice, *, exact: bool) -> str:
    return say.fact(number) if exact else ESTIMATE + say.fact(number)


def _percent(share: float) -> float:
    """A share as a percentage: whole, unless that would hide a small chance or a small risk."""
    return round(100 * share) if 0.1 <= share <= 0.99 or share in (0, 1) else 100 * share
