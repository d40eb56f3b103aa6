"""Classifies and describes failed requests to Discord."""

import re
import textwrap
from enum import IntEnum
from http import HTTPStatus

import aiohttp
import discord

from ..config import HOW_TO_GET_A_TOKEN

CONNECTION_FAILURES = (aiohttp.ClientError, OSError)  # a TimeoutError is one
FAILURES = (discord.HTTPException, *CONNECTION_FAILURES)
LOGIN_FAILURES = (
    *FAILURES,
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
)

_AUTHENTICATION_FAILED = 4004
_CLOSINGS = {
    4010: "Discord refused the shards. Correct --shard-count and --shard-ids, or leave them out.",
    4011: "Discord needs more shards for this many servers. Raise --shard-count, or leave it out.",
}
# Other values in the developer portal that get pasted in place of the token.
_LOOKALIKES = {
    r"\d{17,20}": "application ID",
    r"[0-9a-f]{64}": "public key",
    r"[\w-]{32}": "client secret",
}


class Error(IntEnum):
    """Discord's own codes."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_TOKEN = 10015
    ALREADY_ANSWERED = 40060
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    EXPIRED_TOKEN = 50027
    INVALID_BODY = 50035
    ARCHIVED_THREAD = 50083
    BLOCKED_BY_AUTOMOD = 200000


def code_of(failure: BaseException) -> int:
    """Discord's error code for the failure, or 0 if it gave none."""
    return failure.code if isinstance(failure, discord.HTTPException) else 0


def is_refusal(failure: BaseException) -> bool:
    """Whether Discord turned down this one request, and would do so again."""
    return isinstance(failure, discord.HTTPException) and failure.status in (
        HTTPStatus.BAD_REQUEST,
        HTTPStatus.FORBIDDEN,
        HTTPStatus.NOT_FOUND,
    )


def may_pass(failure: BaseException) -> bool:
    """Whether one of LOGIN_FAILURES may be temporary, so that trying again could succeed."""
    if isinstance(failure, discord.ConnectionClosed):
        return failure.code not in (_AUTHENTICATION_FAILED, *_CLOSINGS)
    if isinstance(failure, discord.HTTPException) and failure.status == HTTPStatus.UNAUTHORIZED:
        return False
    return not (isinstance(failure, discord.LoginFailure) or is_refusal(failure))


def describe(failure: BaseException) -> str:
    """One line for a log. Never a connection error's own text, which may hold a token."""
    if not isinstance(failure, discord.HTTPException):
        return type(failure).__name__
    words = textwrap.shorten(failure.text, 500).rstrip(".")
    return f"{words} (HTTP {failure.status}, code {failure.code})"


def explain(failure: BaseException, token: str) -> str:
    """One line that tells the host how to mend one of LOGIN_FAILURES."""
    match failure:
        case discord.LoginFailure() | discord.HTTPException(status=HTTPStatus.UNAUTHORIZED):
            return _rejected(token)
        case discord.ConnectionClosed(code=code) if code == _AUTHENTICATION_FAILED:
            return _rejected(token)
        case discord.ConnectionClosed(code=code):
            return _CLOSINGS.get(code, f"Discord closed the gateway with code {code}.")
        case discord.DiscordServerError():
            return f"Discord is in trouble (HTTP {failure.status}). Try again later."
        case discord.HTTPException():
            what = " ".join(getattr(failure, "__notes__", ["a request"]))
            return f"Discord rejected {what}: {describe(failure)}."
        case aiohttp.ClientConnectorCertificateError():
            return (
                "Discord's certificate is not trusted here. Check the clock, and install the "
                "system's certificates (ca-certificates; on macOS, run Python's Install "
                "Certificates.command). Behind a proxy that inspects TLS, set SSL_CERT_FILE in "
                "the environment to its certificate."
            )
    return (
        f"Could not reach Discord ({describe(failure)}). "
        "Check the network, DNS, and that the firewall lets out port 443."
    )


def _rejected(token: str) -> str:
    for shape, name in _LOOKALIKES.items():
        if re.fullmatch(shape, token):
            return (
                f"Discord rejected the token, which looks like the {name}. "
                "In the developer portal, the token is under Bot > Reset Token."
            )
    return f"Discord rejected the token. {HOW_TO_GET_A_TOKEN}"
