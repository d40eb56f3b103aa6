"""`/mastermind help`: a page of rules and a page of commands."""

from ..engine.code import LETTERS, from_letters
from ..engine.modes import BOT, COOP, HOST
from ..engine.scoring import score
from ..engine.settings import Wish
from ..engine.themes import Theme
from .notices import DAILY_CODE, DUEL_SOMEONE
from .rows import pegs, played_row
from .screen import Action, Button, Press, Screen, Tone

RULES, COMMANDS = 0, 1

_SECRET = "RYGR"
_GUESSES = ("YYBB", "PORB", "YRGG", "RYGR")
_COMMANDS = {
    "new": "solo, bot, coop or host",
    "guess": "play a typed row",
    "feedback": "score my guess",
    "secret": "tell me your code",
    "board": "show your game again",
    "reveal": "give up",
    "hint": "a nudge, in private",
    "review": "learn from your last game",
    "daily": "the server's code of the day",
    "duel": "race someone",
    "stats": "wins, streaks and par",
    "leaderboard": "the server's best",
    "settings": "color-blind themes, your usual board",
    "forget-me": "erase your data",
    "help": "this guide",
}


def help_page(theme: Theme, page: int = RULES) -> Screen:
    if page == COMMANDS:
        lines, other = _commands(), Button("Rules", Press(Action.TURN_PAGE, value=RULES))
    else:
        lines, other = _rules(theme), Button("Commands", Press(Action.TURN_PAGE, value=COMMANDS))
    play = [
        Button("Play solo", Press(Action.NEW, wish=Wish()), Tone.MAIN),
        Button("Bot guesses", Press(Action.NEW, wish=Wish(BOT))),
    ]
    together = [
        Button("Co-op", Press(Action.NEW, wish=Wish(COOP))),
        Button("Host", Press(Action.NEW, wish=Wish(HOST))),
        DUEL_SOMEONE,
    ]
    settings = Button("Settings", Press(Action.SETTINGS))
    return Screen(lines, [[*play, DAILY_CODE], together, [other, settings]])


def _rules(theme: Theme) -> list[str]:
    secret = from_letters(_SECRET)
    example = [
        played_row(number, guess, score(secret, guess), theme)
        for number, guess in enumerate(map(from_letters, _GUESSES), 1)
    ]
    key = [emoji + letter for emoji, letter in zip(theme.pegs, LETTERS, strict=True)]
    return [
        "### How to play",
        "Find the hidden row of colors before your tries run out. Each guess earns pegs:",
        f"{theme.black} **black:** a right color in the right place",
        f"{theme.white} **white:** a right color in the wrong place",
        "Only the counts matter: they don't say which pegs were right.",
        "### An example, read from the bottom",
        f"`?` {pegs(secret, theme)} the secret",
        *reversed(example),
        f"In row 1 the second {theme.pegs[2]} is in place. The first earns nothing, "
        "as each secret peg counts only once.",
        "### Typing",
        "A row: `RGBY`, `red green blue yellow`, `1243` or emoji.",
        " ".join(key[:5]),
        " ".join(key[5:]),
        "Pegs, when I guess: `1 2` or `BWW`, and `0` for none.",
    ]


def _commands() -> list[str]:
    listing = (f"`{name}` {does}" for name, does in _COMMANDS.items())
    return ["### Commands", "Type `/mastermind`, then:", *listing]
