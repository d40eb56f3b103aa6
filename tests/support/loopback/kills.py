"""SIGKILL at random moments while a crowd plays."""

import asyncio
import random

from .crowd import Crowd


async def kill_repeatedly(stage, kills, seats, seed):
    rng = random.Random(seed)
    stage.faults.latency = 0.01
    bot = await stage.start()
    async with Crowd(stage, seed, with_parties=True).playing(seats) as crowd:
        for _ in range(kills):
            await crowd.play(rng.randint(1, 2 * seats))
            await asyncio.sleep(rng.uniform(0, 0.05))
            async with crowd.outage():
                await bot.kill()
                bot = await stage.start()
        await crowd.play(seats)
    await bot.stop()
    return crowd
