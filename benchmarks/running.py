"""What the loopback benchmarks share: a scratch folder, and a verdict on each target."""

import asyncio
import gc
import sys
import tempfile
from pathlib import Path


def main(benchmark):
    """`benchmark(folder)` yields (what was measured, whether it meets its target)."""

    async def missed(folder):
        misses = 0
        async for line, met in benchmark(folder):
            print("ok    " if met else "MISSED", line, flush=True)
            misses += not met
        return misses

    # For this process alone: its pauses to collect would count as the bot's latency.
    gc.set_threshold(100_000)
    # The database goes where TMPDIR says. On a RAM disk its flushes would cost nothing.
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(asyncio.run(missed(Path(folder))) > 0)
