"""Throughput against a do-nothing bot, and acknowledgements: python -m benchmarks.load"""

import json

from tests.support.loopback.games import begin
from tests.support.loopback.stage import staged

from . import running
from .baseline import BOARD_FILE
from .traffic import IN_FLIGHT, TRIES, WARM_UP, clicked, drive, measure, mixed, searched, typed

ROUNDS = 15
ROUND = IN_FLIGHT * (1 + TRIES * 5)  # interactions: a whole game each, played by clicks
SEARCHERS = 20
LEAST_RATIOS, DEADLINE = {"mixed": 0.45, "clicked": 0.4, "typed": 0.4}, 3
LOADS = {"mixed": mixed(), "clicked": [clicked] * IN_FLIGHT, "typed": [typed] * IN_FLIGHT}


async def save_a_typical_board(stage):
    """The real bot's own, half-way through a game."""
    bot, player = await stage.start(), stage.player()
    board, codes = await begin(stage, player, tries=TRIES)
    for code in codes[: TRIES // 2]:
        board = await player.run("guess", code=code)
    await bot.stop()
    (stage.folder / BOARD_FILE).write_text(json.dumps(board.components))


async def race(stages, games):
    """Each bot's runs. They take turns, so that a drift in the machine's speed hits both."""
    runs = {stage: [] for stage in stages}
    for stage in stages:
        await drive(stage, WARM_UP, games)
    for _ in range(ROUNDS):
        for stage in stages:
            runs[stage].append(await drive(stage, ROUND, games))
            stage.discord.messages.clear()
    return runs.values()


def rate(runs):
    return sum(len(run.answers) for run in runs) / sum(run.seconds for run in runs)


async def load(folder):
    async with staged(folder, strict=False) as stage, staged(folder, strict=False) as idle:
        await save_a_typical_board(stage)
        idle.discord.commands = stage.discord.commands
        bots = await stage.start(), await idle.start(entry_point="benchmarks.baseline:main")
        latest = 0
        for name, games in LOADS.items():
            ours, theirs = await race((stage, idle), games)
            ratio = rate(ours) / rate(theirs)
            rounds = [one.rate / other.rate for one, other in zip(ours, theirs, strict=True)]
            latest = max(latest, *(run.latest_acknowledgement for run in ours))
            yield (
                f"{name}: {rate(ours):.0f}/s against {rate(theirs):.0f}/s, ratio {ratio:.2f} "
                f"(rounds from {min(rounds):.2f} to {max(rounds):.2f})",
                ratio >= LEAST_RATIOS[name],
            )
        yield f"latest acknowledgement: {latest:.2f} s", latest <= DEADLINE
        for bot in bots:
            await bot.kill()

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
