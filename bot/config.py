"""The host's settings, from the environment or a .env file, read when asked for."""

import io
import os
import re
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path

from . import slips

LOOPBACK = "127.0.0.1"
HOW_TO_GET_A_TOKEN = (
    "Create an application at https://discord.com/developers/applications, press Bot > Reset "
    "Token, and put DISCORD_TOKEN=... in the environment or in .env."
)


class CannotStart(Exception):
    """The message is one line for the host. It never quotes a value, which may be a token."""


class Setting(NamedTuple):
    name: str
    value: str
    source: str  # "the environment" or ".env"

    @property
    def origin(self) -> str:
        return f"{self.name} in {self.source}"

    @property
    def bare(self) -> str:
        return _unquoted(self.value)


def setting(name: str) -> Setting | None:
    """The environment wins over the working folder's .env. Blank means unset."""
    if _unquoted(value := os.environ.get(name, "").strip()):
        return Setting(name, value, "the environment")
    return _in_dotenv(name)


def overrides_dotenv(found: Setting) -> bool:
    """Whether .env gives it another value, which whoever wrote it may think is in use."""
    try:
        written = _in_dotenv(found.name)
    except CannotStart:  # a .env that is not needed may be at fault
        return False
    return written is not None and written.bare != found.bare


def _in_dotenv(name: str) -> Setting | None:
    # Without the bad lines, which dotenv would complain of each time.
    readable = "".join(line.original.string for line in _dotenv() if not line.error)
    written = dotenv_values(stream=io.StringIO(readable), interpolate=False)
    values = dotenv_values(stream=io.StringIO(readable))
    if not _unquoted(value := values.get(name) or ""):
        return None
    for variable in re.findall(r"\$\{(\w+)\}", written[name] or ""):
        if variable not in values and variable not in os.environ:  # dotenv leaves a gap for it
            raise CannotStart(f"{name} in .env uses a ${{variable}} that is not set.")
    return Setting(name, value, ".env")


def token() -> str | None:
    if found := setting("DISCORD_TOKEN"):
        text, origin = found.bare, found.origin
    elif found := setting("DISCORD_TOKEN_FILE"):
        origin = f"the file named by {found.origin}"
        text = _unquoted(_read(_path(found), origin))
    else:
        _refuse_near_misses("DISCORD_TOKEN")
        return None
    text = re.sub(r"(?i)^bot\s+", "", text)  # as in a header; discord.py adds it again
    if slip := slips.in_token(text):
        raise CannotStart(f"What is in {origin} is not a token: {slip}.")
    return text


def health_port() -> int | None:
    found = setting("MASTERMIND_HEALTH_PORT")
    if found is None:
        _refuse_near_misses("MASTERMIND_HEALTH_PORT")
        return None
    if not (re.fullmatch(r"\d{1,5}", found.bare) and 0 < int(found.bare) < 2**16):
        raise CannotStart(f"{found.origin} must be a port number, from 1 to 65535.")
    return int(found.bare)


def database_path() -> Path:
    if found := setting("MASTERMIND_DB"):
        return _path(found)
    _refuse_near_misses("MASTERMIND_DB")
    return user_data_path("mastermind", appauthor=False) / "mastermind.db"


def backups_folder() -> Path | None:
    found = setting("MASTERMIND_BACKUPS")
    return found and _path(found._replace(value=found.bare.rstrip("/") or "/"))


def _path(found: Setting) -> Path:
    # A file that is there is the one meant, however odd its name.
    for text in (found.value, found.bare):
        if os.path.exists(path := os.path.expanduser(text)):  # noqa: PTH110, PTH111 (never raise)
            return Path(path)
    if slip := slips.in_path(path):
        raise CannotStart(f"{found.origin} {slip}.")
    return Path(path)


def _unquoted(text: str) -> str:
    """Windows' `set` and `docker run --env-file` keep the quotes that a shell would remove."""
    return re.sub(r"""^["'“‘](.*)["'”’]$""", r"\1", text.strip()).strip()


def _refuse_near_misses(name: str) -> None:
    if slip := slips.near_miss(name, _dotenv()):
        raise CannotStart(f"{name} is not set, but {slip}.")


def _dotenv() -> list[Binding]:
    file = Path(".env")
    if not os.path.exists(file) or file.is_dir():  # noqa: PTH110 (the folder may be unreadable)
        return []
    return list(parse_stream(io.StringIO(_read(file, ".env"))))


def _read(file: Path, called: str) -> str:
    not_utf_8 = CannotStart(
        f"Cannot read {called}: save it as UTF-8. (Windows PowerShell's > writes UTF-16.)"
    )
    try:
        text = file.read_text("utf-8-sig")  # Notepad starts its files with a byte-order mark
    except UnicodeDecodeError as error:
        raise not_utf_8 from error
    except OSError as error:
        raise CannotStart(f"Cannot read {called}: {error.strerror}.") from error
    if "\0" in text:
        raise not_utf_8
    return text
