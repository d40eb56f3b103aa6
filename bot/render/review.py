"""A review, and what sets a retry's board apart."""

from ..engine.coach.review import SLIGHT, GameReview, RowReview
from ..engine.game import VisibleGame
from ..engine.text.phrases import Pegs, plural
from ..engine.view import View
from . import links
from .board import Screens
from .links import Coach
from .rows import Columns, played_row, scored
from .screen import MOST_TEXT, Button, Buttons, Press, Screen, Tone, length
from .voice import Voice, dotted, small
from .widths import EMOJI, ROOM

ROWS_PER_PAGE = 8
LUCKY, UNLUCKY = 0.7, 0.3
ESTIMATE = "≈"
SHORT_CODE = 4  # pegs that fit on a phone beside a cost
_GAP = "\u2003"  # between two codes: Discord would shrink a run of spaces


def review_screen(game: VisibleGame, review: GameReview, page: int, say: Voice) -> Screen:
    above, below = _summary(game, review, say), _notes(review, say)
    pages = _pages(_rows(game, review, say), MOST_TEXT - length(above) - length(below))
    page = min(page, len(pages) - 1)
    turns, retry = [], []
    if page:
        turns.append(Button(say("Earlier"), Press.on(game, Coach.REVIEW_PAGE, page - 1)))
    if page + 1 < len(pages):
        turns.append(Button(say("Later"), Press.on(game, Coach.REVIEW_PAGE, page + 1)))
    if review.costliest:
        retry.append(Button(say("Retry from here"), Press.on(game, Coach.RETRY), Tone.MAIN))
    shown = [line for row in pages[page] for line in row.split("\n")]
    return Screen([*above, *shown, *below], [turns, retry])


class RetryScreens(Screens):
    def heading(self, view: View, say: Voice) -> list[str]:
        about = say("**A new secret** that fits the same rows. Unranked.")
        return [*super().heading(view, say), about]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        return [[links.new_game(say), *links.review(view.game, say)], [links.ways(say)]]


def _summary(game: VisibleGame, review: GameReview, say: Voice) -> list[str]:
    title = plural("**Review** · {count} guess", "**Review** · {count} guesses", game.played)
    lines = [dotted(say(title), say("par {par}", par=game.par) if game.par else "")]
    if review.cost is not None:
        # The sum of what the rows show, so that a reader's own sum agrees.
        total = sum(round(row.cost or 0, 2) for row in review.rows)
        cost = _marked(float(total), say, exact=review.exact)
        # Translators: the cost always has two decimals, as in 0.59.
        lines.append(say("Total cost: **{cost}** guesses", cost=cost))
    return lines


def _notes(review: GameReview, say: Voice) -> list[str]:
    notes = []
    if review.cost is not None:
        notes.append(say("Cost: extra guesses on average, against best play. Luck is left out."))
    if not all(row.exact for row in review.rows):
        notes.append(say("{mark} marks an estimate.", mark=ESTIMATE))
    lines = ["", *map(small, notes)]
    if review.costliest:
        lines.append(say("🔁 The costliest choice was row {row}.", row=review.costliest.number))
    return lines


def _pages(rows: list[str], room: int) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for row in rows:
        if len(pages[-1]) == ROWS_PER_PAGE or length([*pages[-1], row]) > room:
            pages.append([])
        pages[-1].append(row)
    return pages


def _rows(game: VisibleGame, review: GameReview, say: Voice) -> list[str]:
    columns, misled, made = Columns.of(game.board.pegs, game.played, say), False, []
    for row in review.rows:
        notes = [_price(row, say)]
        if row.pick != row.clue.guess and row.choice <= 1 - SLIGHT:
            notes.append(say("better: {guess}", guess=Pegs(row.pick)))
        if not row.chance and game.board.pegs <= SHORT_CODE:
            notes = [dotted(*notes)]
        if row.contradicts and not misled:
            notes.append(say("Couldn't be the secret, given row {row}.", row=row.contradicts))
        if row.right_answer:
            misled, truth = True, scored(row.right_answer, say)
            notes.append(say("❌ Row {row} should be {pegs}", row=row.number, pegs=truth))
        elif not misled and (row.before, row.after) != (1, 1):
            notes += _left(row, say)
        played = played_row(row.number, *row.clue, columns, say)
        made.append("\n".join(["", played, *map(small, notes)]))
    if review.rows[-1].number < game.played:
        made[-1] += "\n\n" + say("No code fits all the answers so far, so the review ends here.")
    return made


def _price(row: RowReview, say: Voice) -> str:
    if row.chance is None:
        return say("cost **{cost}**", cost=_marked(float(row.cost or 0), say, exact=row.exact))
    played, best = (_marked(_percent(share), say, exact=row.exact) for share in row.chance)
    if row.choice > 1 - SLIGHT:
        return say("chance to win **{percent}%**", percent=played)
    return say("chance to win **{percent}%**, at best {best}%", percent=played, best=best)


def _left(row: RowReview, say: Voice) -> list[str]:
    count = say(
        plural("{before} → {count} code left", "{before} → {count} codes left", row.after),
        before=row.before,
    )
    codes = [say.pegs(code) for code in row.left] if row.after < row.before else []
    # Whole codes to a line: a line would otherwise break between any two pegs.
    across = 1 if say.theme.spoken else ROOM // (len(row.pick) * EMOJI + EMOJI // 2)
    listed = (_GAP.join(codes[at : at + across]) for at in range(0, len(codes), across))
    return [dotted(count, _luck(row.luck, say)), *listed]


def _marked(number: float, say: Voice, *, exact: bool) -> str:
    return say.fact(number) if exact else ESTIMATE + say.fact(number)


def _percent(share: float) -> float:
    """Whole, unless rounding would hide a small chance or a small risk."""
    return round(100 * share) if 0.1 <= share <= 0.99 or share in (0, 1) else 100 * share


def _luck(luck: float | None, say: Voice) -> str:
    if luck is None or UNLUCKY <= luck <= LUCKY:
        return ""
    return say("lucky") if luck > LUCKY else say("unlucky")
