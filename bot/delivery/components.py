"""Screens and forms as Discord's components, and presses as their custom ids.

A custom id is `mm1:action:target:revision:value`, and then the options of a new game. Posted boards
outlive releases, so a new layout gets a new version, and this one stays readable.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, ui

from ..engine.modes import MODES
from ..engine.reading import MAX_TEXT
from ..engine.settings import Wish
from ..engine.solver.levels import Level
from ..engine.text.phrases import Member, Role
from ..render.screen import Button, Buttons, Field, Form, Press, Screen, Tone

VERSION = "mm1"

# Clients silently cut text off at about 200 markdown nodes, so longer text is split well below.
NODES_PER_BLOCK = 145
_NODE = re.compile(
    r"(\\.|\n|`[^`]*`|<[^>]*>|\*\*|^-# |\d\ufe0f\u20e3|[\u2190-\u2bff\U0001f000-\U0001faff])"
)

_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_BUTTON, _ROW = ComponentType.button.value, ComponentType.action_row.value
_TEXT, _CONTAINER = ComponentType.text_display.value, ComponentType.container.value
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary.value,
    Tone.MAIN: ButtonStyle.primary.value,
    Tone.GOOD: ButtonStyle.success.value,
    Tone.BAD: ButtonStyle.danger.value,
}
_ACCENTS = {Tone.PLAIN: None, Tone.MAIN: 0x5865F2, Tone.GOOD: 0x23A55A, Tone.BAD: 0xDA373C}


def payload(screen: Screen) -> dict[str, Any]:
    """The screen as the JSON of a Discord message."""
    if screen.pings:  # inside a container, a ping reaches a phone as an empty notification
        return {
            "content": "\n".join(screen.lines),
            "components": _rows(screen.buttons),
            "flags": 0,
            "allowed_mentions": mentions(screen).to_dict(),
        }
    texts = [{"type": _TEXT, "content": block} for block in _blocks(screen.lines)]
    frame = {
        "type": _CONTAINER,
        "accent_color": _ACCENTS[screen.tone],
        "components": [*texts, *_rows(screen.inset)],
    }
    return {
        "components": [frame, *_rows(screen.buttons)],
        "flags": _COMPONENTS_V2,
        "allowed_mentions": {"parse": []},
    }


def mentions(screen: Screen) -> discord.AllowedMentions:
    # Discord's schema wants a string for an id, and a `discord.Object` would send a number.
    members = [one for one in screen.pings if isinstance(one, Member) and one.id]
    roles = [one for one in screen.pings if isinstance(one, Role)]
    return discord.AllowedMentions(
        everyone=any(role.everyone for role in roles),
        users=[SimpleNamespace(id=str(member.id)) for member in members] or False,
        roles=[SimpleNamespace(id=str(role.id)) for role in roles if not role.everyone] or False,
        replied_user=False,
    )


def modal(form: Form, text: str | None = None) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=encode(form.press))
    field: ui.Item[ui.Modal]
    if form.field is Field.TEXT:
        field = ui.TextInput(
            custom_id="text", placeholder=form.placeholder, default=text, max_length=MAX_TEXT
        )
    else:
        select = ui.UserSelect if form.field is Field.MEMBER else ui.RoleSelect
        field = select(custom_id="text", placeholder=form.placeholder, required=True)
    if form.above:
        built.add_item(ui.TextDisplay("\n".join(form.above)))
    built.add_item(ui.Label(text=form.label, description=form.help, component=field))
    built.stop()  # no state lives in it: its answer is routed by its custom id
    return built


def filled_in(interaction: discord.Interaction) -> str:
    """What was typed or picked in the form that `modal` made."""
    data: Any = interaction.data
    field = data["components"][-1]["component"]
    return str(field.get("value") or "".join(field.get("values", ())))


def picked(interaction: discord.Interaction) -> tuple[Member, bool]:
    """The member picked in a form, and whether they are a bot."""
    data: Any = interaction.data
    ((key, user),) = data["resolved"]["users"].items()
    nickname = data["resolved"].get("members", {}).get(key, {}).get("nick")
    name = nickname or user.get("global_name") or user["username"]
    return Member(int(key), name), bool(user.get("bot"))


def _blocks(lines: Iterable[str]) -> list[str]:
    blocks: list[list[str]] = [[]]
    nodes = 0
    for line in lines:
        line_nodes = _nodes(line)
        if nodes + line_nodes > NODES_PER_BLOCK:
            blocks.append([])
            nodes = 0
        blocks[-1].append(line)
        nodes += line_nodes
    return ["\n".join(block) for block in blocks]


@lru_cache(maxsize=4096)  # a board's lines are mostly those of its last drawing
def _nodes(line: str) -> int:
    return 1 + sum(map(bool, _NODE.split(line)))


def _rows(rows: Sequence[Buttons]) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": [_button(b) for b in row]} for row in rows if row]


def _button(button: Button) -> dict[str, Any]:
    built: dict[str, Any] = {
        "type": _BUTTON,
        "style": _STYLES[button.tone],
        "custom_id": encode(button.press),
    }
    if button.label:
        built["label"] = button.label
    if button.emoji:
        built["emoji"] = _emoji(button.emoji)
    if button.disabled:
        built["disabled"] = True
    return built


@lru_cache(maxsize=256)
def _emoji(text: str) -> dict[str, str]:
    emoji = discord.PartialEmoji.from_str(text)
    return {"id": str(emoji.id), "name": emoji.name} if emoji.id else {"name": text}


def encode(press: Press) -> str:
    action, target, revision, value, wish = press
    text = f"{VERSION}:{action!s}:{int(target)}:{revision}:{int(value)}"
    if wish:
        numbers = (wish.pegs, wish.colors, wish.duplicates, wish.tries, wish.take_turns)
        options = ":".join("" if number is None else str(int(number)) for number in numbers)
        text += f":{wish.mode.name}:{options}:{wish.level or ''}"
        if wish.votes > 1 or wish.private or wish.digits:
            text += f":{wish.votes}:{int(wish.private)}" + ":1" * wish.digits
    return text


def decode(text: str) -> Press | None:
    """The press in a custom id, or None for a layout that this release does not know."""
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
        fields[8:9] == ["1"],
        fields[9:] == ["1"],
    )
