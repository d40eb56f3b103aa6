"""The host's settings, from the environment or a .env file, read when asked for."""

import os
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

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
    return setting("DISCORD_TOKEN")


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
