"""Whether the better player wins, and what scoring costs: python -m benchmarks.points"""

import asyncio
import itertools
import random
import time
from collections import defaultdict
from contextlib import closing, suppress
from datetime import UTC, datetime
from statistics import mean
from unittest import mock

from bot.engine.code import Clue, Feedback, from_letters, to_letters
from bot.engine.daily import BOARD, DAY, date_of, day_of
from bot.engine.modes import Ladder
from bot.engine.refusals import NotAllowed
from bot.engine.solver.codes import remaining
from bot.engine.standings import Period
from bot.service import coaching, daily, guessing, standings
from bot.service.caller import ANY_REVISION, Caller, SeenBoard
from bot.service.service import Call, Service
from tests.support.loopback.stage import staged

from . import running

FIRST_MONDAY = datetime(2027, 2, 1, 12, tzinfo=UTC).timestamp()  # and the first of its month
DAYS, DAYS_WITH_AN_ALT, AT_ONCE = 731, 500, 100
CAREFUL, SLOPPY, ORDINARY = 1, 2, range(3, 17)
LEAST_WEEKS, LEAST_MONTHS, MOST_GAIN, DEADLINE = 0.6, 0.95, 2, 3


def ordinary(clues, rng):
    """Any code that fits."""
    codes = remaining(BOARD, clues)
    return codes.code(rng.randrange(len(codes)))


def careful(clues, rng):
    """The most telling of four codes that fit."""
    codes, four = remaining(BOARD, clues), [ordinary(clues, rng) for _ in range(4)]
    return min(four, key=lambda guess: (codes.parts(guess) ** 2).sum())


def sloppy(clues, rng):
    """Forgets a row in one guess of three, but repeats none."""
    kept = rng.sample(clues, len(clues) - (rng.randrange(3) == 0))
    guess = ordinary(kept, rng)
    return sloppy(clues, rng) if any(guess == clue.guess for clue in clues) else guess


class Server:
    """The real service, on a clock of its own."""

    def __init__(self, path):
        self.now, self._actions, self.rng = FIRST_MONDAY, itertools.count(1), random.Random(1)
        self.service = Service(path, lambda: self.now, rationed=False)

    def call(self, player):
        return Call(self.service, Caller(player, 1, 1, next(self._actions)))

    async def play(self, player, choose):
        game = (await daily.open_daily(self.call(player), card_has_a_home=True)).view.game
        while not game.ending:
            code, seen = choose(game.clues, self.rng), SeenBoard(game.id, ANY_REVISION)
            game = (await guessing.guess(self.call(player), to_letters(code), seen)).game
        return game

    async def careful_leads(self, period):
        table = await standings.leaderboard(self.call(CAREFUL), Ladder.DAILY, period)
        return [place.player for place in table.places if place.rank == 1] == [CAREFUL]


async def seasons(folder):
    server, games, led = Server(folder / "seasons.db"), defaultdict(list), defaultdict(list)
    with closing(server.service):
        for day in range(DAYS):
            if day % 7 == 0:
                days_off = {player: server.rng.sample(range(7), 2) for player in ORDINARY}
            present = {one: ordinary for one in ORDINARY if day % 7 not in days_off[one]}
            for player, choose in (present | {CAREFUL: careful, SLOPPY: sloppy}).items():
                games[choose].append(await server.play(player, choose))
            server.now += DAY
            if day % 7 == 6:
                led["weeks"].append(await server.careful_leads(Period.LAST_WEEK))
            if date_of(day_of(server.now)).day == 1:
                led["months"].append(await server.careful_leads(Period.LAST_MONTH))
    won = {choose: [game for game in played if game.points] for choose, played in games.items()}
    points = {choose: mean(game.points for game in won[choose]) for choose in won}
    averages = (
        f"{choose.__name__} {mean(game.played for game in won[choose]):.2f} guesses "
        f"and {points[choose]:.1f} points"
        for choose in won
    )
    yield ", ".join(averages), points[careful] > points[ordinary] > points[sloppy]
    for name, least in (("weeks", LEAST_WEEKS), ("months", LEAST_MONTHS)):
        share = mean(led[name])
        yield f"the careful player leads {share:.0%} of {len(led[name])} {name}", share >= least


async def advice_from(server, alt):
    """The best guess for each position that the second account is shown."""
    game, advice = await server.play(alt, careful), {}
    for _ in range(3):  # and it would explore further, if it could
        for row in (await coaching.review(server.call(alt), game)).rows:
            advice.setdefault(
                game.clues[: row.number - 1], row.pick if row.loss else row.clue.guess
            )
        with suppress(NotAllowed):
            game = (await coaching.retry(server.call(alt), game.id)).game
            while not game.ending:
                code, seen = careful(game.clues, server.rng), SeenBoard(game.id, ANY_REVISION)
                game = (await guessing.guess(server.call(alt), to_letters(code), seen)).game
    return advice


async def second_accounts(folder):
    server, points = Server(folder / "alts.db"), defaultdict(list)
    with closing(server.service):
        for _ in range(DAYS_WITH_AN_ALT):
            advice, players = await advice_from(server, 1), itertools.count(2)
            for choose, told in itertools.product((careful, ordinary), ({}, advice)):

                def follow(clues, rng, choose=choose, told=told):
                    return told.get(clues) or choose(clues, rng)

                points[choose, bool(told)].append((await server.play(next(players), follow)).points)
            server.now += DAY
    for choose in (careful, ordinary):
        gain = mean(points[choose, True]) - mean(points[choose, False])
        yield (
            f"a second account gains its {choose.__name__} owner {gain:.1f} a day",
            gain < MOST_GAIN,
        )


async def up_to_the_last_row(stage, player, rng):
    """Play a solo game as an ordinary player, and return its secret instead of playing it."""
    board = await player.run("new")
    ((secret,),) = stage.sql("SELECT secret FROM games WHERE id = ?", board.game)
    while True:
        rows = stage.sql("SELECT guess, black, white FROM moves WHERE game = ?", board.game)
        clues = [Clue(from_letters(guess), Feedback(*pegs)) for guess, *pegs in rows]
        if (code := to_letters(ordinary(clues, rng))) == secret:
            return secret
        await player.run("guess", code=code)


async def finishing_at_once(folder):
    async with staged(folder, strict=False) as stage:
        await stage.start()
        rng, players = random.Random(2), [stage.player() for _ in range(AT_ONCE)]
        secrets = [await up_to_the_last_row(stage, player, rng) for player in players]
        began = time.perf_counter()
        sent = [one.run("guess", code=code) for one, code in zip(players, secrets, strict=True)]
        boards = await asyncio.gather(*sent)
        took, latest = time.perf_counter() - began, max(one.acknowledged_after for one in sent)
        scored = sum("for your choices" in board.text for board in boards)
        yield (
            f"{scored} games scored at once in {took:.2f} s, "
            f"with a latest acknowledgement of {latest:.2f} s",
            scored == AT_ONCE and latest <= DEADLINE,
        )


async def points(folder):
    for part in (finishing_at_once, second_accounts, seasons):
        # `secrets` draws from this, so the simulated games repeat.
        with mock.patch("random._urandom", random.Random(3).randbytes):
            async for verdict in part(folder):
                yield verdict


if __name__ == "__main__":
    running.main(points)
