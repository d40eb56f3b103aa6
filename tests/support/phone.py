"""A simcord channel in Chromium, as wide as a phone: screenshots, and what wraps.

The page is simcord's likeness of Discord, so a real client's widths will differ a little.
"""

import os
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import discord
import pytest
from playwright.async_api import async_playwright

from bot.delivery.peg_art import images
from bot.demo import preview_with_pegs

WIDTH, HEIGHT = 390, 2000
# The most messages that the preview shows at once.
WINDOW = 50
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
MEASURE = Path(__file__).with_name("phone.js").read_text(encoding="utf-8")
COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value


@dataclass(frozen=True)
class Line:
    """A line of text or a row of buttons. `width` is what it needs unwrapped, in pixels."""

    text: str
    width: float
    room: float
    top: float
    bottom: float
    wraps: bool


@dataclass(frozen=True)
class Measured:
    lines: list[Line]
    button_rows: list[Line]

    @property
    def wrapped(self):
        return [line for line in (*self.lines, *self.button_rows) if line.wraps]


def give_pegs(env):
    """Give the application the pegs that it lacks, and return them as `PegArt.emoji` would."""
    held = env.backend.application_emojis
    for name in sorted(images().keys() - {emoji.name for emoji in held.values()}):
        env.backend.create_application_emoji(name)
    return {emoji.name: f"<:{emoji.name}:{emoji.id}>" for emoji in held.values()}


class Phone:
    def __init__(self, env, page):
        self._env, self.page = env, page
        self._showing = AsyncExitStack()
        self._preview = None

    async def show(self, channel, viewer, now=None):
        """Open the channel as that member sees it. Emoji uploaded later are not drawn.

        `now` is the datetime that a relative timestamp counts from.
        """
        await self.close()
        preview = preview_with_pegs(
            self._env,
            channel,
            viewers=[viewer],
            display="fixed",
            width=WIDTH,
            height=HEIGHT,
            presentation_time=now,
        )
        self._preview = await self._showing.enter_async_context(preview)
        await self.page.goto(preview.url)
        await self._ready()

    async def close(self):
        await self.page.goto("about:blank")
        await self._showing.aclose()

    async def screenshot(self, path, last=1):
        """The channel's last messages."""
        await self._redraw()
        messages = (await self.page.locator(".channel-message").all())[-last:]
        await messages[-1].scroll_into_view_if_needed()
        top, bottom = await messages[0].bounding_box(), await messages[-1].bounding_box()
        frame = await self.page.locator("#channel-timeline").bounding_box()
        start = max(top["y"], frame["y"])
        height = bottom["y"] + bottom["height"] - start
        await self.page.screenshot(path=path, clip=frame | {"y": start, "height": height})

    def post(self, components):
        backend = self._env.backend
        return backend.create_message(
            self._preview.channel.id,
            backend.bot_user.id,
            components=components,
            flags=COMPONENTS_V2,
            broadcast=False,
        )

    async def measure(self, payloads):
        """One `Measured` for each payload. They are posted as the bot, and deleted again."""
        measured, payloads = [], iter(payloads)
        while batch := [self.post(components) for components in islice(payloads, WINDOW)]:
            await self._redraw()
            for found in await self.page.evaluate(MEASURE, [str(sent.id) for sent in batch]):
                measured.append(Measured(*([Line(**line) for line in part] for part in found)))
            for sent in batch:
                self._env.backend.delete_message(sent.channel_id, sent.id)
        return measured

    async def _redraw(self):
        before = await self.page.evaluate("simcordPreview.publishedRevision")
        await self._preview.refresh()
        await self._ready(before)

    async def _ready(self, after=0):
        await self.page.wait_for_function(
            "after => window.simcordPreview?.ready && simcordPreview.publishedRevision > after",
            arg=after,
            polling=50,
        )


@asynccontextmanager
async def browser_page():
    """A page that can load nothing but loopback."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and not os.environ.get("CI"):
        pytest.skip("Measuring needs Chromium on PATH")
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser,
    ):
        # The window also holds the preview's own toolbar and sidebar.
        window = {"width": 800, "height": HEIGHT + 200}
        page = await browser.new_page(viewport=window, device_scale_factor=2)
        await page.route(
            lambda url: not url.startswith(("http://127.0.0.1:", "blob:")),
            lambda route: route.abort(),
        )
        yield page


@asynccontextmanager
async def phone(env, channel, viewer, now=None):
    async with browser_page() as page:
        opened = Phone(env, page)
        try:
            await opened.show(channel, viewer, now)
            yield opened
        finally:
            await opened.close()
