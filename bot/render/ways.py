"""Every way to play, a tap away."""

import re

from ..engine.modes import MODES
from ..engine.settings import Wish
from . import coaching, links
from .links import Go
from .races import Race
from .screen import Button, Press, Screen, even_rows
from .voice import Voice


def ways_screen(say: Voice, leaving: int, *, in_company: bool) -> Screen:
    """`leaving` is the unplayed game that offered them, if one did."""
    modes = [mode for mode in MODES.values() if mode.pitch and (in_company or not mode.shared)]
    lines = [say(mode.pitch) for mode in modes if mode.pitch]
    buttons = [
        Button(say(mode.label), Press(Go.SWITCH, leaving, wish=Wish(mode))) for mode in modes
    ]
    lines.append(say("Puzzle: one code fits the rows"))
    buttons.append(coaching.puzzle_button(say))
    if in_company:
        lines += [say("Race: one secret, against the clock"), say("Duel: challenge one member")]
        buttons += [Button(say("Race"), Press(Race.OPEN)), links.duel(say)]
    lines.append(say("Daily: one code a day for everyone"))
    buttons.append(links.daily(say))
    rest = [links.guide(say), links.stats(say), links.settings(say)]
    lines = [re.sub(r"^[^:：]+?(?=\s*[:：])", r"**\g<0>**", line) for line in lines]  # each name
    return Screen(lines, [*even_rows(buttons, 3), rest])
