"""The host's settings, from the environment or a .env file, read when asked for."""

import os
import re
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

LOOPBACK = "127.0.0.1"
HOW_TO_GET_A_TOKEN = (
    "Create an application at https://discord.com/developers/applications, press Bot > Reset "
    "Token, and put DISCORD_TOKEN=... in the environment or in .env."
)


class CannotStart(Exception):
    """The message is one line for the host."""


def setting(name: str) -> str | None:
    """The environment wins over the working folder's .env. Blank means unset."""
    return os.environ.get(name, "").strip() or _dotenv().get(name) or None


def token() -> str | None:
    found = setting("DISCORD_TOKEN")
    if found is None and (file := setting("DISCORD_TOKEN_FILE")):
        try:
            found = Path(file).expanduser().read_text("utf-8-sig", errors="replace").strip()
        except OSError as error:
            # Not the path: a token put there by mistake would reach the log.
            raise CannotStart(f"Cannot read DISCORD_TOKEN_FILE: {error.strerror}.") from error
    if found is not None and not re.fullmatch(r"[\w.-]+", found, re.ASCII):
        raise CannotStart("That is not a token: it is empty, or has spaces, quotes or the like.")
    return found


def health_port() -> int | None:
    port = setting("MASTERMIND_HEALTH_PORT")
    if port and not (port.isdecimal() and 0 < int(port) < 2**16):
        raise CannotStart(f"MASTERMIND_HEALTH_PORT must be a port number, not {port!r}.")
    return int(port) if port else None


def database_path() -> Path:
    if named := setting("MASTERMIND_DB"):
        return Path(named).expanduser()
    return user_data_path("mastermind", appauthor=False) / "mastermind.db"


def _dotenv() -> dict[str, str | None]:
    try:
        # Notepad starts its files with a byte-order mark.
        return dotenv_values(".env", encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise CannotStart("Cannot read .env: save it as UTF-8.") from error
    except OSError as error:
        raise CannotStart(f"Cannot read .env: {error.strerror}.") from error
