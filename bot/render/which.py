"""The question of which game a typed command is for."""

from ..engine.aiming import Purpose, WhichGame
from ..engine.game import VisibleGame
from . import links
from .coaching import Coach
from .controls import Look
from .links import Go
from .screen import Action, Button, Press, Screen, even_rows
from .voice import Voice

MOST_GAMES = 15


class Which(Action):
    GUESS = "guess-in"  # the revision is the note that holds the typed text


_ACTIONS = {Purpose.HINT: Coach.ASK_TO_HINT, Purpose.END: Look.ASK_TO_GIVE_UP}


def which_game(question: WhichGame, say: Voice) -> Screen:
    games = question.running[:MOST_GAMES]
    labels = [say(game.mode.label) for game in games]

    def button(game: VisibleGame, label: str) -> Button:
        if labels.count(label) > 1:
            label = say("{game}, row {row}", game=label, row=game.played + 1)
        if question.purpose is Purpose.GUESS:
            named = label if game.mode.private else say("{game} (public)", game=label)
            return Button(named, Press(Which.GUESS, game.id, question.note))
        return Button(label, Press.on(game, _ACTIONS.get(question.purpose, Go.RESUME)))

    lines = list(map(say.fact, question.sentences))
    if not games:
        return Screen(lines, [[links.new_game(say)]])
    return Screen(lines, even_rows(list(map(button, games, labels)), 2))


def sent_to(game: VisibleGame, say: Voice) -> Screen:
    return Screen([say("Played in: {game}", game=game.mode.label)])
