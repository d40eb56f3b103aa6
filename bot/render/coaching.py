"""Hints and reviews."""

from collections.abc import Sequence

from ..engine.code import NAMES
from ..engine.hints import STEPS, About, Deduction, Hint
from ..engine.review import ROWS_PER_PAGE, RowReview
from ..engine.themes import Theme
from ..engine.view import View
from .rows import pegs, played_row
from .screen import Action, Button, Press, Screen, Tone
from .words import bar, count, listed

LUCKY, UNLUCKY = 0.7, 0.3


def hint_question(view: View) -> Screen:
    ask = Button("Give me a hint", Press.on(view.game, Action.MORE_HINT), Tone.MAIN)
    return Screen(["A hint makes this game unranked, and ends a winning streak."], [[ask]])


def hint_screen(view: View, hint: Hint) -> Screen:
    fit = "fits" if hint.left == 1 else "fit"
    lines = [f"💡 **{count(hint.left, 'code')}** still {fit} the clues."]
    if hint.deduction:
        lines.append(f"🔎 {in_words(hint.deduction, view.game.board.colors, view.theme)}")
    elif hint.step > 1:
        lines.append("🔎 Nothing is certain yet: any color could be in any slot.")
    if hint.guess:
        lines.append(f"🎯 A strong guess: {pegs(hint.guess, view.theme)}")
    lines.append("-# A game with hints is unranked.")
    if hint.step == STEPS:
        return Screen(lines)
    label = "Tell me more" if hint.step == 1 else "Show a strong guess"
    return Screen(lines, [[Button(label, Press.on(view.game, Action.MORE_HINT))]])


def in_words(deduction: Deduction, colors: int, theme: Theme) -> str:
    def named(color: int) -> str:
        return f"{theme.pegs[color]} {NAMES[color]}"

    least, most = deduction.least, deduction.most
    names = [named(color) for color in deduction.colors]
    match deduction.about:
        case About.SLOT if len(names) <= colors / 2:
            return f"Slot {deduction.slot + 1} is {listed(names, 'or')}."
        case About.SLOT:
            others = [named(color) for color in range(colors) if color not in deduction.colors]
            return f"Slot {deduction.slot + 1} is not {listed(others, 'or')}."
        case _ if most == 0:
            return f"There is no {listed(names, 'or')}."
        case About.COLOR:
            pegs_are = "peg is" if most == 1 else "pegs are"
            return f"{_amount(least, most).capitalize()} {pegs_are} {names[0]}."
        case About.GROUP:
            return f"The code uses {_amount(least, most)} of {listed(names, 'and')}."


def _amount(least: int, most: int) -> str:
    if least == most:
        return f"exactly {most}"
    return f"{least} to {most}" if least else f"at most {most}"


def review_screen(view: View, rows: Sequence[RowReview], page: int) -> Screen:
    game = view.game
    par = f" · par {game.par}" if game.par else ""
    lines = [f"**Review** · {count(game.played, 'guess', 'guesses')}{par}"]
    for row in rows:
        lines += _row(row, view.theme)
    cut_short = not rows or not rows[-1].after
    if cut_short:
        lines.append("No code fits the answers from here on.")
    lines += ["", "-# Choice is what a guess promised, next to my pick. Luck plays no part in it."]
    turns = []
    if page:
        turns.append(Button("Earlier", Press.on(game, Action.REVIEW_PAGE, page - 1)))
    if not cut_short and (page + 1) * ROWS_PER_PAGE < game.played:
        turns.append(Button("Later", Press.on(game, Action.REVIEW_PAGE, page + 1)))
    return Screen(lines, [turns])


def _row(row: RowReview, theme: Theme) -> list[str]:
    pick = "my pick too" if row.pick == row.clue.guess else f"my pick {pegs(row.pick, theme)}"
    left = f"{row.before:,} → {count(row.after, 'code')}"
    lines = ["", played_row(row.number, *row.clue, theme)]
    lines += [
        f"-# {bar(row.choice)} choice {row.choice:.0%}{_luck(row.luck)}",
        f"-# {left} · {pick}",
    ]
    if row.contradicts:
        lines.append(f"-# Couldn't be the secret, given row {row.contradicts}.")
    return lines


def _luck(luck: float | None) -> str:
    if luck is None or UNLUCKY <= luck <= LUCKY:
        return ""
    return " · lucky" if luck > LUCKY else " · unlucky"
