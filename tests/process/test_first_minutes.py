"""The checklist in docs/hosting.md, read from the page and followed on the loopback server."""

import os
import re
import time
from collections import Counter
from functools import partialmethod
from pathlib import Path
from typing import NamedTuple

import pytest
from discord import Permissions

from bot.cli import main
from bot.delivery import scheduler
from bot.delivery.publisher import BURIED_AFTER
from bot.engine.daily import DAY
from bot.service.service import Service
from tests.support.loopback import payloads
from tests.support.loopback.interactions import ASK, SEND, UPDATE
from tests.support.loopback.process import ROOT
from tests.support.loopback.waiting import until

HOUR, LEAD = 13, 5 * 60
ON_THE_HOUR = "on-the-hour"  # a file that moves the bot's clock on
ACTIONS = r"`(/mastermind [^`]+)`|\*\*(.+?)\*\*|(tap|send) `(\w+)`|(Restart|Wait for the hour)"
REPLIES = {SEND: "reply", UPDATE: "update", ASK: "form"}
# For each step: the kinds of request that it is there for, and one to refuse.
REQUESTS = {
    1: ({"reply"}, "callback"),
    2: ({"reply"}, "callback"),
    3: ({"reply", "update", "edit_by_token"}, "edit_by_token"),
    4: ({"form", "reply", "delete_by_token"}, "callback"),
    5: ({"form", "reply", "delete_by_token"}, "delete_by_token"),
    6: ({"reply to a deleted message", "delete_by_token"}, "callback"),
    7: ({"log_in", "form", "reply", "delete_in_channel"}, "delete_in_channel"),
    8: ({"post_in_channel", "ping", "update"}, "post_in_channel"),
}


class Step(NamedTuple):
    number: str
    do: str
    expect: str
    logged: str
    to_report: str


def read_steps():
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    section = page.split("## The first five minutes live\n")[1].split("\n## ")[0]
    return [Step(*row.split(" | ")) for row in re.findall(r"^\| (\d.*) \|$", section, re.M)]


def quoted(cell):
    found = re.findall("`(.+?)`", cell)
    assert found, cell
    return found


STEPS = read_steps()


def before_the_hour():
    """The entry point, on a clock that the test sets."""

    def clock():
        return time.time() + float(os.environ["AHEAD"]) + LEAD * Path(ON_THE_HOUR).exists()

    Service.__init__ = partialmethod(Service.__init__, clock=clock)
    scheduler.LOOK_AHEAD = 0.2
    main()


