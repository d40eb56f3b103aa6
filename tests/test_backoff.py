from contextlib import closing
from types import SimpleNamespace

import pytest

from bot import backoff
from bot.service.service import Service

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(backoff, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(backoff, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def service(tmp_path, clock):
    with closing(Service(tmp_path / "games.db", lambda: clock.now)) as service:
        yield service


async def fail_to_start(service, token="token", shards=1):
    starts = backoff.FailedStarts(service, token, shards, None)
    began = service.clock()
    await starts.wait()
    await starts.add_one()
    return service.clock() - began


@pytest.mark.parametrize("shards", [1, 4, 16])
async def test_a_day_of_failed_starts_stays_far_below_discords_limit(service, clock, shards):
    logins = 0
    while clock.now < DAY:
        await fail_to_start(service, shards=shards)
        logins += shards
        clock.now += 1
        assert logins < 600


async def test_a_corrected_setting_or_a_later_start_does_not_wait(service, clock):
    waits = [await fail_to_start(service) for _ in range(5)]
    assert waits == [0, 0, 2, 4, 8]
    clock.now -= DAY
    assert await fail_to_start(service) == 16
    clock.now += DAY
    assert [await fail_to_start(service) for _ in range(3)] == [0, 0, 2]
    assert await fail_to_start(service, token="corrected") == 0


def test_reconnecting_slows_down_until_a_connection_lasts(clock):
    pace = backoff.Pace(0, 1)
    waits = []
    while clock.now < DAY:
        waits.append(pace.next_wait())
        clock.now += waits[-1] + 1
    assert waits[:6] == [0, 0, 0, 0, 2, 4]
    assert len(waits) < 120
    clock.now += backoff.STEADY
    assert pace.next_wait() == 0
