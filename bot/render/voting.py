"""The proposals on a channel's board, and the choice of how many votes a row needs."""

from ..engine.code import Code, to_letters
from ..engine.game import VisibleGame
from ..engine.phrases import Pegs, plural
from ..engine.settings import VOTES
from ..engine.view import View
from ..engine.votes import leading
from .rows import Columns, signed
from .screen import Action, Button, Buttons, Press, Screen, Tone, even_rows
from .voice import Voice
from .widths import EMOJI, ROOM, SPACE, span
from .words import small


class Vote(Action):
    BACK = "back-row"  # the value is a 1, and then the row's color numbers
    ASK = "votes?"
    SET = "votes"


def backed(value: int) -> Code:
    return tuple(map(int, str(value)[1:]))


def proposals(view: View, say: Voice) -> list[str]:
    game, shown = view.game, leading(view.proposals)
    votes = game.settings.votes
    if votes == 1:
        return []
    columns = Columns(3, False, ROOM - span(3) - game.board.pegs * EMOJI - 2 * SPACE)
    lines = [
        say(
            plural(
                "Propose a row or back one. **{count} vote** plays it.",
                "Propose a row or back one. **{count} votes** play it.",
                votes,
            )
        ),
        *(
            signed(
                f"`{len(backers)}/{votes}` {say.fact(Pegs(guess))}",
                view.names[backers[0]],
                columns,
                say,
            )
            for guess, backers in shown
        ),
    ]
    if hidden := len(view.proposals) - len(shown):
        lines.append(small(say(plural("{count} more proposal", "{count} more proposals", hidden))))
    return lines


def backing_buttons(view: View) -> list[Buttons]:
    """Each names its row, so a tap means the same however the list has changed."""
    buttons = [
        Button(to_letters(guess), Press.on(view.game, Vote.BACK, _value(guess)), emoji="👍")
        for guess, _ in leading(view.proposals)
    ]
    return even_rows(buttons, 2)


def votes_button(game: VisibleGame, say: Voice) -> Button:
    return Button(say("Votes: {votes}", votes=game.settings.votes), Press.on(game, Vote.ASK))


def votes_question(view: View, say: Voice) -> Screen:
    game = view.game
    choices = [
        Button(
            str(n),
            Press.on(game, Vote.SET, n),
            Tone.MAIN if n == game.settings.votes else Tone.PLAIN,
        )
        for n in VOTES
    ]
    return Screen([say("How many members must back a row before it is played?")], [choices])


def _value(guess: Code) -> int:
    return int("1" + "".join(map(str, guess)))
