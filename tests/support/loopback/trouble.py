"""Ways to keep a running bot from writing to its database, for a while."""

from contextlib import closing, contextmanager

import psutil
import pytest

from bot.store.files import sqlite3


@contextmanager
def locked(stage, bot):
    with closing(sqlite3.connect(stage.database, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(stage, bot):
    """No file of the bot's may grow. Python ignores SIGXFSZ, so its writes simply fail."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("Another process's limits can be set only on Linux")
    process = psutil.Process(bot.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
