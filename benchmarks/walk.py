"""The long random walk: python -m benchmarks.walk [--seed N] [--steps N]"""

import click

from tests.walk import coverage
from tests.walk.walk import WalkFailed, walk

from . import running

SEEDS = range(100, 120)


@click.command()
@click.option("--seed", "seeds", type=int, multiple=True, help="Default: twenty seeds.")
@click.option("--steps", default=1000, show_default=True, help="For each seed.")
def main(seeds, steps):
    async def walks(folder):
        passed = []
        for seed in seeds or SEEDS:
            try:
                walked = await walk(folder / f"{seed}.db", seed, steps)
            except WalkFailed as failure:
                yield str(failure), False
            else:
                passed.append(walked)
                counts = f"{len(walked.games)} games and {len(walked.messages)} messages drawn"
                yield f"seed {seed}: {len(walked.log)} steps, {counts}", True
        if passed and not seeds:
            missed = coverage.missed(passed)
            yield f"never reached: {', '.join(missed) or 'nothing'}", not missed

    running.main(walks)


if __name__ == "__main__":
    main()
