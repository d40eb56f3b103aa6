"""`mastermind doctor`: checks a set-up without joining the gateway or changing anything."""

import asyncio
from collections.abc import Awaitable, Callable

import discord

from ...delivery.errors import LOGIN_FAILURES, explain, is_refusal
from ...delivery.gate import Gate
from ...delivery.registration import install_links
from ...store.files import is_new
from . import checks
from .posting import post_samples
from .report import Finding, Report, fail, ok

RATE_SHARE = 0.2  # of the bot's request rate: little enough to run beside a live bot
PATIENCE = 30.0  # seconds for each answer; discord.py spends 25 on retrying a server's error


async def visit(channel: int | None) -> bool:
    """Run and print every check, posting samples in `channel` if given. True if none failed."""
    report, links = Report(), {}
    token, backups = checks.settings(report)
    has_run = bool(backups and not is_new(backups.database))
    if backups:
        report.add("Database", checks.database(backups))
        report.add("Backups", checks.copies(backups))
    if token:
        # Not MastermindBot: logging that in registers commands and uploads pegs.
        async with discord.Client(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=Gate(RATE_SHARE).trace,
        ) as client:
            await _ask_discord(client, token, channel, report, has_run)
            links = install_links(client.application) if client.application else {}
    report.close(links)
    return not report.failures


async def _ask_discord(
    client: discord.Client, token: str, channel: int | None, report: Report, has_run: bool
) -> None:
    async def log_in() -> Finding:
        await client.login(token)
        return ok(f"Discord accepts it, for {client.user}.")

    async def check(subject: str, ask: Callable[[], Awaitable[Finding]]) -> bool:
        """Run and report one check. Returns whether Discord is worth asking again."""
        try:
            async with asyncio.timeout(PATIENCE):
                finding = await ask()
        except LOGIN_FAILURES as failure:
            report.add(subject, fail(explain(failure, token)))
            return is_refusal(failure)
        report.add(subject, finding)
        return True

    await check("Token", log_in)
    if not client.application:
        return
    report.add("Install types", checks.installs(client.application))
    report.add("Interactions endpoint", checks.endpoint(client.application))
    answering = (
        await check("Servers", lambda: checks.servers(client))
        and await check("Commands", lambda: checks.commands(client, has_run=has_run))
        and await check("Peg art", lambda: checks.pegs(client, has_run=has_run))
    )
    if answering and channel:
        try:
            await post_samples(client, channel, report, PATIENCE)
        except LOGIN_FAILURES as failure:
            report.add("Channel", fail(explain(failure, token)))
