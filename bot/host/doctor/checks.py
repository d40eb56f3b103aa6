"""The doctor's checks of this machine, and of what Discord holds. They only read."""

import time
from collections.abc import Callable
from typing import TypeVar

import discord
from rich.filesize import decimal

from ... import config
from ...cogs import COGS
from ...delivery import peg_art, registration
from ...engine.daily import DAY
from ...store.backups import Backups
from ...store.files import UnusableDatabase, check_for_damage, is_new, obstacle
from ...store.inspection import contents, examine, readable_history, refuse_to_start_anew
from .report import Finding, Report, fail, ok, todo, warn

T = TypeVar("T")


def settings(report: Report) -> tuple[str | None, Backups | None]:
    """Report on each setting. Returns the token and the Backups, each None if unusable."""

    def read(
        name: str, value: Callable[[], T], finding: Callable[[T], Finding] | None = None
    ) -> T | None:
        try:
            found = value()
        except config.CannotStart as slip:
            report.add(name, fail(str(slip)))
            return None
        report.add(name, finding(found) if finding else _where_from(name))
        return found

    token = read("DISCORD_TOKEN", config.token, _token)
    path = read("MASTERMIND_DB", config.database_path)
    folder = read("MASTERMIND_BACKUPS", config.backups_folder)
    read("MASTERMIND_HEALTH_PORT", config.health_port)
    return token, Backups.of(path.absolute(), folder) if path else None


def database(backups: Backups) -> Finding:
    path = backups.database
    if fix := obstacle(path):
        return fail(f"Cannot write the database {path}. {fix}")
    try:
        refuse_to_start_anew(backups)
        if is_new(path):
            return todo(
                f"There is none at {path}, and `mastermind run` will create it. "
                "If the bot has played before, set MASTERMIND_DB to its file."
            )
        stale = examine(backups)
        stored = contents(path, time.time(), without_wal=stale)
        check_for_damage(path, without_wal=stale)
    except UnusableDatabase as problem:
        return fail(str(problem))
    text = f"{path} ({decimal(stored.size)}) is writable and undamaged."
    return todo(f"{text} The next start copies and upgrades it.") if stored.outdated else ok(text)


def copies(backups: Backups) -> Finding:
    live = readable_history(backups.database)
    now, identity = time.time(), live and live.identity
    newest, age = backups.newest(identity), backups.age(identity, now)
    if failure := backups.failure():
        return fail(f"The daily copy is skipped: {failure}. {age}")
    if newest is None or now - newest.made_at > 1.1 * DAY:
        return todo(f"A running bot makes one each day. {age}")
    return ok(age)


def _token(token: str | None) -> Finding:
    if token is None:
        return fail(f"Not set. {config.HOW_TO_GET_A_TOKEN}")
    if source := _source("DISCORD_TOKEN"):
        return ok(f"From {source}.")
    return ok(f"In the file named by DISCORD_TOKEN_FILE, from {_source('DISCORD_TOKEN_FILE')}.")


def _where_from(name: str) -> Finding:
    source = _source(name)
    return ok(f"From {source}." if source else "Not set.")


def _source(name: str) -> str | None:
    found = config.setting(name)
    return found.source if found else None


SERVERS_IN_A_PAGE = 200
SERVERS_NAMED = 5


def installs(application: discord.AppInfo) -> Finding:
    servers, users = registration.installs(application)
    if not servers:
        return ok(
            "Accounts only. To allow servers, tick Installation > Guild Install in the developer "
            "portal and restart the bot."
        )
    if application.bot_require_code_grant:
        return fail(
            "The invite link cannot add the bot. In the developer portal, turn off "
            "Bot > Requires OAuth2 Code Grant."
        )
    config = application.guild_integration_config
    default = (config and config.oauth2_install_params) or application.install_params
    if default and "bot" not in default.scopes:
        return warn(
            "The profile's Add App button adds the commands without the bot, which then cannot "
            "post the daily. In the developer portal, add `bot` under Installation > Default "
            "Install Settings > Guild Install > Scopes."
        )
    kinds = "Servers and accounts." if users else "Servers only."
    private = "" if application.bot_public else " Public Bot is off, so only its owner can add it."
    return ok(kinds + private)


def endpoint(application: discord.AppInfo) -> Finding:
    if application.interactions_endpoint_url:  # not shown, as a URL may hold a secret
        return fail(
            "Discord sends every command to a URL, and none to this bot. In the developer "
            "portal, clear General Information > Interactions Endpoint URL."
        )
    return ok("None is set, so commands come to the bot.")


async def servers(client: discord.Client) -> Finding:
    assert client.application
    page = client.fetch_guilds(limit=SERVERS_IN_A_PAGE, with_counts=False)
    names = [server.name async for server in page]
    if names:
        count = f"at least {len(names)}" if len(names) == SERVERS_IN_A_PAGE else len(names)
        rest = " and others" if names[SERVERS_NAMED:] else ""
        return ok(f"In {count}: {', '.join(names[:SERVERS_NAMED])}{rest}.")
    for_servers, _ = registration.installs(client.application)
    if not for_servers or client.application.approximate_user_install_count:
        return ok("In none. It is played from people's own accounts.")
    return fail("The bot is in no server. Open the invite link below.")


async def commands(client: discord.Client, *, has_run: bool) -> Finding:
    assert client.application
    name = f"/{registration.ROOT}"
    root = await registration.registered_root(client)
    if root is None and not has_run:
        return todo(f"`mastermind run` will register {name}.")
    if root is None:
        return fail(
            f"{name} is not registered. Start or restart the bot, which registers it, "
            "and stop any other program that uses this token."
        )
    if changed := registration.differences(client, root, COGS):
        return fail(
            f"Discord's copy of {name} differs in: {', '.join(changed)}. "
            "Start or restart the bot, which registers it again."
        )
    return ok(f"{name} is registered, with its {len(root['options'])} commands.")


async def pegs(client: discord.Client, *, has_run: bool) -> Finding:
    images = peg_art.images()
    missing, wanted = len(images.keys() - await peg_art.listed(client)), len(images)
    if not missing:
        return ok(f"All {wanted} images are uploaded.")
    if not has_run:
        return todo(f"`mastermind run` will upload {missing} of the {wanted} images.")
    return fail(
        f"Discord lacks {missing} of the {wanted} images, so boards use classic pegs. The bot "
        "uploads them after it starts: give it a few minutes or restart it, then read its log."
    )
