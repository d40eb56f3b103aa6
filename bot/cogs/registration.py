"""Registers the slash commands with Discord."""

import hashlib
import json
import logging

from discord.ext import commands

from ..service import hosting
from ..service.service import Service

log = logging.getLogger(__name__)


async def register_commands(bot: commands.AutoShardedBot, service: Service) -> None:
    """Discord rations command updates, and a bot that keeps restarting would use them up."""
    payload = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    digest = hashlib.sha256(json.dumps([bot.application_id, payload]).encode()).digest()
    unchanged = digest == await hosting.synced_commands(service)
    if unchanged and await bot.tree.fetch_commands():
        return
    await bot.tree.sync()
    await hosting.note_synced_commands(service, digest)
    log.info("Registered the commands")
