"""A loopback Discord, a database file, and the bot's processes between them."""

from contextlib import asynccontextmanager, closing

from bot.store.files import sqlite3
from bot.store.opening import open_database

from .interactions import TOKEN_MARK
from .players import Player
from .process import MASTERMIND, Process
from .server import SERVERS, TOKEN, serving
from .waiting import until


class Stage:
    def __init__(self, discord, folder):
        self.discord, self.faults, self.gateway = discord, discord.faults, discord.gateway
        self.folder, self.database = folder, folder / "games.db"
        self.processes = []
        self.forks = False

    async def launch(self, *arguments, entry_point=MASTERMIND, **settings):
        """Run `mastermind ARGUMENTS`. Settings go in its environment; None leaves one out."""
        settings = {"DISCORD_TOKEN": TOKEN, "MASTERMIND_DB": self.database} | settings
        port, forked = self.discord.port, self.forks
        self.processes.append(
            Process(port, entry_point, arguments, self.folder, settings, forked=forked)
        )
        return self.processes[-1]

    async def start(self, *options, shards=(0,), **settings):
        """Run the bot, and wait until those shards have logged in."""
        before = len(self.gateway.identified)
        bot = await self.launch("run", *options, **settings)

        def logged_in():
            assert bot.running, bot.log
            return {new["shard"][0] for new in self.gateway.identified[before:]} >= set(shards)

        await until(logged_in)
        return bot

    def player(self, server=SERVERS[0]):
        """A new member in a channel of their own; in a DM if there is no server."""
        return Player(self.discord, server, self.discord.snowflake())

    def beside(self, player):
        return Player(self.discord, player.server, player.channel)

    def schedule_cards(self, count, due_at=1):
        """Put the bot in that many servers. Each has its card posted in a channel of its own."""
        self.gateway.servers = [SERVERS[0] + (number << 22) for number in range(count)]
        channels = range(1, count + 1)
        plans = zip(self.gateway.servers, channels, [due_at] * count, strict=True)
        open_database(self.database).close()
        with closing(sqlite3.connect(self.database, timeout=30)) as db, db:
            sql = "REPLACE INTO daily_plans VALUES (?, 'UTC', 0, 0, 1, ?, ?, 0, NULL)"
            db.executemany(sql, plans)
        return channels

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=30)) as db:
            return db.execute(statement, values).fetchall()

    def stored(self, game):
        """The game's guesses, in order."""
        moves = self.sql("SELECT guess FROM moves WHERE game = ? ORDER BY seq", game)
        return [guess for (guess,) in moves]

    def check(self):
        """What must hold after any run, whatever went wrong in it."""
        assert not self.discord.complaints, self.discord.complaints
        for process in self.processes:
            log = process.log
            assert TOKEN not in log and TOKEN_MARK not in log, log
            assert "Traceback" not in log and " ERROR " not in log, log


@asynccontextmanager
async def staged(folder, *, seed=0, strict=True):
    async with serving(seed, strict) as discord:
        stage = Stage(discord, folder)
        try:
            yield stage
        finally:
            for process in stage.processes:
                await process.kill()
        stage.check()
