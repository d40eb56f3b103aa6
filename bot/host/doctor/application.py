"""The checks of what Discord holds for the application. They only read."""

import discord

from ...cogs import peg_art, registration
from .report import Finding, fail, ok, todo, warn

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
    if changed := registration.differences(client, root):
        return fail(
            f"Discord's copy of {name} differs in: {', '.join(changed)}. "
            "Start or restart the bot, which registers it again."
        )
    return ok(f"{name} is registered, with its {len(root['options'])} commands.")


async def pegs(client: discord.Client, *, has_run: bool) -> Finding:
    missing, wanted = len(await peg_art.missing(client)), len(peg_art.images())
    if not missing:
        return ok(f"All {wanted} images are uploaded.")
    if not has_run:
        return todo(f"`mastermind run` will upload {missing} of the {wanted} images.")
    return fail(
        f"Discord lacks {missing} of the {wanted} images, so boards use classic pegs. The bot "
        "uploads them after it starts: give it a few minutes or restart it, then read its log."
    )
