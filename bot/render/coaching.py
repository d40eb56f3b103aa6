"""Hints and reviews."""

from collections.abc import Sequence

from ..engine.game import VisibleGame
from ..engine.hints import STEPS, About, Deduction, Hint
from ..engine.phrases import Color, Listed, Pegs, plural
from ..engine.review import ROWS_PER_PAGE, RowReview
from ..engine.view import View
from .rows import Columns, played_row
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice
from .words import bar, dotted, small

LUCKY, UNLUCKY = 0.7, 0.3


class Coach(Action):
    ASK_TO_HINT = "hint?"
    HINT = "hint"
    MORE_HINT = "more"
    REVIEW = "review"
    REVIEW_PAGE = "review-page"


def hint_button(game: VisibleGame, say: Voice) -> Button:
    ranked = game.ladder.ranked and not game.hinted
    return Button(say("Hint"), Press.on(game, Coach.ASK_TO_HINT if ranked else Coach.HINT))


def review_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Review"), Press.on(game, Coach.REVIEW))


def hint_question(view: View, say: Voice) -> Screen:
    ask = Button(say("Give me a hint"), Press.on(view.game, Coach.MORE_HINT), Tone.MAIN)
    return Screen([say("A hint makes this game unranked, and ends a winning streak.")], [[ask]])


def hint_screen(view: View, hint: Hint, say: Voice) -> Screen:
    fit = plural(
        "💡 **{count} code** still fits the clues.",
        "💡 **{count} codes** still fit the clues.",
        hint.left,
    )
    lines = [say(fit)]
    if hint.deduction:
        lines.append(f"🔎 {in_words(hint.deduction, view.game.board.colors, say)}")
    elif hint.step > 1:
        lines.append(say("🔎 Nothing is certain yet: any color could be in any slot."))
    if hint.guess:
        lines.append(say("🎯 A strong guess: {guess}", guess=Pegs(hint.guess)))
    lines.append(small(say("A game with hints is unranked.")))
    if hint.step == STEPS:
        return Screen(lines)
    label = say("Tell me more") if hint.step == 1 else say("Show a strong guess")
    return Screen(lines, [[Button(label, Press.on(view.game, Coach.MORE_HINT))]])


def in_words(deduction: Deduction, colors: int, say: Voice) -> str:
    def named(which: Sequence[int], *, either: bool = True) -> Listed:
        return Listed(tuple(map(Color, which)), either)

    these, slot = deduction.colors, deduction.slot + 1
    bounds = {"least": deduction.least, "most": deduction.most}
    match deduction.about:
        case About.SLOT if len(these) <= colors / 2:
            return say("Slot {slot} is {colors}.", slot=slot, colors=named(these))
        case About.SLOT:
            others = [color for color in range(colors) if color not in these]
            return say("Slot {slot} is not {colors}.", slot=slot, colors=named(others))
        case _ if deduction.most == 0:
            return say("There is no {colors}.", colors=named(these))
        case About.COLOR if deduction.least == deduction.most:
            exactly = plural(
                "Exactly {count} peg is {color}.",
                "Exactly {count} pegs are {color}.",
                deduction.most,
            )
            return say(exactly, color=named(these))
        case About.COLOR:
            return say("From {least} to {most} pegs are {color}.", color=named(these), **bounds)
        case About.GROUP:
            group = named(these, either=False)
            return say("The code uses {least} to {most} of {colors}.", colors=group, **bounds)


def review_screen(view: View, rows: Sequence[RowReview], page: int, say: Voice) -> Screen:
    game = view.game
    title = plural("**Review** · {count} guess", "**Review** · {count} guesses", game.played)
    lines = [dotted(say(title), say("par {par}", par=game.par) if game.par else "")]
    for row in rows:
        lines += _row(row, say)
    cut_short = not rows or not rows[-1].after
    if cut_short:
        lines.append(say("No code fits the answers from here on."))
    note = say("Choice is what a guess promised, next to my pick. Luck plays no part in it.")
    turns = []
    if page:
        turns.append(Button(say("Earlier"), Press.on(game, Coach.REVIEW_PAGE, page - 1)))
    if not cut_short and (page + 1) * ROWS_PER_PAGE < game.played:
        turns.append(Button(say("Later"), Press.on(game, Coach.REVIEW_PAGE, page + 1)))
    return Screen([*lines, "", small(note)], [turns])


def _row(row: RowReview, say: Voice) -> list[str]:
    same = row.pick == row.clue.guess
    pick = say("my pick too") if same else say("my pick {guess}", guess=Pegs(row.pick))
    left = plural("{before} → {count} code", "{before} → {count} codes", row.after)
    choice = say("choice {percent}%", percent=round(100 * row.choice))
    notes = [
        dotted(f"{bar(row.choice)} {choice}", _luck(row.luck, say)),
        dotted(say(left, before=row.before), pick),
    ]
    if row.contradicts:
        notes.append(say("Couldn't be the secret, given row {row}.", row=row.contradicts))
    return [
        "",
        played_row(row.number, *row.clue, Columns.of(len(row.pick), row.number, say), say),
        *map(small, notes),
    ]


def _luck(luck: float | None, say: Voice) -> str:
    if luck is None or UNLUCKY <= luck <= LUCKY:
        return ""
    return say("lucky") if luck > LUCKY else say("unlucky")
