"""Registers the slash commands with Discord, for the kinds of install that it allows."""

import hashlib
import inspect
import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import discord
from discord.ext import commands

from ..service import upkeep
from ..service.service import Service
from .errors import describe, is_refusal
from .internals import Payload, get_commands, put_commands

log = logging.getLogger(__name__)

ROOT = "mastermind"
ENTRY_POINT = 4  # the type of the command that launches an Activity


def root_command(application: discord.AppInfo) -> discord.app_commands.Group:
    """The /mastermind group, for the allowed kinds of install only: Discord refuses others."""
    servers, users = installs(application)
    return discord.app_commands.Group(
        name=ROOT,
        description=discord.app_commands.locale_str("Play Mastermind"),
        allowed_contexts=discord.app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=users
        ),
        allowed_installs=discord.app_commands.AppInstallationType(guild=servers, user=users),
    )


def install_links(application: discord.AppInfo) -> dict[str, str]:
    """The links that install the bot, keyed by a label for each."""
    servers, users = installs(application)
    links = {}
    if servers:
        invite = discord.utils.oauth_url(application.id, permissions=discord.Permissions())
        links["Invite the bot"] = invite
    if users:
        install = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
        links["Add it to your own account"] = f"{install}&integration_type=1"
    return links


async def register_commands(bot: commands.AutoShardedBot, service: Service) -> int:
    """Register the commands if they have changed, and return the id of the root command.

    Discord rations command updates, and a bot that keeps restarting would use them up. What it
    hands back never equals what was sent, so each side is compared with itself as last registered.
    Refused translations count as registered, so that a restart does not send them again.
    """
    ours, theirs = await payload(bot), await get_commands(bot)
    if _fingerprint(ours, theirs) != await upkeep.recall(service, "commands"):
        # With Activities on, Discord adds a command and refuses a list that leaves it out.
        entry_points = [command for command in theirs if command["type"] == ENTRY_POINT]
        try:
            await _put(bot, ours, entry_points)
        except discord.HTTPException as refusal:
            refusal.add_note("the commands")  # for `errors.explain`
            raise
        theirs = await get_commands(bot)
        await upkeep.remember(service, "commands", _fingerprint(ours, theirs))
    return next(int(command["id"]) for command in theirs if command["name"] == ROOT)


async def _put(bot: commands.AutoShardedBot, ours: list[Payload], kept: list[Payload]) -> None:
    """Register the commands, in English only if Discord refuses them with their translations."""
    try:
        await put_commands(bot, ours + kept)
    except discord.HTTPException as failure:
        if not is_refusal(failure):
            raise
        await put_commands(bot, _in_english(bot) + kept)
        log.warning(
            "Registered the commands in English only. Discord refused their translations: %s",
            describe(failure),
        )
    else:
        log.info("Registered the commands")


async def payload(bot: commands.AutoShardedBot) -> list[dict[str, Any]]:
    """What `tree.sync` would send."""
    tree = bot.tree
    if translator := tree.translator:
        return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    return _in_english(bot)


def _in_english(bot: commands.AutoShardedBot) -> list[Payload]:
    return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


async def registered_root(bot: discord.Client) -> Mapping[str, Any] | None:
    return next((command for command in await get_commands(bot) if command["name"] == ROOT), None)


def differences(client: discord.Client, root: Mapping[str, Any], cogs: Iterable[type]) -> list[str]:
    """The names of the subcommands that Discord has registered otherwise than `cogs` declare.

    "install types" is added if those differ. The cogs need not be loaded.
    """
    assert client.application
    tree = discord.app_commands.CommandTree(client)
    ours = {
        command.name: _outline(command.to_dict(tree))
        for cog in cogs
        for _, command in inspect.getmembers(cog)
        if isinstance(command, discord.app_commands.Command)
    }
    theirs = {command["name"]: _outline(command) for command in root.get("options", ())}
    found = sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))
    allowed = root_command(client.application).to_dict(tree)["integration_types"]
    if set(root.get("integration_types") or [0]) != set(allowed):
        found.append("install types")
    return found


def _outline(option: Mapping[str, Any]) -> tuple[object, ...]:
    """The parts of a command or option that decide its input, with defaults filled in."""
    return (
        *(option.get(key) for key in ("name", "type", "min_value", "max_value")),
        bool(option.get("required")),
        [choice["value"] for choice in option.get("choices") or ()],
        [_outline(child) for child in option.get("options") or ()],
    )


def _fingerprint(ours: Sequence[Mapping[str, Any]], theirs: Sequence[Mapping[str, Any]]) -> bytes:
    return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).digest()


def installs(application: discord.AppInfo) -> tuple[bool, bool]:
    """Whether servers may add it, and whether users may. One that lists neither is for servers."""
    users = application.user_integration_config is not None
    return application.guild_integration_config is not None or not users, users
