import gc
import logging
import os
import random
import signal

import pytest
from hypothesis import settings

from bot.delivery import edit_queue
from bot.host.running import COLLECT_AFTER
from tests.support.world import running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the bot does for itself: otherwise each collection goes through all that is imported."""
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)


def pytest_collection():
    """Under nohup, each bot would inherit an ignored SIGHUP. A handler is not inherited."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """A crash in a handler reaches no test by itself: it is only logged."""
    yield
    records = [*caplog.get_records("setup"), *caplog.get_records("call")]
    assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """Keeps a developer's own token, .env and database out of every test."""
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "MASTERMIND_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MASTERMIND_DB", str(tmp_path / "real.db"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch, request):
    """So that no test fails once in 1,296 runs, by guessing a secret that it meant to miss."""
    monkeypatch.setattr(random, "_urandom", random.Random(request.node.name).randbytes)
    random.seed(request.node.name)


@pytest.fixture(autouse=True)
def cards_unpaced(monkeypatch):
    """In process only: the simulator would sit out each pause."""
    monkeypatch.setattr(edit_queue, "PACE", 0)


@pytest.fixture
async def world(tmp_path):
    async with running(tmp_path / "games.db") as world:
        yield world
