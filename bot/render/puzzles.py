"""What sets a puzzle's board apart, and its explanation."""

from collections.abc import Sequence

from ..engine.coach.puzzles import Difficulty, difficulty_of
from ..engine.coach.reasons import Reason
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Phrase, phrase
from ..engine.view import View
from . import links
from .board import Screens
from .hints import last_that_fit, steps
from .links import Coach
from .rows import played_rows
from .screen import Button, Buttons, Press, Screen, Tone
from .voice import Voice, describe, dotted, small

# By a button's value.
DIFFICULTIES = (None, Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_NAMES = {
    Difficulty.EASY: phrase("Easy"),
    Difficulty.MEDIUM: phrase("Medium"),
    Difficulty.HARD: phrase("Hard"),
}


class PuzzleScreens(Screens):
    shows_tries = False

    def heading(self, view: View, say: Voice) -> list[str]:
        game = view.game
        # Translators: of a puzzle that no longer counts, after a wrong answer or an explanation.
        aided = say("practice") if game.hinted and game.ending in (None, Ending.CRACKED) else ""
        title = dotted(f"**{say(game.mode.label)}**", say(_NAMES[difficulty_of(game.board)]), aided)
        return [title, small(describe(game.board, say))]

    def invitation(self, game: VisibleGame) -> Phrase:
        return (
            super().invitation(game) if game.hinted else phrase("One code fits. Get it first try.")
        )

    def shortcuts(self, view: View, say: Voice) -> Buttons:
        # Translators: one of four buttons in a row on a phone, so about 7 letters at most.
        return [Button(say("Explain"), Press.on(view.game, Coach.EXPLAIN))]

    def give_up_warning(self, game: VisibleGame) -> Phrase:
        if game.hinted:
            return super().give_up_warning(game)
        return phrase("**Give up this puzzle?** That ends your puzzle streak.")

    def outcome(self, view: View) -> list[Phrase]:
        if view.game.ending is not Ending.CRACKED:
            return [phrase("**Not solved.** The code is on top.")]
        return [phrase("🎉 **Solved!**") if view.game.hinted else phrase("🎉 **Solved, unaided!**")]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        def another(label: str, difficulty: Difficulty, tone: Tone = Tone.PLAIN) -> Button:
            return Button(label, Press(Coach.PUZZLE, value=DIFFICULTIES.index(difficulty)), tone)

        same = difficulty_of(view.game.board)
        others = [another(say(name), other) for other, name in _NAMES.items() if other is not same]
        # Translators: a button that brings the next puzzle.
        following = another(say("Next"), same, Tone.MAIN)
        return [
            [following, *self.shortcuts(view, say), links.stats(say)],
            [*others, links.ways(say)],
        ]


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
