"""A guided game's board, which keeps what is known and says what the newest row proved."""

from ..engine.code import first_broken
from ..engine.modes import SOLO
from ..engine.settings import Wish
from ..engine.text.phrases import Phrase, phrase
from ..engine.view import View
from .board import Panel, Screens
from .hints import codes_left
from .links import Coach, Go
from .rows import played_rows
from .screen import Button, Buttons, Press
from .steps import known_so_far, reason_lines
from .voice import Voice, small


class GuidedScreens(Screens):
    def most_rows(self, view: View) -> int:
        """Older rows give their room to the summary of what is known."""
        return 5

    def playing(self, view: View, say: Voice) -> Panel:
        panel, game = super().playing(view, say), view.game
        row = first_broken(game.clues, view.draft.colors) if view.held else None
        if row is None:
            return panel
        then = phrase("You can still play it, as a test.")
        if game.tries_left == 1:
            then = phrase("**Last try!** This row will lose.")
        *notes, warning = panel.lines
        cited = [played_rows(game.clues, say)[-row]] if row < game.played else []
        return panel._replace(lines=[*notes, *cited, warning, say(then)])

    def notes(self, view: View, say: Voice) -> list[str]:
        assert view.guide
        game, (progress, left, left_before) = view.game, view.guide
        lines = [*known_so_far(game.board, progress.known, say), say(codes_left(left))]
        if view.held or not game.rows:
            return lines
        if left == left_before:
            lines.append(say("Row {row} ruled out no code.", row=game.played))
        if not (proved := progress.links[progress.newest :]):
            return [*lines, *super().notes(view, say)]
        lines += [say("**What row {row} proved**", row=game.played), *reason_lines(proved[0], say)]
        return lines + [small(say("**Why?** shows more steps."))] * (len(proved) > 1)

    def why_held(self, view: View) -> Phrase:
        return view.game.warning_about(view.draft.colors) or super().why_held(view)

    def shortcuts(self, view: View, say: Voice) -> Buttons:
        if view.held or not (view.guide and view.game.rows):
            return []
        first = view.guide.progress.newest + 1
        return [Button(say("Why?"), Press.on(view.game, Coach.WHY, first))]

    def afterwards(self, view: View, say: Voice) -> list[Buttons]:
        first, last = super().afterwards(view, say)
        solo = Press(Go.NEW, wish=Wish(digits=view.game.settings.digits))
        return [first, [Button(say(SOLO.label), solo), *last]]
