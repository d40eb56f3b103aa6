"""Words a failure to log in or stay connected as one line that names the fix."""

import re
import textwrap
from http import HTTPStatus

import aiohttp
import discord

from ..cogs.registration import CommandsRefused
from ..config import HOW_TO_GET_A_TOKEN

FAILURES = (
    CommandsRefused,
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
    discord.HTTPException,
    aiohttp.ClientError,
    OSError,
)
AUTHENTICATION_FAILED = 4004
_CLOSINGS = {
    4010: "Discord refused the shards. Correct --shard-count and --shard-ids, or leave them out.",
    4011: "Discord needs more shards for this many servers. Raise --shard-count, or leave it out.",
}
# What else the developer portal offers to copy.
_LOOKALIKES = {
    r"\d{17,20}": "application ID",
    r"[0-9a-f]{64}": "public key",
    r"[\w-]{32}": "client secret",
}


def explain(failure: BaseException, token: str) -> str:
    """For one of FAILURES. Never a connection error's own text, which may hold a secret URL."""
    match failure:
        case discord.LoginFailure() | discord.HTTPException(status=HTTPStatus.UNAUTHORIZED):
            return _rejected(token)
        case discord.ConnectionClosed(code=code) if code == AUTHENTICATION_FAILED:
            return _rejected(token)
        case discord.ConnectionClosed(code=code):
            return _CLOSINGS.get(code, f"Discord closed the gateway with code {code}.")
        case CommandsRefused():
            return f"Discord rejected the commands: {reason(failure.refusal)}."
        case discord.HTTPException() if not is_outage(failure):
            return f"Discord refused a request: {reason(failure)}."
        case discord.HTTPException():
            return f"Discord is in trouble (HTTP {failure.status}). Try again later."
        case aiohttp.ClientConnectorCertificateError():
            return (
                "Discord's certificate is not trusted here. Check the clock, and install the "
                "system's certificates (ca-certificates; on macOS, run Python's Install "
                "Certificates.command). Behind a proxy that inspects TLS, set SSL_CERT_FILE in "
                "the environment to its certificate."
            )
    return (
        f"Could not reach Discord ({type(failure).__name__}). "
        "Check the network, DNS, and that the firewall lets out port 443."
    )


def reason(refusal: discord.HTTPException) -> str:
    """Discord's own words, on one line."""
    words = textwrap.shorten(refusal.text, 500).rstrip(".")
    return f"{words} (HTTP {refusal.status}, code {refusal.code})"


def is_outage(failure: BaseException) -> bool:
    """Discord was not reached or not working, so it holds nothing against the bot."""
    return isinstance(
        failure,
        discord.DiscordServerError | discord.GatewayNotFound | aiohttp.ClientError | OSError,
    )


def _rejected(token: str) -> str:
    for shape, name in _LOOKALIKES.items():
        if re.fullmatch(shape, token):
            return (
                f"Discord rejected the token, which looks like the {name}. "
                "In the developer portal, the token is under Bot > Reset Token."
            )
    return f"Discord rejected the token. {HOW_TO_GET_A_TOKEN}"
