"""The real bot in a browser, on a simulated Discord and a throwaway database."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

from .client import MastermindBot
from .service.service import Service

PLAYERS = ("Player 1", "Player 2", "Player 3")


@asynccontextmanager
async def demo(port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    with (
        tempfile.TemporaryDirectory(prefix="mastermind-demo-") as folder,
        closing(Service(Path(folder) / "demo.db")) as service,
    ):
        async with simcord.run(MastermindBot(service, shard_count=1), settle_timeout=30) as env:
            env.backend.bot_user.name = "Mastermind"
            server = env.create_guild("Mastermind demo")
            channel = server.create_text_channel("mastermind")
            rights = discord.Permissions(manage_guild=True, manage_messages=True)
            moderator = [server.create_role("Moderator", permissions=rights)]
            players = [
                server.add_member(env.create_user(name), roles=[] if number else moderator)
                for number, name in enumerate(PLAYERS)
            ]
            await players[0].slash(channel, "mastermind new")
            async with env.preview(
                channel,
                viewers=players,
                layout="channel",
                presentation_time=datetime.now(UTC),
                port=port,
            ) as preview:
                yield preview
