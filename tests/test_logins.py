from types import SimpleNamespace

import discord
import pytest

from bot.host import logins

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 4, 16, 100])
def test_a_day_of_restarts_every_ten_seconds_never_uses_up_the_logins(shards):
    now, left, waits = 0, 1000, []
    while True:
        limits = discord.SessionStartLimits(
            total=1000, remaining=left, reset_after=1000 * (DAY - now), max_concurrency=1
        )
        waits.append(logins.wait_to_log_in(limits, shards))
        now += waits[-1] + 10
        if now >= DAY:
            break
        left -= shards
    assert left >= logins.SPARE_LOGINS
    assert waits[: 400 // shards] == [0] * (400 // shards)


def test_reconnecting_slows_down_until_a_connection_lasts(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(logins, "time", SimpleNamespace(monotonic=lambda: clock.now))
    pace = logins.Pace(0, 1)
    waits = []
    while clock.now < DAY:
        waits.append(pace.next_wait())
        clock.now += waits[-1] + 1
    assert waits[:5] == [0, 0, 0, 2, 4]
    assert len(waits) < 120
    clock.now += logins.STEADY
    assert pace.next_wait() == 0
