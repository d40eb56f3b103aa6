"""`/mastermind help`: a page of rules and a page of commands."""

from ..engine.code import from_letters
from ..engine.phrases import Color, phrase
from ..engine.scoring import Clue, score
from . import coaching, links
from .rows import MARKS, Columns, played_rows, secret_row
from .screen import Action, Button, Press, Screen
from .voice import Voice
from .words import small

RULES, COMMANDS = 0, 1


class Help(Action):
    TURN_PAGE = "page"


_SECRET = from_letters("RYGR")
_GUESSES = tuple(map(from_letters, ("YYBB", "YRGG")))
_COMMANDS = (
    (phrase("**To start**"), "new daily race duel puzzle"),
    (phrase("**In a game**"), "guess feedback secret hint board reveal"),
    (phrase("**Afterwards**"), "review stats leaderboard"),
    (phrase("**For you**"), "settings forget-me help"),
)
# The others say what they do.
_GLOSSES = {
    "feedback": phrase("score me"),
    "secret": phrase("tell your code"),
    "reveal": phrase("give up"),
}


def help_page(say: Voice, page: int = RULES) -> Screen:
    if page == COMMANDS:
        lines = []
        for heading, names in _COMMANDS:
            lines += [say(heading), *(_command(name, say) for name in names.split())]
        lines.append(small(say("Type a row as `RGBY`, `red green blue yellow`, `1243` or emoji.")))
        other = Button(say("Rules"), Press(Help.TURN_PAGE, value=RULES))
    else:
        lines, other = _rules(say), Button(say("Commands"), Press(Help.TURN_PAGE, value=COMMANDS))
    learn = [coaching.lesson_button(say), coaching.puzzle_button(say)]
    play = [links.new_game(say), links.ways(say)]
    return Screen(lines, [play, learn, [other, links.settings(say)]])


def _command(name: str, say: Voice) -> str:
    return f"{say.command(name)} {say(_GLOSSES[name])}" if name in _GLOSSES else say.command(name)


def _rules(say: Voice) -> list[str]:
    clues = [Clue(guess, score(_SECRET, guess)) for guess in _GUESSES]
    return [
        say("**Find the hidden row of colors** before your tries run out. Each guess is scored:"),
        say("{black}: a right color in the right place", **MARKS),
        say("{white}: a right color in the wrong place", **MARKS),
        say("The counts don't say which pegs."),
        "",
        secret_row(_SECRET, len(_SECRET), Columns.of(len(_SECRET), 1, say), say),
        *played_rows(clues, say),
        small(
            say(
                "In row 1 the second {color} is in place. The first earns nothing, "
                "as each secret peg counts only once.",
                color=Color(_GUESSES[0][0]),
            )
        ),
    ]
