"""`/mastermind help`: a page of rules and a page of commands."""

from ..engine.code import LETTERS, from_letters
from ..engine.modes import BOT, COOP, HOST
from ..engine.phrases import Pegs, phrase
from ..engine.scoring import score
from ..engine.settings import Wish
from . import links
from .links import Go
from .rows import played_row
from .screen import Action, Button, Press, Screen, Tone
from .voice import Voice

RULES, COMMANDS = 0, 1


class Help(Action):
    TURN_PAGE = "page"


_SECRET = "RYGR"
_GUESSES = ("YYBB", "PORB", "YRGG", "RYGR")
_COMMANDS = {
    "new": phrase("start a game"),
    "guess": phrase("play a typed row"),
    "feedback": phrase("score my guess"),
    "secret": phrase("tell me your code"),
    "board": phrase("show your game again"),
    "reveal": phrase("give up"),
    "hint": phrase("a nudge, in private"),
    "review": phrase("learn from your last game"),
    "daily": phrase("the server's code of the day"),
    "duel": phrase("challenge someone"),
    "stats": phrase("wins, streaks and par"),
    "leaderboard": phrase("the server's best"),
    "settings": phrase("color-blind themes, your usual board"),
    "forget-me": phrase("erase your data"),
    "help": phrase("this guide"),
}


def help_page(say: Voice, page: int = RULES) -> Screen:
    if page == COMMANDS:
        lines, other = _commands(say), Button(say("Rules"), Press(Help.TURN_PAGE, value=RULES))
    else:
        lines, other = _rules(say), Button(say("Commands"), Press(Help.TURN_PAGE, value=COMMANDS))
    play = [
        Button(say("Play solo"), Press(Go.NEW, wish=Wish()), Tone.MAIN),
        Button(say("Bot guesses"), Press(Go.NEW, wish=Wish(BOT))),
        links.daily(say),
    ]
    together = [
        Button(say("Co-op"), Press(Go.NEW, wish=Wish(COOP))),
        Button(say("Host"), Press(Go.NEW, wish=Wish(HOST))),
        links.duel(say),
    ]
    return Screen(lines, [play, together, [other, links.settings(say)]])


def _rules(say: Voice) -> list[str]:
    secret, theme = from_letters(_SECRET), say.theme
    example = [
        played_row(number, guess, score(secret, guess), theme)
        for number, guess in enumerate(map(from_letters, _GUESSES), 1)
    ]
    key = [emoji + letter for emoji, letter in zip(theme.pegs, LETTERS, strict=True)]
    return [
        say("### How to play"),
        say("Find the hidden row of colors before your tries run out. Each guess earns pegs:"),
        say("{peg} **black:** a right color in the right place", peg=theme.black),
        say("{peg} **white:** a right color in the wrong place", peg=theme.white),
        say("Only the counts matter: they don't say which pegs were right."),
        say("### An example, read from the bottom"),
        say("`?` {secret} the secret", secret=Pegs(secret)),
        *reversed(example),
        say(
            "In row 1 the second {yellow} is in place. The first earns nothing, "
            "as each secret peg counts only once.",
            yellow=theme.pegs[2],
        ),
        say("### Typing"),
        say("A row: `RGBY`, `red green blue yellow`, `1243` or emoji."),
        " ".join(key[:5]),
        " ".join(key[5:]),
        say("Pegs, when I guess: `1 2` or `BWW`, and `0` for none."),
    ]


def _commands(say: Voice) -> list[str]:
    listing = (f"`{name}` {say(does)}" for name, does in _COMMANDS.items())
    return [say("### Commands"), say("Type `/mastermind`, then:"), *listing]
