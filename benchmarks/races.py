"""20 races of 25 at once: python -m benchmarks.races"""

import asyncio
import itertools
import random
import time
from collections import defaultdict

from tests.support.loopback.server import SERVERS
from tests.support.loopback.stage import staged
from tests.support.loopback.waiting import acknowledged, until

from . import running
from .traffic import CLASSIC

RACES, RACERS, GUESSES = 20, 25, 5
THINKING = 1.0  # the most seconds between two of one racer's actions
DEADLINE, LEAST_GAP = 3, 1


def note_edits(stage):
    """When each public message was edited, by id."""
    edits, rest = defaultdict(list), stage.discord.rest
    edit = rest._edit

    def noted(message, data):
        if not message.private:
            edits[message.id].append(time.perf_counter())
        return edit(message, data)

    rest._edit = noted
    return edits


async def race(stage, server, sent, rng):
    starter = stage.player(server)
    others = [stage.beside(starter) for _ in range(RACERS - 1)]

    def do(interaction):
        sent.append(interaction)
        return interaction

    card = await do(starter.run("race"))
    await acknowledged(*[do(other.press(card, "Join")) for other in others])
    await do(starter.press(card, "Start"))
    await until(lambda: card.button("My board"))
    ((secret,),) = stage.sql("SELECT DISTINCT secret FROM games WHERE channel = ?", starter.channel)

    async def play(racer):
        board = await do(racer.press(card, "My board"))
        misses = [code for code in rng.sample(CLASSIC, GUESSES) if code != secret]
        for code in [*misses[: GUESSES - 1], secret]:
            for label in (*code, "Submit"):
                await asyncio.sleep(rng.uniform(0, THINKING))
                await acknowledged(do(racer.press(board, label)))

    await asyncio.gather(*map(play, (starter, *others)))
    await until(lambda: card.button("Next round"))
    return card.text.count("⭐") > RACERS


async def races(folder):
    async with staged(folder, strict=False) as stage:
        edits, sent, rng = note_edits(stage), [], random.Random(1)
        await stage.start()
        servers = itertools.islice(itertools.cycle(SERVERS), RACES)
        began = time.perf_counter()
        complete = await asyncio.gather(*(race(stage, server, sent, rng) for server in servers))
        seconds = time.perf_counter() - began
        yield f"{sum(complete)} races of {RACERS} ended with everyone listed", all(complete)
        latest = max(interaction.acknowledged_after for interaction in sent)
        yield (
            f"{len(sent):,} interactions in {seconds:.0f} s, latest acknowledgement {latest:.2f} s",
            latest <= DEADLINE,
        )
        gaps = [b - a for times in edits.values() for a, b in itertools.pairwise(times)]
        yield f"{len(gaps)} card edits, at least {min(gaps):.3f} s apart", min(gaps) >= LEAST_GAP


if __name__ == "__main__":
    running.main(races)
