"""Waiting for a thing to happen, never for a time to pass."""

import asyncio
import time

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = 40


async def until(check):
    """Return the first true result of `check`."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"Still not true: {check}"
        await asyncio.sleep(0.01)
    return result


async def acknowledged(*interactions):
    await until(lambda: all(interaction.callback for interaction in interactions))
