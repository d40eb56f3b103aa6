"""`/mastermind help`: the rules, the commands, and every way to play."""

import re

from ..engine.code import Clue, from_letters, score
from ..engine.modes import MODES
from ..engine.settings import Wish
from ..engine.text.phrases import MARKS, Color, Example, phrase
from . import links
from .links import Go
from .races import Race
from .rows import Columns, legend, played_rows, secret_row
from .screen import Action, Button, Press, Screen, even_rows
from .voice import Voice, small

RULES, COMMANDS = 0, 1


class Help(Action):
    TURN_PAGE = "page"


# A secret and two guesses. Those for Bulls and Cows repeat no digit.
_EXAMPLE, _WITHOUT_REPEATS = "RYGR YYBB YRGG", "BGCR WGNA RGYB"
_COMMANDS = (
    (phrase("**To start**"), "new daily race duel puzzle"),
    (phrase("**In a game**"), "guess feedback secret hint board reveal"),
    (phrase("**Afterwards**"), "review stats leaderboard"),
    (phrase("**For you**"), "settings forget-me help"),
)
# Only for the commands whose names do not say what they do.
_GLOSSES = {
    "feedback": phrase("scores my guess"),
    "secret": phrase("tells me your code"),
    "reveal": phrase("gives up"),
}


def help_page(say: Voice, page: int = RULES, *, private: bool = False) -> Screen:
    """With `private`, the games that it leads to are private."""
    if page == COMMANDS:
        lines = []
        for heading, names in _COMMANDS:
            lines += [
                say(heading),
                *(line for name in names.split() for line in _command(name, say)),
            ]
        how = say("Type a row as `RGBY`, `red green blue yellow`, `1243` or emoji.")
        if say.theme.names != "colors":
            how = say("Type a row as `{example}` or emoji.", example=Example(4, 4))
        lines.append(small(how))
        label, to = say("Rules"), RULES
    else:
        lines, label, to = _rules(say), say("Commands"), COMMANDS
    turn = links.guide(say, private=private).press._replace(action=Help.TURN_PAGE, value=to)
    learn = [links.lesson(say, private=private), links.puzzle(say)] * (not say.is_for_a_digit_game)
    play = [links.new_game(say, private=private), links.ways(say, private=private)]
    return Screen(lines, [play, learn, [Button(label, turn), links.settings(say)]])


def _command(name: str, say: Voice) -> list[str]:
    return [say.command(name), *([small(say(_GLOSSES[name]))] if name in _GLOSSES else [])]


def _rules(say: Voice) -> list[str]:
    example = _WITHOUT_REPEATS if say.is_for_a_digit_game else _EXAMPLE
    secret, *guesses = map(from_letters, example.split())
    columns = Columns.of(len(secret), 1, say)
    counted_once = say(
        "In row 1 the second {color} is in place. The first earns nothing, "
        "as each secret peg counts only once.",
        color=Color(guesses[0][0]),
    )
    return [
        say("**Find the hidden row** before your tries run out. Each guess is scored:"),
        say("{black}: a peg in the right place", **MARKS),
        say("{white}: a peg that belongs in another place", **MARKS),
        say("The counts don't say which pegs."),
        "",
        secret_row(secret, len(secret), columns, say),
        *played_rows([Clue(guess, score(secret, guess)) for guess in guesses], say),
        *(legend(columns, say) if say.is_for_a_digit_game else [small(counted_once)]),
    ]


def ways_screen(say: Voice, leaving: int, *, in_company: bool, private: bool = False) -> Screen:
    """The menu of all ways to play. `leaving` is the unplayed game that it came from, or 0."""
    modes = [mode for mode in MODES.values() if mode.pitch and (in_company or not mode.shared)]
    lines = [say(mode.pitch) for mode in modes if mode.pitch]
    buttons = [
        Button(
            say(mode.label),
            Press(Go.SWITCH, leaving, wish=Wish(mode, private=private and not mode.shared)),
        )
        for mode in modes
    ]
    lines.append(say("Puzzle: one code fits the rows"))
    buttons.append(links.puzzle(say))
    if in_company:
        lines += [say("Race: one secret, against the clock"), say("Duel: challenge one member")]
        buttons += [Button(say("Race"), Press(Race.OPEN)), Button(say("Duel"), Press(Go.CHALLENGE))]
    lines.append(say("Daily: the same first row for all"))
    buttons.append(Button(say("Daily"), Press(Go.DAILY)))
    # Translators: the name by which your players know this game in digits, here and on its button.
    lines.append(say("Bulls and Cows: guess 4 digits"))
    in_digits = Press(Go.SWITCH, leaving, wish=Wish(private=private, digits=True))
    buttons.append(Button(say("Bulls and Cows"), in_digits))
    rest = [links.guide(say, private=private), links.stats(say), links.settings(say)]
    # The name before each line's colon is made bold.
    lines = [re.sub(r"^[^:：]+?(?=\s*[:：])", r"**\g<0>**", line) for line in lines]
    return Screen(lines, [*even_rows(buttons, 3), rest])
