"""Runs the checks in order, and goes on past any failure that leaves the next one possible."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import discord

from ...cogs.registration import install_links
from ...store.files import is_new
from ..failures import FAILURES, explain
from . import application, machine
from .posting import post_samples
from .report import Finding, Report, fail, ok

PATIENCE = 30.0  # seconds for each answer; discord.py spends 25 on retrying a server's error


async def visit(channel: int | None) -> bool:
    """Whether nothing failed."""
    report, links = Report(), {}
    token, backups = machine.settings(report)
    has_run = bool(backups and not is_new(backups.database))
    if backups:
        report.add("Database", machine.database(backups))
        report.add("Backups", machine.copies(backups))
    if token:
        # Not MastermindBot: logging that in registers commands and uploads pegs.
        async with discord.Client(
            intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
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
        """Whether Discord is worth asking again."""
        try:
            async with asyncio.timeout(PATIENCE):
                finding = await ask()
        except FAILURES as failure:
            report.add(subject, fail(explain(failure, token)))
            return _is_about_one_request(failure)
        report.add(subject, finding)
        return True

    await check("Token", log_in)
    if not client.application:
        return
    report.add("Install types", application.installs(client.application))
    report.add("Interactions endpoint", application.endpoint(client.application))
    answering = (
        await check("Servers", lambda: application.servers(client))
        and await check("Commands", lambda: application.commands(client, has_run=has_run))
        and await check("Peg art", lambda: application.pegs(client, has_run=has_run))
    )
    if answering and channel:
        try:
            await post_samples(client, channel, report, PATIENCE)
        except FAILURES as failure:
            report.add("Channel", fail(explain(failure, token)))


def _is_about_one_request(failure: BaseException) -> bool:
    return isinstance(failure, discord.HTTPException) and failure.status in (
        HTTPStatus.BAD_REQUEST,
        HTTPStatus.FORBIDDEN,
        HTTPStatus.NOT_FOUND,
    )
