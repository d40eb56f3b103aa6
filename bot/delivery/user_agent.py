"""The User-Agent without which Discord may block a request."""

import aiohttp
import discord

USER_AGENT = {
    "User-Agent": f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"
}


async def add_user_agent(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
    """A trace hook that sets the User-Agent, which discord.py omits from interaction replies."""
    request.headers.update(USER_AGENT)
