"""The settings panel, and the question before a player is forgotten."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.board import COLORS, PEGS
from ..engine.preferences import NO_PREFERENCES, Preferences, PreferencesView
from ..engine.text.languages import own_names
from ..engine.text.phrases import Channel, phrase
from ..engine.text.themes import OWN_THEME, Theme, themes
from .screen import Action, Button, Press, Screen, Tone, even_rows
from .voice import Voice, describe, small

# Posted buttons hold an index into this, so it only grows at the end.
THEMES = {
    "classic": phrase("Classic"),
    "shapes": phrase("Shapes"),
    "digits": phrase("Digits"),
    OWN_THEME: phrase("Letters"),
    "words": phrase("Words"),
}


class Prefer(Action):
    SWITCH = "settings-switch"
    RESET = "reset"
    THEME = "theme"
    THEMES = "settings-themes"
    LANGUAGES = "settings-languages"
    LANGUAGE = "language"
    BOARD = "settings-board"
    DAILY = "settings-daily"
    PLAY_ANYWHERE = "anywhere"
    PLAY_HERE = "only-here"
    PEGS = "pegs"
    COLORS = "colors"
    DUPLICATES = "duplicates"
    FORGET = "forget"


class SettingsPress(NamedTuple):
    """A press on a settings panel: whose panel it is, and the one thing that it sets, if any."""

    for_server: bool
    change: Preferences = NO_PREFERENCES

    def encode(self, action: Prefer) -> Press:
        change = self.change
        if change.theme:
            value = list(THEMES).index(change.theme)
        elif change.language:
            value = int.from_bytes(change.language.encode())
        else:
            value = change.pegs or change.colors or change.duplicates or 0
        return Press(action, self.for_server, value=value)

    @classmethod
    def decode(cls, press: Press) -> "SettingsPress":
        value, change = press.value, NO_PREFERENCES
        match press.action:
            case Prefer.THEME:
                change = Preferences(theme=list(THEMES)[value])
            case Prefer.LANGUAGE:
                change = Preferences(
                    language=value.to_bytes((value.bit_length() + 7) // 8).decode()
                )
            case Prefer.PEGS:
                change = Preferences(pegs=value)
            case Prefer.COLORS:
                change = Preferences(colors=value)
            case Prefer.DUPLICATES:
                change = Preferences(duplicates=bool(value))
        return cls(bool(press.target), change)


def settings_screen(view: PreferencesView, say: Voice, warnings: Sequence[str] = ()) -> Screen:
    server = view.server
    language = own_names().get(view.chosen.language or "") or say("as in Discord")
    lines = [
        _title(view, say),
        say("**Theme:** {theme}", theme=THEMES[view.in_effect.theme or OWN_THEME]),
        say("**Language:** {language}", language=language),
        *_usual_board(view, say),
    ]
    own = [
        _button(view, say("Theme"), Prefer.THEMES),
        _button(view, say("Language"), Prefer.LANGUAGES),
        _button(view, say("Board size"), Prefer.BOARD),
    ]
    if view.for_server:
        where = Channel(server.games_channel) if server.games_channel else say("any")
        lines.append(say("**Games channel:** {channel}", channel=where))
        lines.append(small(say("Members get this theme and size until they pick their own.")))
        own.append(_button(view, say("Daily"), Prefer.DAILY))
        if server.games_channel:
            own.append(_button(view, say("Play anywhere"), Prefer.PLAY_ANYWHERE))
        else:
            own.append(_button(view, say("Play only here"), Prefer.PLAY_HERE))
    else:
        lines.append(small(say("These hold in every server.")))
    lines += warnings
    if any(setting not in (None, "") for setting in vars(view.chosen).values()):
        own.append(_button(view, say("Reset"), Prefer.RESET))
    other = say("My settings") if view.for_server else say("Server defaults")
    switch = [Button(other, SettingsPress(not view.for_server).encode(Prefer.SWITCH))]
    return Screen(lines, [*even_rows(own, 2), switch * view.manages_server])


def themes_screen(view: PreferencesView, own_pegs: Theme | None, say: Voice) -> Screen:
    chosen = view.in_effect.theme or OWN_THEME
    lines, choices = [_title(view, say)], []
    for name in sorted(THEMES, key=lambda name: name != OWN_THEME):
        theme, label = own_pegs if name == OWN_THEME else themes()[name], say(THEMES[name])
        sample = "".join(theme.pegs[:6]) if theme and not theme.spoken else ""
        lines.append(f"{sample} {f'**{label}** ✓' if name == chosen else label}".lstrip())
        choice = _button(view, label, Prefer.THEME, Preferences(theme=name))
        choices.append(choice._replace(tone=Tone.MAIN) if name == chosen else choice)
    lines.append(small(say("Words is for screen readers.")))
    return Screen(lines, even_rows([*choices, _button(view, say("Back"), Prefer.SWITCH)], 3))


def languages_screen(view: PreferencesView, say: Voice) -> Screen:
    def choice(tag: str, name: str) -> Button:
        button = _button(view, name, Prefer.LANGUAGE, Preferences(language=tag))
        return button._replace(tone=Tone.MAIN) if tag == (view.chosen.language or "") else button

    choices = [choice(tag, name) for tag, name in own_names().items()]
    covers = say("The language that I answer in")
    if view.for_server:
        covers = say(
            "The language of messages that everyone sees. Private ones follow each member's."
        )
    return Screen(
        [_title(view, say), covers],
        [
            *even_rows(choices, 3),
            [choice("", say("The same as Discord"))],
            [_button(view, say("Back"), Prefer.SWITCH)],
        ],
    )


def board_screen(view: PreferencesView, say: Voice) -> Screen:
    board = view.in_effect.board

    def steppers(name: str, action: Prefer, now: int, allowed: range) -> list[Button]:
        def step(sign: str, to: int) -> Button:
            change = Preferences(pegs=to) if action is Prefer.PEGS else Preferences(colors=to)
            button = _button(view, f"{sign} {name}", action, change)
            return button._replace(disabled=to not in allowed)

        return [step("−", now - 1), step("+", now + 1)]

    colors = range(COLORS[0] if board.duplicates else max(COLORS[0], board.pegs), COLORS.stop)
    # Translators: after a plus or minus on a button. It sets which digits are in play.
    kinds = say("Range") if say.in_digits else say("Colors")
    toggle = say("No duplicates") if board.duplicates else say("Allow duplicates")
    return Screen(
        [_title(view, say), *_usual_board(view, say)],
        [
            steppers(say("Pegs"), Prefer.PEGS, board.pegs, PEGS),
            steppers(kinds, Prefer.COLORS, board.colors, colors),
            [
                _button(
                    view, toggle, Prefer.DUPLICATES, Preferences(duplicates=not board.duplicates)
                ),
                _button(view, say("Back"), Prefer.SWITCH),
            ],
        ],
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


def _usual_board(view: PreferencesView, say: Voice) -> list[str]:
    return [say("**New games**"), small(describe(view.in_effect.board, say))]


def _button(
    view: PreferencesView, label: str, action: Prefer, change: Preferences = NO_PREFERENCES
) -> Button:
    return Button(label, SettingsPress(view.for_server, change).encode(action))
