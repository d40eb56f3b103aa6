"""A seeded random walk through the real bot, held to the invariants after every step."""

import logging
import random
from collections import Counter
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple
from unittest import mock

from tests.support.world import DAY, running

from . import inputs, tables
from .invariants import INVARIANTS
from .secrecy import Secrecy
from .stage import Stage, channel_of
from .steps import STEPS
from .truth import DailyPromise

SECONDS_PER_STEP = 3
STEPS_REPORTED = 15


class WalkFailed(AssertionError):
    """Names the invariant, the seed and the last steps."""


class Step(NamedTuple):
    """What one step brought about."""

    results: list
    requests: list
    shown: list
    errors: list
    ended: list
    moved: list  # the games that have a new row


async def walk(path, seed, steps, *, prepare=None):
    """Walk on a new database, and return the Walk. `prepare(world)` is awaited first."""
    with _seeded(seed), _errors_logged() as errors:
        async with running(path) as world:
            if prepare:
                await prepare(world)
            walked = Walk(world, seed, errors)
            await walked.run(walked.stage.seats[0], "help")  # its examples are no one's secret
            while len(walked.log) < steps:
                (step,) = walked.rng.choices(list(STEPS), list(STEPS.values()))
                await step(walked)
    return walked


class Walk:
    def __init__(self, world, seed, errors):
        self.world, self.seed, self.rng = world, seed, random.Random(seed)
        self.stage, self.secrecy, self.promise = Stage(world), Secrecy(), DailyPromise()
        self.log, self.coverage = [], Counter()
        self.games = {}  # all that were ever stored, by id
        self._offered_at = {}  # by contest
        self.open_forms = []
        self._errors, self._root = errors, world.commands()["name"]
        found = inputs.commands(world.commands())
        self.commands = {name.removeprefix(f"{self._root} "): found[name] for name in found}

    @property
    def messages(self):
        """Every version of every message, each with its `text`, `components` and `reader`."""
        return self.stage.shown

    @property
    def forms(self):
        return [result.modal for _, result in self.stage.results if result.modal]

    async def run(self, seat, command, /, **options):
        self.coverage.update([f"/{command}", "in a server" if seat.channel else "in a DM"])
        async with self._step(f"{_who(seat)} runs {command} {_brief(options)}"):
            await self.stage.run(seat, f"{self._root} {command}", options)

    async def press(self, seat, shown, button):
        stale = shown.components != shown.stored.components
        kind = "deleted" if not self.stage.exists(shown) else "stale" if stale else "current"
        self.coverage[f"{kind} press"] += 1
        where = f"a {kind} {'private' if shown.reader else 'public'} message"
        async with self._step(f"{_who(seat)} presses {button['custom_id']} on {where}"):
            await self.stage.press(seat, shown, button)

    async def fill_in(self, seat, form, values):
        self.coverage["form" if form is self.stage.results[-1][1] else "late form"] += 1
        async with self._step(f"{_who(seat)} fills in {form.modal['custom_id']} {_brief(values)}"):
            await self.stage.fill_in(seat, form, values)

    async def wait(self, seconds):
        async with self._step(f"{seconds:.0f} s pass"):
            await self.world.idle(seconds)
            self.stage.tokens_from = len(self.stage.shown)

    async def restart(self):
        self.coverage["restart"] += 1
        async with self._step("the bot restarts"):
            await self.world.restart()
            self.stage.tokens_from = len(self.stage.shown)

    async def chat(self, seat):
        self.coverage["chat"] += 1
        async with self._step(f"{_who(seat)} chats"):
            await seat.actor.send(seat.channel, "RGBY, surely")

    async def delete(self, channel, role):
        self.coverage["deleted channel"] += 1
        self.stage.leave(channel)
        self.open_forms[:] = [one for one in self.open_forms if one[0].channel is not channel]
        async with self._step("a channel and a role are deleted"):
            await self.world.delete_channel(channel)
            await self.world.change_role(role, None)
            self.stage.tokens_from = len(self.stage.shown)

    @asynccontextmanager
    async def _step(self, description):
        world, stage = self.world, self.stage

        def records():
            return stage.results, world.requests(), stage.shown, self._errors

        self.log.append(description)
        marks, day = [len(record) for record in records()], world.now // DAY
        world.now += SECONDS_PER_STEP
        stage.pressed_is_gone = False
        try:
            yield
        except Exception as error:
            raise self._failure(repr(error)) from error
        news = (record[mark:] for record, mark in zip(records(), marks, strict=True))
        rows = {game.id: len(game.rows) for game in self.games.values()}
        ended = self._read_games()
        moved = [game for game in self.games.values() if len(game.rows) > rows.get(game.id, 0)]
        step = Step(*news, ended, moved)
        self.open_forms += [(seat, result) for seat, result in step.results if result.modal]
        self.coverage["read-only"] += not all(stage.may_write(seat) for seat, _ in step.results)
        self.coverage["midnight"] += world.now // DAY > day
        for game in step.ended:
            self.coverage.update([f"{game.mode} {game.ending}", f"{game.mode} ended", game.ending])
        self.coverage.update(
            f"{game.mode} played out" for game in step.ended if self._played_out(game)
        )
        for invariant in INVARIANTS:
            for fault in invariant(self, step):
                raise self._failure(f"{invariant.__name__}: {fault}")

    def _read_games(self):
        """Bring `games` up to date, and return those that have just ended."""
        before, stored = self.games, tables.games(self.world)
        contests = tables.contests(self.world)
        self._offered_at = dict.fromkeys(contests, self.world.now) | self._offered_at
        for game in stored.values():
            was = before.get(game.id)
            void = was.void if was and was.ending else game.void  # forget-me erases who ended it
            stored[game.id] = game._replace(
                backers=self._backers(game, was),
                void=void,
                contested=contests.get(game.contest),
                offered_at=self._offered_at.get(game.contest),
            )
        running = {game.id for game in before.values() if not game.ending}
        self.games = before | stored
        for game in before.values():
            if game.id not in stored and not game.erased:
                # A player who asks to be forgotten gives up whatever is still open.
                if game.id in running or game.contested:
                    game = game._replace(ending="gave_up", moved_at=self.world.now)
                self.games[game.id] = game._replace(erased=True, contested=False)
        return [game for game in stored.values() if game.ending and game.id in running]

    def _backers(self, game, before):
        """They are stored only while it runs, so one whose vote ends it is known by their move."""
        if not game.ending:
            backers = tables.backers(self.world)
            return frozenset(player for backed, player, _ in backers if backed == game.id)
        if before is None or before.ending:
            return before.backers - self._forgotten() if before else frozenset()
        seat, _ = self.stage.results[-1]
        moved = len(game.rows) > len(before.rows) and ":votes:" not in self.log[-1]
        return before.backers | ({seat.id} if moved else set())

    def _forgotten(self):
        forgets = "mm1:forget:0:0:1" in self.log[-1]
        return {self.stage.results[-1][0].id} if forgets else set()

    def _played_out(self, game):
        """Whether it is a contest in which everyone went on to the end."""
        endings = {other.ending for other in self.games.values() if other.contest == game.contest}
        return game.contest and endings <= {"cracked", "out_of_tries"}

    def _failure(self, fault):
        last = list(enumerate(self.log, 1))[-STEPS_REPORTED:]
        steps = "\n".join(f"{number:>6} {description}" for number, description in last)
        again = f"python -m benchmarks.walk --seed {self.seed} --steps {len(self.log)}"
        return WalkFailed(f"{fault}\nSeed {self.seed} (`{again}`) ended with:\n{steps}")


def _who(seat):
    return f"{seat.actor.name} in channel {channel_of(seat) % 1000}"


def _brief(values):
    return " ".join(f"{name}:{getattr(v, 'name', v)!r:.40}" for name, v in values.items())


@contextmanager
def _seeded(seed):
    """`secrets` and SystemRandom both draw from random._urandom, and ids from the time."""
    state = random.getstate()
    random.seed(f"bot {seed}")
    try:
        with (
            mock.patch("random._urandom", random.Random(f"secrets {seed}").randbytes),
            mock.patch("bot.store.games.time", time_ns=lambda: 10**6),
        ):
            yield
    finally:
        random.setstate(state)


@contextmanager
def _errors_logged():
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        yield errors
    finally:
        logging.getLogger().removeHandler(handler)
