"""Throughput against a do-nothing bot, and acknowledgements: python -m benchmarks.load"""

import json
from statistics import median

from tests.support.loopback.games import begin
from tests.support.loopback.stage import staged

from . import running
from .baseline import BOARD_FILE
from .traffic import IN_FLIGHT, TRIES, clicked, measure, mixed, searched, typed

ROUNDS = 3
SEARCHERS = 20
LEAST_RATIO, DEADLINE = 0.4, 3


async def save_a_typical_board(stage):
    """The real bot's own, half-way through a game."""
    bot, player = await stage.start(), stage.player()
    board, codes = await begin(stage, player, tries=TRIES)
    for code in codes[: TRIES // 2]:
        board = await player.run("guess", code=code)
    await bot.stop()
    (stage.folder / BOARD_FILE).write_text(json.dumps(board.components))


async def load(folder):
    async with staged(folder, strict=False) as stage:
        await save_a_typical_board(stage)
        latest = 0
        for game in (typed, clicked):
            games, real, idle = [game] * IN_FLIGHT, [], []
            for _ in range(ROUNDS):  # in turn, so that a drift in the machine's speed hits both
                real.append(await measure(stage, games))
                idle.append(await measure(stage, games, entry_point="benchmarks.baseline:main"))
            rate, idle_rate = (median(run.rate for run in runs) for runs in (real, idle))
            cpu, idle_cpu = (median(run.cpu_each for run in runs) * 1000 for runs in (real, idle))
            latest = max(latest, *(run.latest_acknowledgement for run in real))
            yield (
                f"{game.__name__}: {rate:.0f}/s against {idle_rate:.0f}/s, "
                f"ratio {rate / idle_rate:.2f}; CPU {cpu:.2f} ms each against {idle_cpu:.2f} ms",
                rate / idle_rate >= LEAST_RATIO,
            )
        yield f"latest acknowledgement: {latest:.2f} s", latest <= DEADLINE

        run = await measure(stage, mixed() + [searched] * SEARCHERS)
        ((searches,),) = stage.sql("SELECT count(*) FROM moves WHERE codes_left IS NOT NULL")
        yield (
            f"beside {SEARCHERS} games of 6x10 ({searches} searches): {run.rate:.0f}/s, "
            f"median answer {run.median * 1000:.0f} ms, slowest {max(run.answers):.1f} s, "
            f"latest acknowledgement {run.latest_acknowledgement:.2f} s",
            run.latest_acknowledgement <= DEADLINE,
        )


if __name__ == "__main__":
    running.main(load)
