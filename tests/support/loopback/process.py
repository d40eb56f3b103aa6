"""The `mastermind` command as a subprocess."""

import asyncio
import os
import re
import signal
import sys
from pathlib import Path

from .waiting import PATIENCE

ROOT = Path(__file__).parents[3]
MASTERMIND = "bot.cli:main"


async def complaint(process):
    """The one line, apart from its log, with which a process gives up."""
    assert await process.exited() == 1, process.log
    (line,) = (line for line in process.log.splitlines() if not re.match(r"\d{4}-\d\d", line))
    return line


class Process:
    @classmethod
    async def launch(cls, port, entry_point, arguments, folder, settings):
        # Nothing of the developer's own: no token, no database, no .env.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DISCORD_", "MASTERMIND_"))
        }
        chosen = {name: str(value) for name, value in settings.items() if value is not None}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.support.loopback.launch", str(port), entry_point),
            *map(str, arguments),
            cwd=folder,
            env=inherited | chosen | {"PYTHONPATH": str(ROOT)},
            stdin=asyncio.subprocess.DEVNULL,
            # A pipe, not a file, so that it can still log when its disk is "full".
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return cls(child)

    def __init__(self, child):
        self._child, self.pid = child, child.pid
        self._output = bytearray()
        self._reader = asyncio.create_task(self._read())

    @property
    def log(self):
        return self._output.decode(errors="replace")

    @property
    def running(self):
        return self._child.returncode is None

    def signal(self, number):
        if self.running:
            self._child.send_signal(number)

    async def exited(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reader)
            return await self._child.wait()

    async def stop(self):
        """The bot finishes what it has begun, so after this nothing more can change."""
        self.signal(signal.SIGTERM)
        assert await self.exited() == 0, self.log

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.exited()

    async def _read(self):
        while chunk := await self._child.stdout.read(1 << 16):
            self._output += chunk
