"""The first lesson. Its buttons hold all its state."""

from typing import NamedTuple

from ..engine.coach.known import peg, statements
from ..engine.coach.lesson import BOARD, CLUES, SECRET, STEPS
from ..engine.modes import GUIDED
from ..engine.settings import Wish
from . import links
from .entering import palette
from .links import Coach
from .rows import Columns, active_row, legend, played_rows, secret_row
from .screen import Button, Press, Screen, Tone
from .voice import Voice, dotted


class LessonPress(NamedTuple):
    """A press that shows a step of the lesson."""

    step: int
    mistake: int | None = None  # a color that was tapped wrongly
    private: bool = False  # the games that it leads to are

    def encode(self) -> Press:
        mistake = 0 if self.mistake is None else self.mistake + 1
        return Press(Coach.LESSON_STEP, self.private, mistake, self.step)

    @classmethod
    def decode(cls, press: Press) -> "LessonPress":
        mistake = press.revision - 1 if press.revision else None
        return cls(press.value, mistake, bool(press.target))


def lesson_screen(asked: LessonPress, say: Voice) -> Screen:
    """One step of the lesson, from 0."""
    number, mistake, private = min(asked.step, len(STEPS) - 1), asked.mistake, asked.private
    step, onward = STEPS[number], LessonPress(number + 1, None, private).encode()
    over, columns = step.played == len(CLUES), Columns.of(BOARD.pegs, len(CLUES), say)

    def tap(color: int) -> Press:
        return onward if color == step.answer else LessonPress(number, color, private).encode()

    lines = [
        dotted(f"**{say('Lesson')}**", f"{number + 1}/{len(STEPS)}"),
        secret_row(SECRET if over else None, BOARD.pegs, columns, say),
    ]
    if not over and not step.question:
        lines.append(active_row(CLUES[step.played].guess, columns, say))
    if step.played:
        lines += [*played_rows(CLUES[: step.played], say), *legend(columns, say)]
    lines += ["", say(step.reasoning)]
    lines += [f"→ {say(statement)}" for statement in statements(step.proves)]
    if over:
        lines.append(say("Next, play a game in which I show what each row proves."))
        guided = Button(say("Guided game"), Press(links.Go.NEW, wish=Wish(GUIDED)), Tone.MAIN)
        return Screen(lines, [[guided, links.ways(say, private=private)]], Tone.GOOD)
    if not step.question:
        lines.append(say("Tap **Submit** to play the row that I filled in."))
        return Screen(lines, [[Button(say("Submit"), onward, Tone.GOOD)]], Tone.MAIN)
    lines.append(f"**{say(step.question)}**")
    if mistake is not None:
        lines.append(
            say("❌ The rows don't show that for {color}. Look again.", color=peg(mistake))
        )
    return Screen(lines, palette(BOARD.colors, tap, say), Tone.MAIN)
