"""The settings panel, and the question before a player is forgotten."""

from ..engine.board import COLORS, PEGS
from ..engine.phrases import phrase
from ..engine.preferences import PreferencesView
from ..engine.themes import OWN_THEME, Theme, themes
from .screen import Action, Button, Press, Screen, Tone, even_rows
from .voice import Voice
from .words import describe, small

# A button's value indexes this, so it only ever grows at the end.
THEMES = {
    "classic": phrase("Classic"),
    "shapes": phrase("Shapes"),
    "digits": phrase("Digits"),
    OWN_THEME: phrase("Letters"),
    "words": phrase("Words"),
}


class Prefer(Action):
    """The target is 1 for the server's settings."""

    SWITCH = "settings-switch"
    RESET = "reset"
    THEME = "theme"
    PEGS = "pegs"
    COLORS = "colors"
    DUPLICATES = "duplicates"
    ASK_TO_FORGET = "forget?"
    FORGET = "forget"


def settings_screen(view: PreferencesView, own_pegs: Theme | None, say: Voice) -> Screen:
    chosen, board = view.in_effect.theme_name or OWN_THEME, view.in_effect.board

    def button(label: str, action: Action, value: int = 0, *, disabled: bool = False) -> Button:
        return Button(label, Press(action, view.for_server, value=value), disabled=disabled)

    def steppers(name: str, action: Action, now: int, allowed: range) -> list[Button]:
        return [
            button(f"{sign} {name}", action, value, disabled=value not in allowed)
            for sign, value in (("−", now - 1), ("+", now + 1))
        ]

    lines = [say("**This server's defaults**") if view.for_server else say("**Your settings**")]
    choices = []
    for name in sorted(THEMES, key=lambda name: name != OWN_THEME):
        theme, label = own_pegs if name == OWN_THEME else themes()[name], say(THEMES[name])
        sample = "".join(theme.pegs[:6]) if theme and not theme.spoken else ""
        lines.append(f"{sample} {f'**{label}** ✓' if name == chosen else label}".lstrip())
        choice = button(label, Prefer.THEME, list(THEMES).index(name))
        choices.append(choice._replace(tone=Tone.MAIN) if name == chosen else choice)
    lines += [
        small(say("Only Classic relies on color. Words is for screen readers.")),
        say("**New games:** {board}", board=describe(board, say)),
        small(
            say("For channel boards, and members without settings of their own.")
            if view.for_server
            else say("These follow you to every server.")
        ),
    ]
    colors = range(COLORS[0] if board.duplicates else max(COLORS[0], board.pegs), COLORS.stop)
    toggle = say("No duplicates") if board.duplicates else say("Allow duplicates")
    last = [Button(say("Forget me"), Press(Prefer.ASK_TO_FORGET))]
    if view.manages_server:
        other = say("My settings") if view.for_server else say("Server defaults")
        last.insert(0, Button(other, Press(Prefer.SWITCH, not view.for_server)))
    return Screen(
        lines,
        [
            *even_rows(choices, 3),
            steppers(say("Pegs"), Prefer.PEGS, board.pegs, PEGS),
            steppers(say("Colors"), Prefer.COLORS, board.colors, colors),
            [
                button(toggle, Prefer.DUPLICATES, not board.duplicates),
                button(say("Reset"), Prefer.RESET),
            ],
            last,
        ],
    )


def forget_question(say: Voice) -> Screen:
    lines = [
        say("**Erase your games, stats and settings, in every server?**"),
        say(
            "Your rows in channel games become anonymous, and a running duel is forfeited. "
            "This cannot be undone."
        ),
    ]
    keep = Button(say("Keep my data"), Press(Prefer.FORGET, value=0), Tone.MAIN)
    erase = Button(say("Erase everything"), Press(Prefer.FORGET, value=1), Tone.BAD)
    return Screen(lines, [[keep, erase]], Tone.BAD)
