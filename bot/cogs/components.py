"""Screens and forms as Discord components. They are stopped at once: no state lives in them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, ui

from ..engine.notation import MAX_TEXT
from ..engine.phrases import Member
from ..render.screen import Button, Buttons, Form, Screen, Tone
from .custom_ids import encode

# Clients silently cut text off at about 200 markdown nodes, so longer text is split well below.
NODES_PER_BLOCK = 145
_NODE = re.compile(
    r"(\\.|\n|`[^`]*`|<[^>]*>|\*\*|^-# |\d\ufe0f\u20e3|[\u2600-\u2bff\U0001f000-\U0001faff])"
)

_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_BUTTON, _ROW = ComponentType.button.value, ComponentType.action_row.value
_STYLES = {
    Tone.PLAIN: ButtonStyle.secondary.value,
    Tone.MAIN: ButtonStyle.primary.value,
    Tone.GOOD: ButtonStyle.success.value,
    Tone.BAD: ButtonStyle.danger.value,
}
_ACCENTS = {Tone.PLAIN: None, Tone.MAIN: 0x5865F2, Tone.GOOD: 0x23A55A, Tone.BAD: 0xDA373C}


class Layout(ui.LayoutView):
    """A screen, handed to discord.py as its payload: building an item per button is slow."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self.screen = screen
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        texts = [
            {"type": ComponentType.text_display.value, "content": block}
            for block in _blocks(self.screen.lines)
        ]
        frame = {
            "type": ComponentType.container.value,
            "accent_color": _ACCENTS[self.screen.tone],
            "components": [*texts, *_rows(self.screen.inset)],
        }
        return [frame, *_rows(self.screen.buttons)]

    def payload(self) -> dict[str, Any]:
        """The whole message, which pings nobody."""
        return {
            "components": self.to_components(),
            "flags": _COMPONENTS_V2,
            "allowed_mentions": {"parse": []},
        }


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=encode(form.press))
    field: ui.Item[ui.Modal]
    if form.picks_member:
        field = ui.UserSelect(custom_id="text", placeholder=form.placeholder, required=True)
    else:
        field = ui.TextInput(custom_id="text", placeholder=form.placeholder, max_length=MAX_TEXT)
    built.add_item(ui.Label(text=form.label, description=form.help, component=field))
    built.stop()
    return built


def filled_in(interaction: discord.Interaction) -> str:
    """What was typed or picked in the form that `modal` made."""
    data: Any = interaction.data
    field = data["components"][0]["component"]
    return str(field.get("value") or "".join(field.get("values", ())))


def picked(interaction: discord.Interaction) -> tuple[Member, bool]:
    """The member picked in a form, and whether they are a bot."""
    data: Any = interaction.data
    ((key, user),) = data["resolved"]["users"].items()
    nickname = data["resolved"].get("members", {}).get(key, {}).get("nick")
    return Member(int(key), nickname or user.get("global_name") or user["username"]), bool(
        user.get("bot")
    )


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
    payload: dict[str, Any] = {
        "type": _BUTTON,
        "style": _STYLES[button.tone],
        "custom_id": encode(button.press),
    }
    if button.label:
        payload["label"] = button.label
    if button.emoji:
        payload["emoji"] = _emoji(button.emoji)
    if button.disabled:
        payload["disabled"] = True
    return payload


@lru_cache(maxsize=256)
def _emoji(text: str) -> dict[str, str]:
    emoji = discord.PartialEmoji.from_str(text)
    return {"id": str(emoji.id), "name": emoji.name} if emoji.id else {"name": text}
