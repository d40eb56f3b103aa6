"""Presses as custom ids: `mm1:action:target:revision:value`, then a wish for a new game.

Posted boards outlive releases. A new layout gets a new version, and this one stays readable.
"""

from ..engine.modes import MODES
from ..engine.settings import Wish
from ..engine.solver.levels import Level
from ..render.screen import Press

VERSION = "mm1"


def encode(press: Press) -> str:
    action, target, revision, value, wish = press
    text = f"{VERSION}:{action!s}:{int(target)}:{revision}:{int(value)}"
    if wish:
        numbers = (wish.pegs, wish.colors, wish.duplicates, wish.tries, wish.take_turns)
        options = ":".join("" if number is None else str(int(number)) for number in numbers)
        text += f":{wish.mode.name}:{options}:{wish.level or ''}"
        text += f":{wish.votes}" if wish.votes > 1 else ""
    return text


def decode(text: str) -> Press | None:
    """None for a layout that this release does not know."""
    try:
        version, action, target, revision, value, *wish = text.split(":")
        if version != VERSION:
            return None
        return Press(action, int(target), int(revision), int(value), _wish(wish))
    except (ValueError, KeyError):
        return None


def _wish(fields: list[str]) -> Wish | None:
    if not fields:
        return None
    mode, *numbers, level = fields[:7]
    pegs, colors, duplicates, tries, take_turns = (int(n) if n else None for n in numbers)
    return Wish(
        MODES[mode],
        pegs,
        colors,
        None if duplicates is None else bool(duplicates),
        tries,
        bool(take_turns),
        Level(level) if level else None,
        int(fields[7]) if fields[7:] else 1,
    )