class Owner:
    """Does what a step says."""

    def __init__(self, stage):
        self.stage, self.discord, self.player = stage, stage.discord, stage.player()
        self.player.channel = 1  # the one that the gateway has told the bot of
        self.player.permissions |= Permissions(manage_guild=True).value
        self.role = str(payloads.role_of(self.player.server))
        self.kinds = Counter()  # of what the bot has sent, besides its routes
        self._ahead = (HOUR * 3600 - LEAD - time.time()) % DAY
        self._form = None

    @property
    def log(self):
        return "".join(process.log for process in self.stage.processes)

    @property
    def boards(self):
        return [one for one in self.discord.public(self.player.channel) if one.button("Type")]

    async def start(self):
        entry_point = "tests.process.test_first_minutes:before_the_hour"
        bot = await self.stage.start(entry_point=entry_point, AHEAD=self._ahead)
        await until(lambda: "Ready in" in bot.log)

    async def do(self, step, unless=lambda: False):
        """Each action waits for its answer, and the rest are left once `unless` holds."""
        for command, label, verb, code, other in re.findall(ACTIONS, step.do):
            if unless():
                return
            if command:
                await self._answered(self._run(command), unless)
            elif label:
                await self._answered(self._press(label), unless)
            elif verb == "tap":
                await self.player.enter(self._newest_with(code[0]), code)
            elif verb == "send":
                await self._answered(self.player.fill_in(self._form, code), unless)
            elif other == "Restart":
                await self.stage.processes[-1].stop()
                await self.start()
            else:
                assert not self._pinged()
                (self.stage.folder / ON_THE_HOUR).touch()
                await until(lambda: self._pinged() or unless())
                self.kinds["ping"] += self._pinged()

    def _run(self, command):
        _, name, *options = command.split()
        stand_ins = {"HOUR": HOUR, "ROLE": self.role}
        pairs = (option.split(":") for option in options)
        return self.player.run(name, **{key: stand_ins.get(text, text) for key, text in pairs})

    def _press(self, label):
        # No row of the checklist cracks this one.
        self.stage.sql("UPDATE games SET secret = 'PPOO'")
        message = self._newest_with(label)
        assert label in message.labels
        return self.player.press(message, label)

    def _newest_with(self, button):
        """On the public board, if it is there."""
        shown = [*self.discord.messages.values(), *self.boards]
        return next(one for one in reversed(shown) if one.button(button))

    def _pinged(self):
        return any(one.pinged_roles == [self.role] for one in self.discord.messages.values())

    async def _answered(self, sent, unless):
        orphan = sent.source and sent.source.id not in self.discord.messages
        await until(lambda: sent.callback or unless())
        if sent.callback:
            self.kinds[REPLIES[sent.callback] + " to a deleted message" * bool(orphan)] += 1
        self._form = sent if sent.form else self._form


async def follow(owner, step):
    """Do the step, and hold the page to what happens."""
    discord = owner.discord
    logged, made = len(owner.log), discord.requests + owner.kinds
    known, old_boards = set(discord.messages), owner.boards
    await owner.do(step)

    kinds, _ = REQUESTS[int(step.number)]
    await until(lambda: kinds <= set(discord.requests + owner.kinds - made))
    await until(lambda: all(line in owner.log[logged:] for line in quoted(step.logged)))
    if rows := re.search(r"(\d) rows?\b", step.expect):
        await until(lambda: [len(board.rows) for board in owner.boards] == [int(rows[1])])
        assert (owner.boards == old_boards) == ("is edited" in step.expect)
        assert (owner.boards != old_boards) == ("new board" in step.expect)
    new = [message for key, message in discord.messages.items() if key not in known]
    for label in re.findall(r"\*\*(.+?)\*\*", step.expect):
        assert any(label in message.labels for message in new)
    for words in re.findall('"(.+?)"', step.expect):
        assert any(words in message.text for message in new)


@pytest.fixture
async def owner(stage):
    await (owner := Owner(stage)).start()
    return owner


def test_the_page_has_at_most_eight_steps_and_the_time_for_an_edit():
    assert [int(step.number) for step in STEPS] == list(REQUESTS) and len(STEPS) <= 8
    assert f"Within {BURIED_AFTER.seconds} seconds" in STEPS[2].do


async def test_every_step_goes_as_the_page_says(stage, owner):
    for step in STEPS:
        await follow(owner, step)
    await stage.processes[-1].stop()
    assert not stage.discord.refusals
    assert not any(line in owner.log for step in STEPS for line in quoted(step.to_report))
    played = [code for step in STEPS for *_, code, _ in re.findall(ACTIONS, step.do) if code]
    assert [board.guesses for board in owner.boards] == [played]
    assert stage.sql("SELECT post_at FROM daily_plans") == [(None,)]


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.number)
async def test_a_step_that_discord_refuses_logs_the_line_to_report(stage, owner, step):
    for earlier in STEPS[: STEPS.index(step)]:
        await follow(owner, earlier)
    (line,) = quoted(step.to_report)
    _, route = REQUESTS[int(step.number)]
    assert line not in owner.log
    stage.faults.fail(50013, route)
    await owner.do(step, unless=lambda: line in owner.log)
    await until(lambda: re.search(f"{line}.*code 50013", owner.log))
