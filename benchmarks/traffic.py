"""Players who act again the moment that they are answered, and how long the answers took."""

import asyncio
import itertools
import random
import statistics
import time
from dataclasses import dataclass, field

from bot.engine.board import COLORS, PEGS
from bot.engine.code import from_letters, score, to_letters
from tests.support.loopback.server import SERVERS

IN_FLIGHT = 100
INTERACTIONS, WARM_UP = 5000, 500
TRIES = 8
IDS, SCATTER = 2**61 - 1, 0x9E3779B97F4A7C15
CLASSIC = [to_letters(code) for code in itertools.product(range(6), repeat=4)]
_SEEDS = itertools.count()


@dataclass
class Run:
    """Each game is a new member's, since the bot slows down anyone who acts this fast for long."""

    stage: object
    wanted: int
    rng: random.Random = field(default_factory=lambda: random.Random(next(_SEEDS)))
    answers: list[float] = field(default_factory=list)
    latest_acknowledgement: float = 0
    seconds: float = 0

    @property
    def going(self):
        return len(self.answers) < self.wanted

    @property
    def rate(self):
        return len(self.answers) / self.seconds

    @property
    def median(self):
        return statistics.median(self.answers)

    def player(self):
        player = self.stage.player(self.rng.choice(SERVERS))
        # Scattered, like real ids. Rising ones would always land on an index's last, cached page.
        player.id, player.channel = (n * SCATTER % IDS for n in (player.id, player.channel))
        return player

    def code(self, pegs=4, colors=6):
        return to_letters(self.rng.choices(range(colors), k=pegs))

    async def do(self, interaction, *, private=False):
        message = await interaction
        # A refusal is cheap, and would flatter the figures.
        assert message.private == private, message
        self.answers.append(interaction.answered_after)
        self.latest_acknowledgement = max(
            self.latest_acknowledgement, interaction.acknowledged_after
        )
        return message


async def typed(run):
    player = run.player()
    board = await run.do(player.run("new", tries=TRIES))
    for code in run.rng.sample(CLASSIC, TRIES):
        if not run.going or board.entered is None:
            return
        board = await run.do(player.run("guess", code=code))


async def clicked(run):
    player = run.player()
    board = await run.do(player.run("new", tries=TRIES))
    for code in run.rng.sample(CLASSIC, TRIES):
        if not run.going or board.entered is None:
            return
        for label in (*code, "Submit"):
            await run.do(player.press(board, label))


async def ranked(run):
    """A player who has just lost is last, so their rank counts everyone else in the server."""
    player = run.player()
    await player.run("new")
    await player.run("guess", code=run.code())
    await player.run("reveal")
    await run.do(player.run("stats"), private=True)
    await run.do(player.run("leaderboard", kind="solo", period="all"), private=True)


async def searched(run):
    """The largest board, at a level that has no book: each answer starts a live search."""
    await _answer_the_bot(run, 6, 10, "knuth")


async def booked(run):
    """Any size of board, at the level that reads a book."""
    await _answer_the_bot(run, run.rng.choice(PEGS), run.rng.choice(COLORS), "perfect")


async def _answer_the_bot(run, pegs, colors, level):
    player, secret = run.player(), from_letters(run.code(pegs, colors))
    board = await run.do(player.run("new", mode="bot", pegs=pegs, colors=colors, level=level))
    for _ in range(16):
        if not run.going or board.entered is None:
            return
        black, white = score(secret, from_letters(board.entered))
        board = await run.do(player.run("feedback", pegs=f"{black} {white}"))


async def drive(stage, interactions, games):
    """Keep a player at each of `games` until that many interactions have been answered."""
    run = Run(stage, interactions)

    async def keep_playing(game):
        while run.going:
            await game(run)

    started = time.perf_counter()
    async with asyncio.timeout(600):
        await asyncio.gather(*map(keep_playing, games))
    run.seconds = time.perf_counter() - started
    return run


async def measure(stage, games, interactions=INTERACTIONS, **settings):
    """One run on a fresh process."""
    bot = await stage.start(**settings)
    await drive(stage, WARM_UP, games)
    run = await drive(stage, interactions, games)
    await bot.kill()
    stage.discord.messages.clear()
    return run


def mixed():
    return [typed, clicked] * (IN_FLIGHT // 2)
