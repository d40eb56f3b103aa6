import pytest

from tests.support.loopback.stage import staged


@pytest.fixture
async def stage(tmp_path):
    """On the way out it fails a test on a token or a traceback in a log, or an invalid request."""
    async with staged(tmp_path) as stage:
        stage.forks = True
        yield stage


@pytest.fixture
async def bot(stage):
    return await stage.start()


@pytest.fixture
def alice(stage, bot):
    return stage.player()
