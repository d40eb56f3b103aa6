"""The `mastermind` command as a subprocess."""

import asyncio
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from unittest import mock

from bot.cli import NEEDS_A_PERSON

from .launch import run_forked
from .waiting import until

ROOT = Path(__file__).parents[3]
MASTERMIND = "bot.cli:main"
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([f"{__package__}.warm"])


async def complaint(process, status=NEEDS_A_PERSON):
    """The one line, apart from its log, with which a process gives up."""
    assert await process.exited() == status, process.log
    (line,) = (line for line in process.log.splitlines() if not re.match(r"\d{4}-\d\d", line))
    return line


class Process:
    def __init__(self, port, entry_point, arguments, folder, settings, *, forked):
        """A forked one skips two seconds of imports, but not Python's own start-up settings."""
        # Nothing of the developer's own: no token, no database, no .env.
        environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DISCORD_", "MASTERMIND_"))
        }
        environment |= {name: str(value) for name, value in settings.items() if value is not None}
        arguments = list(map(str, (port, entry_point, *arguments)))
        # A pipe, not a file, so that it can still log when its disk is "full".
        self._pipe, output = FORKS.Pipe(duplex=False)
        if forked:
            child = FORKS.Process(target=run_forked, args=(output, folder, environment, arguments))
            with mock.patch.dict(os.environ, PYTHONPATH=str(ROOT)):  # for the server's imports
                child.start()
            self._exit_code = lambda: child.exitcode
        else:
            child = subprocess.Popen(
                [sys.executable, "-m", run_forked.__module__, *arguments],
                cwd=folder,
                env=environment | {"PYTHONPATH": str(ROOT)},
                stdin=subprocess.DEVNULL,
                stdout=output.fileno(),
                stderr=subprocess.STDOUT,
            )
            self._exit_code = child.poll
        output.close()
        self.pid, self._output = child.pid, bytearray()
        asyncio.get_running_loop().add_reader(self._pipe, self._read)

    @property
    def log(self):
        return self._output.decode(errors="replace")

    @property
    def running(self):
        return self._exit_code() is None

    def signal(self, number):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def exited(self):
        await until(lambda: self._pipe.closed and not self.running)
        return self._exit_code()

    async def stop(self):
        """The bot finishes what it has begun, so after this nothing more can change."""
        self.signal(signal.SIGTERM)
        assert await self.exited() == 0, self.log

    async def kill(self):
        self.signal(signal.SIGKILL)
        await self.exited()

    def _read(self):
        if chunk := os.read(self._pipe.fileno(), 1 << 16):
            self._output += chunk
        else:
            asyncio.get_running_loop().remove_reader(self._pipe)
            self._pipe.close()
