"""Redraws a card when its time is up, though nobody has pressed it."""

import asyncio

from discord.ext import commands, tasks

from .boundary import Boundary


class Deadlines(commands.Cog):
    def __init__(self, boundary: Boundary) -> None:
        self._boundary = boundary

    async def cog_load(self) -> None:
        self._tick.start()

    async def cog_unload(self) -> None:
        self._tick.cancel()

    @tasks.loop(seconds=1)
    async def _tick(self) -> None:
        boundary = self._boundary
        for subject in boundary.keeper.take_due():
            boundary.service.sweep_if_due()
            boundary.finish_before_stopping(asyncio.create_task(boundary.keeper.refresh(subject)))
