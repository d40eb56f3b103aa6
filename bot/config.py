"""The host's settings, from the environment or a .env file, read when asked for."""

import io
import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values
from platformdirs import user_data_path

LOOPBACK = "127.0.0.1"
HOW_TO_GET_A_TOKEN = (
    "Create an application at https://discord.com/developers/applications, press Bot > Reset "
    "Token, and put DISCORD_TOKEN=... in the environment or in .env."
)
# A line that gives a token under another name, or that holds what looks like one.
_STRAY_TOKEN = re.compile(
    r"(?i)\s*(export\s+)?(discord_?)?(bot_?)?token\s*[=:]\s*[^\s\"']|[^#]*[\w-]{23}\.[\w-]{6,7}\.[\w-]{27}"
)


class CannotStart(Exception):
    """Why the bot cannot start, in one line. It never quotes a value, which may be a token."""


class CannotStartYet(CannotStart):
    """The cause may pass by itself, as an outage does."""


class Setting(NamedTuple):
    name: str
    value: str
    source: str  # "the environment" or ".env"

    def __str__(self) -> str:
        return f"{self.name} in {self.source}"


def setting(name: str) -> Setting | None:
    """Look a name up in the environment, then in ./.env. None if it is unset or blank."""
    if value := _unquoted(os.environ.get(name, "")):
        return Setting(name, value, "the environment")
    if value := _unquoted(_values(_dotenv()).get(name) or ""):
        return Setting(name, value, ".env")
    return None


def token() -> str | None:
    """The token from DISCORD_TOKEN or DISCORD_TOKEN_FILE, or None. Raises CannotStart if bad."""
    if found := setting("DISCORD_TOKEN"):
        text, origin = found.value, str(found)
    elif found := setting("DISCORD_TOKEN_FILE"):
        origin = f"the file named by {found}"
        text = _unquoted(_read(_path(found), origin))
    else:
        for number, line in enumerate(_dotenv().splitlines(), 1):
            if _STRAY_TOKEN.match(line):
                raise CannotStart(f"Line {number} of .env is not read: make it DISCORD_TOKEN=...")
        return None
    text = re.sub(r"(?i)^bot\s+", "", text)  # as in a header; discord.py adds it again
    if not re.fullmatch(r"[\w.-]+", text, re.ASCII):
        raise CannotStart(f"What is in {origin} is not a token. Copy it again, and nothing else.")
    return text


def health_port() -> int | None:
    found = setting("MASTERMIND_HEALTH_PORT")
    if found and not (re.fullmatch(r"\d{1,5}", found.value) and 0 < int(found.value) < 2**16):
        raise CannotStart(f"{found} must be a port number, from 1 to 65535.")
    return int(found.value) if found else None


def database_path() -> Path:
    found = setting("MASTERMIND_DB")
    return _path(found) if found else user_data_path("mastermind", False) / "mastermind.db"


def backups_folder() -> Path | None:
    found = setting("MASTERMIND_BACKUPS")
    return _path(found) if found else None


def _path(found: Setting) -> Path:
    if re.search(r"[\x00-\x1f]", found.value):
        raise CannotStart(rf"{found} has a control character, as \b makes in quotes: use / for \.")
    return Path(os.path.expanduser(found.value))  # noqa: PTH111 (Path's raises for an unknown user)


def _unquoted(text: str) -> str:
    """Strip the quotes that Windows' `set` and `docker run --env-file` leave on a value."""
    return re.sub(r"""^["'“‘](.*)["'”’]$""", r"\1", text.strip()).strip()


@cache  # so that dotenv names an unreadable line only once
def _values(text: str) -> dict[str, str | None]:
    return dotenv_values(stream=io.StringIO(text))


def _dotenv() -> str:
    # Not Path.is_file, which raises in a folder that this user may not read.
    if os.path.isfile(".env"):  # noqa: PTH113
        return _read(Path(".env"), ".env")
    if os.path.isfile(".env.txt"):  # noqa: PTH113
        raise CannotStart("There is a file .env.txt, which is not read: name it .env.")
    return ""


def _read(file: Path, called: str) -> str:
    try:
        return file.read_text("utf-8-sig")  # Notepad starts its files with a byte-order mark
    except UnicodeDecodeError as error:
        raise CannotStart(
            f"Cannot read {called}: save it as UTF-8. (Windows PowerShell's > writes UTF-16.)"
        ) from error
    except OSError as error:
        raise CannotStart(f"Cannot read {called}: {error.strerror}.") from error
