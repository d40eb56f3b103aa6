"""Resident memory over 100,000 interactions: python -m benchmarks.memory"""

import psutil

from tests.support.loopback.stage import staged

from . import running
from .traffic import booked, drive, mixed, searched

STEPS, STEP, BOOK_MOVES = 10, 10_000, 1500
SETTLED = 3  # steps after which the bounded caches are full
MOST_GROWTH, MOST_MEGABYTES = 1.1, 200


async def memory(folder):
    async with staged(folder, strict=False) as stage:
        bot = await stage.start()
        process, sizes = psutil.Process(bot.pid), []
        for _ in range(STEPS):
            await drive(stage, STEP, [*mixed(), searched])
            sizes.append(process.memory_info().rss / 1e6)
            stage.discord.messages.clear()
        # Last, because the tables cached for the latest boards come and go, and would hide a leak.
        await drive(stage, BOOK_MOVES, [booked] * 10)
        with_books = process.memory_info().rss / 1e6
        await bot.stop()
    growth = sizes[-1] / sizes[SETTLED - 1]
    yield (
        f"MB after each {STEP:,}: {' '.join(f'{size:.0f}' for size in sizes)}",
        max(sizes) < MOST_MEGABYTES,
    )
    yield f"from {SETTLED * STEP:,} to {STEPS * STEP:,}: {growth:.2f} times", growth <= MOST_GROWTH
    yield f"then with boards of every size: {with_books:.0f} MB", with_books < MOST_MEGABYTES


if __name__ == "__main__":
    running.main(memory)
