"""A guided game's board, which keeps what is known and says what the newest row proved."""

from ..engine.coach.solving import follow
from ..engine.modes import SOLO
from ..engine.settings import Wish
from ..engine.text.phrases import Phrase, plural
from ..engine.view import View
from .board import Screens
from .links import Coach, Go
from .screen import Button, Buttons, Press
from .steps import known_so_far, reason_lines
from .voice import Voice, small


class GuidedScreens(Screens):
    def most_rows(self, view: View) -> int:
        """Older rows give their room to the summary of what is known."""
        return 5

    def notes(self, view: View, say: Voice) -> list[str]:
        game = view.game
        progress = follow(game.board, game.clues)
        lines = known_so_far(game.board, progress.known, say)
        if view.held:
            return [*lines, small(say("A row that can't be the secret may still tell you more."))]
        proved = progress.links[progress.newest :]
        if not game.rows or (progress.known.code and not proved):
            return lines
        if not proved:
            later = say(
                "Row {row} settles nothing yet. It may, once more is known.", row=game.played
            )
            return [*lines, *super().notes(view, say), later]
        lines += [say("**What row {row} proved**", row=game.played), *reason_lines(proved[0], say)]
        if more := len(proved) - 1:
            others = plural(
                "**Why?** shows {count} more step.", "**Why?** shows {count} more steps.", more
            )
            lines.append(small(say(others)))
        return lines

    def why_held(self, view: View) -> Phrase:
        return view.game.warning_about(view.draft.colors) or super().why_held(view)

    def shortcuts(self, view: View, say: Voice) -> Buttons:
        game = view.game
        progress = follow(game.board, game.clues)
        if view.held or not progress.links:
            return []
        first = progress.newest + 1 if progress.links[progress.newest :] else 1
        return [Button(say("Why?"), Press.on(game, Coach.WHY, first))]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        first, last = super().afterwards(view, say)
        return [first, [Button(say(SOLO.label), Press(Go.NEW, wish=Wish())), *last]]
