"""Time passes in the demo, though simcord's own clock stands still."""

import asyncio
from datetime import UTC, datetime, timedelta

from discord.ext import tasks
from playwright.async_api import expect

from bot import demo
from tests.support.loopback.waiting import until
from tests.support.phone import browser_page


class Timed(demo.MastermindBot):
    """The real bot with a fast timer, which posts what it is given."""

    async def setup_hook(self):
        await super().setup_hook()
        self.turns, self.to_post = 0, []
        self.timer.start()

    @tasks.loop(seconds=0.05)
    async def timer(self):
        self.turns += 1
        await asyncio.sleep(0.02)  # so that most clicks come while it is at work
        while self.to_post:
            await self.guilds[0].text_channels[0].send(self.to_post.pop())


async def test_timers_fire_and_are_seen_and_no_click_is_lost_to_them(monkeypatch):
    monkeypatch.setattr(demo, "MastermindBot", Timed)
    monkeypatch.setattr(demo, "TICK_SECONDS", 0.02)
    async with browser_page() as page, demo.demo() as preview:
        bot, opened = preview.env.bot, preview.capture_time
        await until(lambda: bot.turns > 5)
        assert opened < preview.capture_time
        assert abs(datetime.now(UTC) - preview.capture_time) < timedelta(minutes=1)

        await page.goto(preview.url)
        await expect(page.locator("#viewer-picker option")).to_have_count(12, timeout=30_000)
        for _ in range(4):
            await page.wait_for_function("() => simcordPreview.ready")
            async with page.expect_response("**/api/action") as answer:
                await page.locator(".component-button:enabled").first.click()
            receipt = await (await answer.value).json()
            assert receipt["settlement"] == "settled", receipt["diagnostics"]

        turns = bot.turns
        await until(lambda: bot.turns > turns + 15)
        assert await page.evaluate("simcordPreview.publishedRevision") == receipt["revision"]

        bot.to_post.append("Time is up")
        await expect(page.locator("#channel-timeline")).to_contain_text(
            "Time is up", timeout=30_000
        )
