"""The daily in many servers, and in a large one: python -m benchmarks.daily"""

import asyncio
import statistics
import time

from bot.delivery.edit_queue import PACE
from tests.support.loopback.games import begin
from tests.support.loopback.server import SERVERS
from tests.support.loopback.stage import staged
from tests.support.loopback.waiting import until

from . import running

CARDS, FEW, MANY, TURNS, PRESSES = 5000, 50, 5000, 40, 100
STARTS_WITHIN = 20  # seconds
GOAL, LONGEST_TAP = 1.5, 1


async def midnight(folder):
    async with staged(folder, strict=False) as stage:
        discord, due_at = stage.discord, time.time() + STARTS_WITHIN
        channels = stage.schedule_cards(CARDS, due_at)
        bot = await stage.start()
        await until(lambda: "Ready in" in bot.log)
        assert time.time() < due_at
        for done in range(100, CARDS + 1, 100):
            await until(lambda done=done: len(discord.messages) >= done)
        took, least = time.time() - due_at, CARDS / discord.limit.PER_SECOND
        await bot.stop()
        once = sorted(card.channel for card in discord.messages.values()) == list(channels)
        yield (
            f"{len(discord.messages):,} cards in {CARDS:,} servers, "
            f"with {discord.refusals.total()} refusals",
            once and not discord.refusals,
        )
        yield f"in {took:.0f} s, of at least {least:.0f}: {took / least:.2f}", took <= GOAL * least


async def card_with(stage, server, finishers):
    """Today's card, in a server where that many have cracked both today's code and yesterday's."""
    first = stage.player(server)
    await first.run("daily")
    (card,) = await until(lambda: stage.discord.public(first.channel))
    ((game, secret),) = stage.sql("SELECT id, secret FROM games WHERE server = ?", server)
    await first.run("guess", code=secret)
    varied = {"id": "NULL", "owner": "n", "day": "day - ago", "finish": "2 + n % 7"}
    columns = [varied.get(name, name) for _, name, *_ in stage.sql("PRAGMA table_info(games)")]
    stage.sql(
        f"""WITH RECURSIVE others(n) AS (SELECT 2 UNION SELECT n + 1 FROM others WHERE n < ?)
        INSERT INTO games SELECT {", ".join(columns)}
        FROM games, others, (SELECT 0 AS ago UNION SELECT 1) WHERE id = ?""",
        finishers,
        game,
    )
    return first, card


async def opening(folder):
    async with staged(folder, strict=False) as stage:
        await stage.start()
        cards = {
            FEW: await card_with(stage, SERVERS[0], FEW),
            MANY: await card_with(stage, SERVERS[1], MANY),
        }
        times = {size: [] for size in cards}
        for _ in range(TURNS):  # in turns, so that a drift in the machine's speed hits both
            for size, (first, card) in cards.items():
                await asyncio.sleep(PACE * 0.6)  # so that the last press's work is done
                board = await (press := stage.beside(first).press(card, "Play"))
                assert board.private
                times[size].append(press.answered_after)
        few, many = (statistics.median(times[size]) * 1000 for size in cards)
        yield (
            f"opening the daily: {many:.1f} ms with {MANY:,} finishers, "
            f"{few:.1f} ms with {FEW}: {many / few:.2f}",
            many <= GOAL * few,
        )
        (first, card), other = cards[MANY], stage.player(SERVERS[2])
        board, _ = await begin(stage, other)
        for _ in range(PRESSES):
            stage.beside(first).press(card, "Play")
        await (press := other.press(board, "R"))
        tap = press.answered_after
        yield f"a tap in another server, behind {PRESSES} of them: {tap:.2f} s", tap <= LONGEST_TAP


async def daily(folder):
    for part in (opening, midnight):
        (folder / part.__name__).mkdir()
        async for verdict in part(folder / part.__name__):
            yield verdict


if __name__ == "__main__":
    running.main(daily)
