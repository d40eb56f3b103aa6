"""The settings panel, and the question before a player is forgotten."""

from ..engine.board import COLORS, PEGS
from ..engine.settings import PreferencesView
from ..engine.text.languages import own_names
from ..engine.text.phrases import Channel, phrase
from ..engine.text.themes import OWN_THEME, Theme, themes
from .screen import Action, Button, Press, Screen, Tone, even_rows
from .voice import Voice, describe, small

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
    BOARD = "settings-board"
    DAILY = "settings-daily"
    PLAY_ANYWHERE = "anywhere"
    PEGS = "pegs"
    COLORS = "colors"
    DUPLICATES = "duplicates"
    ASK_TO_FORGET = "forget?"  # on panels posted by 1.0
    FORGET = "forget"


def settings_screen(view: PreferencesView, own_pegs: Theme | None, say: Voice) -> Screen:
    chosen = view.in_effect.theme_name or OWN_THEME
    lines, choices = [_title(view, say)], []
    for name in sorted(THEMES, key=lambda name: name != OWN_THEME):
        theme, label = own_pegs if name == OWN_THEME else themes()[name], say(THEMES[name])
        sample = "".join(theme.pegs[:6]) if theme and not theme.spoken else ""
        lines.append(f"{sample} {f'**{label}** ✓' if name == chosen else label}".lstrip())
        choice = _button(view, label, Prefer.THEME, list(THEMES).index(name))
        choices.append(choice._replace(tone=Tone.MAIN) if name == chosen else choice)
    lines += [
        small(say("Only Classic relies on color. Words is for screen readers.")),
        _usual_board(view, say),
    ]
    if language := own_names().get(view.chosen.language or ""):
        lines.append(say("**Language:** {language}", language=language))
    lines.append(
        small(
            say("For channel boards. Members get this theme and size until they pick their own.")
            if view.for_server
            else say("These follow you to every server, until {forget_me_command}.")
        )
    )
    if view.for_server and view.games_channel:
        lines.append(say("**Games channel:** {channel}", channel=Channel(view.games_channel)))
    elif view.for_server:
        # Translators: `games_channel` is an option's name, and stays as it is.
        lines.append(small(say("To keep play to one channel, set `games_channel`.")))
    if view.refused_in:
        lines.append(refused_line(view.refused_in, say))
    pages = [_button(view, say("Board size"), Prefer.BOARD)]
    if view.for_server:
        pages.append(_button(view, say("Daily"), Prefer.DAILY))
    if view.for_server and view.games_channel:
        pages.append(_button(view, say("Play anywhere"), Prefer.PLAY_ANYWHERE))
    if any(setting not in (None, "") for setting in view.chosen):
        pages.append(_button(view, say("Reset"), Prefer.RESET))
    if view.manages_server:
        other = say("My settings") if view.for_server else say("Server defaults")
        pages.append(Button(other, Press(Prefer.SWITCH, not view.for_server)))
    return Screen(lines, [*even_rows(choices, 3), *even_rows(pages, 2)])


def board_screen(view: PreferencesView, say: Voice) -> Screen:
    board = view.in_effect.board

    def steppers(name: str, action: Action, now: int, allowed: range) -> list[Button]:
        return [
            _button(view, f"{sign} {name}", action, value)._replace(disabled=value not in allowed)
            for sign, value in (("−", now - 1), ("+", now + 1))
        ]

    colors = range(COLORS[0] if board.duplicates else max(COLORS[0], board.pegs), COLORS.stop)
    toggle = say("No duplicates") if board.duplicates else say("Allow duplicates")
    return Screen(
        [_title(view, say), _usual_board(view, say)],
        [
            steppers(say("Pegs"), Prefer.PEGS, board.pegs, PEGS),
            steppers(say("Colors"), Prefer.COLORS, board.colors, colors),
            [
                _button(view, toggle, Prefer.DUPLICATES, not board.duplicates),
                _button(view, say("Back"), Prefer.SWITCH),
            ],
        ],
    )


def refused_line(channel: int, say: Voice) -> str:
    # Translators: View Channel and Send Messages are permissions, as Discord names them.
    return say(
        "⚠️ I may not post the daily's card in {channel}, so I have stopped. Give me View Channel "
        "and Send Messages there, then set `daily_channel` in {settings_command} again.",
        channel=Channel(channel),
    )


def forget_question(say: Voice) -> Screen:
    lines = [
        say("**Erase your games, stats and settings, in every server?**"),
        say(
            "Your rows in channel games become anonymous. You give up any race or duel, "
            "and a game that you host ends. This cannot be undone."
        ),
    ]
    keep = Button(say("Keep my data"), Press(Prefer.FORGET, value=0), Tone.MAIN)
    erase = Button(say("Erase everything"), Press(Prefer.FORGET, value=1), Tone.BAD)
    return Screen(lines, [[keep, erase]], Tone.BAD)


def _title(view: PreferencesView, say: Voice) -> str:
    return say("**This server's defaults**") if view.for_server else say("**Your settings**")


def _usual_board(view: PreferencesView, say: Voice) -> str:
    return say("**New games:** {board}", board=describe(view.in_effect.board, say))


def _button(view: PreferencesView, label: str, action: Action, value: int = 0) -> Button:
    return Button(label, Press(action, view.for_server, value=value))
