"""The real bot in a browser, on a simulated Discord and a throwaway database.

It reaches into simcord's private parts for time and images, so simcord is pinned to one version.
"""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker

from .client import MastermindBot
from .delivery.peg_art import images
from .service.service import Service

# Usernames and display names, as varied as a real server's. The first is the moderator.
PLAYERS = {
    "maya": "Maya (mod)",
    "alexandra": "Alexandra Papadopoulos",
    "jo": "Jo",
    "peglord": "xX_peg_lord_Xx",
    "jose": "José Ángel",
    "sakura": "さくら🌸",
    "dmitri": "Дмитрий",
    "wombat": "WOMBAT MOM",
    "priya": "priya.k",
    "minjun": "김민준",
    "tunde": "Tunde | GMT+1",
    "moth": "*sleepy moth*",
}
TICK_SECONDS = 0.5


@asynccontextmanager
async def demo(port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    """Run the bot on a simulated server, and yield the browser preview that shows it."""
    with (
        tempfile.TemporaryDirectory(prefix="mastermind-demo-") as folder,
        closing(Service(Path(folder) / "demo.db")) as service,
    ):
        bot = MastermindBot(service, shard_count=1)
        simulation = simcord.run(bot, settle_timeout=30)
        # Before the bot's timers exist, so that none is overdue at the start.
        _catch_up(simulation._env)
        # simcord would wait for the scheduler's sleep before showing a reply, unless told of it.
        declared = simulation._env.external_wait
        bot.scheduler.sleep = lambda seconds: declared(asyncio.sleep(seconds), reason="scheduler")
        async with bot.boundary.session, simulation as env:  # simcord never closes the bot
            env.backend.bot_user.name = "Mastermind"
            server = env.create_guild("Mastermind demo")
            channel = server.create_text_channel("mastermind")
            rights = discord.Permissions(manage_guild=True, manage_messages=True)
            moderator = [server.create_role("Moderator", permissions=rights)]
            users = [env.create_user(name, global_name=shown) for name, shown in PLAYERS.items()]
            players = [
                server.add_member(user, roles=[] if number else moderator)
                for number, user in enumerate(users)
            ]
            await players[0].slash(channel, "mastermind new")
            async with preview_with_pegs(env, channel, viewers=players, port=port) as preview:
                clock = asyncio.create_task(_keep_time(env, preview))
                try:
                    yield preview
                finally:
                    clock.cancel()
                    with suppress(asyncio.CancelledError):
                        await clock


def preview_with_pegs(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    **options: Any,  # noqa: ANN401
) -> "simcord.Preview":
    """A preview of the channel that is given the peg images, as simcord drops uploads."""
    files = images()
    assets = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (file.name, file.read_bytes())
        for emoji in env.backend.application_emojis.values()
        if (file := files.get(emoji.name))
    }
    preview = env.preview(channel, layout="channel", assets=assets, **options)
    preview._media_worker = _DecodingOnce()
    return preview


class _DecodingOnce(MediaWorker):
    """Caches decoded images. simcord would start a process for each, at every change of viewer."""

    _decoded: ClassVar[dict[tuple[str, float | None], MediaInfo]] = {}

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        still = key, media_time
        if still not in self._decoded:
            self._decoded[still] = await super().validate(key, blob, media_time=media_time)
        return self._decoded[still]


def _catch_up(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))


async def _keep_time(env: simcord.Env, preview: "simcord.Preview") -> None:
    """Keep simcord's clock at the real time, and refresh the pages that have fallen behind.

    simcord's `advance_time` fails any click that comes meanwhile, so this uses its private parts.
    """
    # By page and revision: how much had happened when it was drawn.
    drawn: dict[tuple[str, int], int] = {}
    while True:
        await asyncio.sleep(TICK_SECONDS)
        if preview._active_action:
            continue
        events = len(env.backend.transcript)
        for page in list(preview._pages.values()):
            # A redrawn page refuses clicks until the browser has it, so only news redraws one.
            behind = drawn.get((page.id, page.revision), events) < events
            if behind and page.id in preview._pages and not page.pinned_snapshot:
                preview._publish(page, reason="refresh")
        drawn = {(page.id, page.revision): events for page in preview._pages.values()}
        _catch_up(env)
        preview.capture_time = env.now()
        with suppress(TimeoutError):  # the timers have much to make up after a laptop's sleep
            await env._settle_internal()
