"""Posts the sample screens in a channel, to learn whether Discord takes them."""

import asyncio
from dataclasses import replace
from http import HTTPStatus

import discord

from ...delivery import peg_art, registration
from ...delivery.components import payload
from ...delivery.errors import Error, describe
from ...delivery.internals import Layout
from ...engine.text.languages import ENGLISH
from ...engine.text.themes import DEFAULT_THEME, own_theme, themes
from ...render.samples import samples
from ...render.screen import Button, Screen
from ...render.voice import Voice
from .report import Report, fail, ok

_PICK_ANOTHER = "Give a text channel: right-click it and choose Copy Link."
# By Discord's error code: what is wrong with the channel, and so with every sample.
_FIXES: dict[int, str] = {
    Error.UNKNOWN_CHANNEL: f"Discord knows no such channel. {_PICK_ANOTHER}",
    Error.MISSING_ACCESS: "The bot cannot see it. Invite the bot to that server, and give it "
    "View Channel there.",
    Error.MISSING_PERMISSIONS: "Give the bot Send Messages there, or in a thread Send Messages "
    "in Threads. Games need neither.",
    Error.ARCHIVED_THREAD: f"That thread is archived. {_PICK_ANOTHER}",
}


async def post_samples(
    client: discord.Client, channel_id: int, report: Report, patience: float
) -> None:
    """Post each sample screen and report on it. `patience` is the seconds for each request."""
    try:
        async with asyncio.timeout(patience):
            channel = await client.fetch_channel(channel_id)
            say = await _voice(client)
        if not isinstance(channel, discord.abc.Messageable):
            report.add("Channel", fail(f"It takes no messages. {_PICK_ANOTHER}"))
            return
        for name, screen in samples(say):
            try:
                async with asyncio.timeout(patience):
                    await channel.send(view=Layout(payload(_inert(screen))), silent=True)
            except discord.HTTPException as refusal:
                if refusal.status != HTTPStatus.BAD_REQUEST or refusal.code in _FIXES:
                    raise
                rejected = (
                    f"{name}: Discord rejected it: {describe(refusal)}. Report this as a bug."
                )
                report.add("Sample", fail(rejected))
            else:
                report.add("Sample", ok(name))
    except discord.InvalidData:  # a kind of channel that discord.py does not know
        report.add("Channel", fail(f"It takes no messages. {_PICK_ANOTHER}"))
    except discord.HTTPException as refusal:
        if refusal.code not in _FIXES:
            raise
        report.add("Channel", fail(f"{_FIXES[refusal.code]} Discord said: {describe(refusal)}."))


async def _voice(client: discord.Client) -> Voice:
    """The voice of a player who has chosen no theme or language."""
    emoji = await peg_art.listed(client)
    uploaded = emoji.keys() >= peg_art.images().keys()
    root = await registration.registered_root(client)
    theme = own_theme(emoji) if uploaded else themes()[DEFAULT_THEME]
    return Voice(ENGLISH, theme, int(root["id"]) if root else None)


def _inert(screen: Screen) -> Screen:
    """The screen with its buttons disabled, and with ids that no handler answers."""

    def off(button: Button) -> Button:
        # No handler has an action in capitals, and Discord still judges ids of the real length.
        press = button.press._replace(action=button.press.action.upper())
        return button._replace(press=press, disabled=True)

    return replace(
        screen,
        buttons=[list(map(off, row)) for row in screen.buttons],
        inset=[list(map(off, row)) for row in screen.inset],
    )
