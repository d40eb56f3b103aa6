"""What sets a puzzle's board apart, and its explanation."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.coach.puzzles import Difficulty, difficulty_of
from ..engine.coach.solving import Link
from ..engine.game import Ending, VisibleGame
from ..engine.text.phrases import Phrase, phrase
from ..engine.view import View
from . import links
from .board import Screens
from .links import Coach
from .screen import Button, Buttons, Press, Screen, Tone
from .steps import step_screen
from .voice import Voice, describe, dotted, small

# Posted buttons hold an index into this, so it only grows at the end.
_DIFFICULTIES = (None, Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_NAMES = {
    Difficulty.EASY: phrase("Easy"),
    Difficulty.MEDIUM: phrase("Medium"),
    Difficulty.HARD: phrase("Hard"),
}


class PuzzlePress(NamedTuple):
    """A press that opens a puzzle."""

    difficulty: Difficulty | None  # None for the same as before
    leaving: int = 0  # a puzzle that the player agrees to give up for it

    def encode(self) -> Press:
        return Press(Coach.PUZZLE, self.leaving, value=_DIFFICULTIES.index(self.difficulty))

    @classmethod
    def decode(cls, press: Press) -> "PuzzlePress":
        return cls(_DIFFICULTIES[press.value], press.target)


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
        return [Button(say("Explain"), Press.on(view.game, Coach.EXPLAIN))]

    def give_up_warning(self, game: VisibleGame) -> Phrase:
        if game.hinted:
            return super().give_up_warning(game)
        return phrase("**Give up this puzzle?** It counts as not solved.")

    def outcome(self, view: View) -> list[Phrase]:
        if view.game.ending is not Ending.CRACKED:
            return [phrase("**Not solved.**")]
        return [phrase("🎉 **Solved!**") if view.game.hinted else phrase("🎉 **Solved, unaided!**")]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        def another(label: str, difficulty: Difficulty, tone: Tone = Tone.PLAIN) -> Button:
            return Button(label, PuzzlePress(difficulty).encode(), tone)

        same = difficulty_of(view.game.board)
        others = [another(say(name), other) for other, name in _NAMES.items() if other is not same]
        # Translators: a button that brings the next puzzle.
        following = another(say("Next"), same, Tone.MAIN)
        return [
            [following, *self.shortcuts(view, say), links.stats(say)],
            [*others, links.ways(say, private=True)],
        ]


def explain_question(game: VisibleGame, streak: int, say: Voice) -> Screen:
    price = say("With an explanation, this puzzle does not count as solved unaided.")
    ends = [say("That ends your streak of {streak}.", streak=streak)] if streak else []
    accept = Button(say("Explain it"), Press.on(game, Coach.EXPLAIN_STEP, 1), Tone.MAIN)
    return Screen([price, *ends], [[accept, links.decline(say)]])


def switch_question(game: VisibleGame, wanted: Difficulty, say: Voice) -> Screen:
    warning = say("You have a puzzle open. If you leave it for another, it counts as not solved.")
    resume = Button(say("Resume it"), Press.on(game, links.Go.RESUME), Tone.MAIN)
    leave = PuzzlePress(wanted, leaving=game.id).encode()
    return Screen([warning], [[resume, Button(say("Leave it"), leave, Tone.BAD)]])


def explanation(game: VisibleGame, steps: Sequence[Link], number: int, say: Voice) -> Screen:
    page = step_screen(game, steps, number, Coach.EXPLAIN_STEP, say)
    answer = [] if game.ending else [Button(say("Answer it"), Press.on(game, links.Go.RESUME))]
    return Screen(page.lines, [[*page.buttons[0], *answer]])
