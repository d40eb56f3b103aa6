"""What sets a puzzle's board apart, and its explanation."""

from collections.abc import Sequence

from ..engine.game import Ending, VisibleGame
from ..engine.phrases import phrase
from ..engine.puzzles import Difficulty, difficulty_of
from ..engine.reasons import Reason
from . import links
from .coaching import Coach, explain_button
from .reasons import last_that_fit, steps
from .rows import played_rows
from .screen import Button, Buttons, Press, Screen, Tone
from .voice import Voice
from .words import describe, dotted, small

# By a button's value.
DIFFICULTIES = (None, Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_NAMES = {
    Difficulty.EASY: phrase("Easy"),
    Difficulty.MEDIUM: phrase("Medium"),
    Difficulty.HARD: phrase("Hard"),
}


def heading(game: VisibleGame, say: Voice) -> list[str]:
    # Translators: of a puzzle that no longer counts, after a wrong answer or an explanation.
    aided = say("practice") if game.hinted and game.ending in (None, Ending.CRACKED) else ""
    title = dotted(f"**{say(game.mode.label)}**", say(_NAMES[difficulty_of(game.board)]), aided)
    return [title, small(describe(game.board, say))]


def result(game: VisibleGame, say: Voice) -> str:
    if game.ending is not Ending.CRACKED:
        return say("**Not solved.** The code is on top.")
    return say("🎉 **Solved!**") if game.hinted else say("🎉 **Solved, unaided!**")


def finished(game: VisibleGame, say: Voice) -> list[Buttons]:
    def another(label: str, difficulty: Difficulty, tone: Tone = Tone.PLAIN) -> Button:
        return Button(label, Press(Coach.PUZZLE, value=DIFFICULTIES.index(difficulty)), tone)

    same = difficulty_of(game.board)
    others = [another(say(name), other) for other, name in _NAMES.items() if other is not same]
    # Translators: a button that brings the next puzzle.
    following = another(say("Next"), same, Tone.MAIN)
    return [[following, explain_button(game, say), links.stats(say)], [*others, links.ways(say)]]


def explain_question(game: VisibleGame, say: Voice) -> Screen:
    price = say("An explanation ends your puzzle streak.")
    accept = Button(say("Explain it"), Press.on(game, Coach.EXPLAIN_STEP, 1), Tone.MAIN)
    return Screen([price], [[accept]])


def explanation(game: VisibleGame, reasons: Sequence[Reason], step: int, say: Voice) -> Screen:
    """It repeats the rows, since on a phone it pushes the board out of sight."""
    rows = played_rows(game.clues[: game.given], say)
    told = [f"\n{text}" for text in steps(game.board, reasons[:step], say, numbered=True)]
    if told:  # the newest, and what it leans on: more would push the rows out of sight
        needed = {len(told) - 1, len(told), *reasons[len(told) - 1].leans_on}
        told = [text for number, text in enumerate(told, 1) if number in needed]
    buttons = []
    if step < len(reasons):
        more = Press.on(game, Coach.EXPLAIN_STEP, step + 1)
        buttons.append(Button(say("Next step"), more, Tone.MAIN))
    if not game.ending:
        buttons.append(Button(say("Answer it"), Press.on(game, links.Go.RESUME)))
    return Screen([*rows, *last_that_fit(told, rows)], [buttons])
