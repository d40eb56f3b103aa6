"""The settings panel, and the question before a player is forgotten."""

from ..engine.board import COLORS, PEGS
from ..engine.preferences import PreferencesView
from ..engine.themes import themes
from .screen import Action, Button, Press, Screen, Tone
from .words import describe

# A button's value indexes this, so it only ever grows at the end.
THEME_NAMES = ("classic", "shapes", "digits")


def settings_screen(view: PreferencesView) -> Screen:
    chosen, board = view.in_effect.theme, view.in_effect.board

    def button(label: str, action: Action, value: int = 0, *, disabled: bool = False) -> Button:
        return Button(label, Press(action, view.for_server, value=value), disabled=disabled)

    def steppers(name: str, action: Action, now: int, allowed: range) -> list[Button]:
        return [
            button(f"{sign} {name}", action, value, disabled=value not in allowed)
            for sign, value in (("−", now - 1), ("+", now + 1))
        ]

    lines = ["**This server's defaults**" if view.for_server else "**Your settings**"]
    choices = []
    for index, name in enumerate(THEME_NAMES):
        theme = themes()[name]
        lines.append(f"{''.join(theme.pegs[:6])} {f'**{name}** ✓' if theme == chosen else name}")
        choice = button(name.title(), Action.SET_THEME, index)
        choices.append(choice._replace(tone=Tone.MAIN) if theme == chosen else choice)
    lines += [
        "-# Shapes and digits don't rely on color.",
        f"**New games:** {describe(board)}",
        "-# For channel boards, and members without settings of their own."
        if view.for_server
        else "-# These follow you to every server.",
    ]
    fewest_colors = COLORS[0] if board.duplicates else max(COLORS[0], board.pegs)
    toggle = "No duplicates" if board.duplicates else "Allow duplicates"
    last = [Button("Forget me", Press(Action.ASK_TO_FORGET))]
    if view.manages_server:
        other = "My settings" if view.for_server else "Server defaults"
        last.insert(0, Button(other, Press(Action.SWITCH_SETTINGS, not view.for_server)))
    return Screen(
        lines,
        [
            choices,
            steppers("Pegs", Action.SET_PEGS, board.pegs, PEGS),
            steppers("Colors", Action.SET_COLORS, board.colors, range(fewest_colors, COLORS.stop)),
            [
                button(toggle, Action.SET_DUPLICATES, not board.duplicates),
                button("Reset", Action.RESET_SETTINGS),
            ],
            last,
        ],
    )


def forget_question() -> Screen:
    lines = [
        "**Erase your games, stats and settings, in every server?**",
        "Your rows in channel games become anonymous, and a running duel is forfeited. "
        "This cannot be undone.",
    ]
    keep = Button("Keep my data", Press(Action.FORGET, value=0), Tone.MAIN)
    erase = Button("Erase everything", Press(Action.FORGET, value=1), Tone.BAD)
    return Screen(lines, [[keep, erase]], Tone.BAD)
