"""Names what is wrong with a setting that is almost right, without repeating its value."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding

_TOKEN = r"[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}"
# Each setting, and what else people call it, in capitals and without punctuation.
_NAMES = {
    "DISCORD_TOKEN": r"(MASTERMIND)?(DISCORD)?(BOT|API|APP)?TOKEN|DISCORD(BOT|API)?KEY",
    "DISCORD_TOKEN_FILE": r"(DISCORD)?(BOT)?TOKEN(FILE|PATH)",
    "MASTERMIND_DB": r"MASTERMIND(DB|DATABASE|SQLITE)(PATH|FILE|URL|NAME)?",
    "MASTERMIND_HEALTH_PORT": r"MASTERMINDHEALTH(CHECK)?(PORT)?",
}
_ANOTHER_SETTING = rf"({'|'.join(_NAMES)})\s*="

_IN_TOKENS = (
    (r"^$", "it is empty"),
    (_ANOTHER_SETTING, "it has a NAME= in it, where the token must stand alone"),
    (r"\n", "it has more than one line"),
    (r"\s", "it has a space in it, or a comment after it"),
    (r"""["'“”‘’`<>]""", "it has a stray quote or bracket"),
    (r"[^A-Za-z0-9_.-]", "it has a character that no token has, perhaps invisible; copy it again"),
)
_IN_PATHS = (
    (_TOKEN, "holds a token, where the name of a file belongs"),
    (_ANOTHER_SETTING, "runs into another setting: give each a line of its own"),
    (r"[\x00-\x1f]", r"has a control character, as \b or \t makes in double quotes: use / for \ "),
    (r"""["“”]|^['‘`]|['’`]$""", "has a stray quote"),
    (r"[\xa0\u200b-\u200f\u202a-\u202e\ufeff]", "has an invisible character: type it again"),
    (r"\s(#|;|//)|[;,]$", "has a comment or punctuation after the file's name: remove it"),
    (r"^=", "has one = too many"),
    (r"^~|\$[{(A-Za-z]|%\w+%", "has a ~ or a variable that was not expanded: write the path out"),
    (r"^(\w\w+:|:)", "is a URL or the like: give the path of a file"),
    (r"[/\\]$", "names a folder: add the name of the file"),
    *([] if os.name == "nt" else [(r"\\|^\w:", "is a Windows path: use / and no drive letter")]),
)


def in_token(text: str) -> str | None:
    return next((slip for sign, slip in _IN_TOKENS if re.search(sign, text)), None)


def in_path(text: str) -> str | None:
    """For a file that does not exist, and so would be created under a name that nobody meant."""
    return next((slip.strip() for sign, slip in _IN_PATHS if re.search(sign, text)), None)


def near_miss(name: str, dotenv: Sequence[Binding]) -> str | None:
    """What looks like an attempt to give the setting `name`, which is not set."""
    return next(_near_misses(name, dotenv), None)


def _near_misses(name: str, dotenv: Sequence[Binding]) -> Iterator[str]:
    for line in dotenv:
        text = line.original.string
        number = line.original.line + text[: -len(text.lstrip())].count("\n")
        if line.value and (meant := _meant(line.key or "", name)):
            yield f"line {number} of .env sets {line.key}, which is not read: name it {meant}"
        elif _garbles(line, name):
            yield f"line {number} of .env was not used: write it as {name}=value, on one line"
    for key, value in os.environ.items():
        if value.strip() and (meant := _meant(key, name)):
            yield f"the environment has {key}, which is not read: name it {meant}"
    with suppress(OSError):
        yield from _stray_files(name)


def _meant(key: str, wanted: str) -> str | None:
    """The setting that `key` is a wrong name for, if it would give what is wanted."""
    if key in _NAMES or not re.fullmatch(r"[\w.-]{1,30}", key):
        return None
    letters = re.sub(r"[\W_]", "", key).upper()
    names = [name for name, others in _NAMES.items() if re.fullmatch(others, letters)]
    names += get_close_matches(key.upper(), _NAMES, n=1, cutoff=0.88)
    return names[0] if names and names[0].startswith(wanted) else None


def _garbles(line: Binding, name: str) -> bool:
    if not line.error and line.key is None:
        return False  # a comment
    if line.key in _NAMES and line.value is not None:
        return line.key != name and f"{name}=" in line.value
    text = line.original.string
    if name == "DISCORD_TOKEN" and (line.value is None or re.search(_TOKEN, text)):
        return True  # a line that sets nothing may be the token by itself
    return bool(re.search(rf"(?i)(?<![\w{{]){name}\b", text))


def _stray_files(name: str) -> Iterator[str]:
    for file in sorted(Path().iterdir()):
        if file.name == ".env" or not file.is_file():
            continue
        if re.fullmatch(r"(?i)\.?env(\.env|\.txt|\.rtf)*[. ]*", file.name):
            # Without its zero bytes, UTF-16 can be searched too.
            if name == "DISCORD_TOKEN" or name.encode() in file.read_bytes().replace(b"\0", b""):
                yield f"there is a file {file.name!r}, which is not read: name it .env"
        elif name == "DISCORD_TOKEN" and re.fullmatch(
            r"(?i)\.?(discord.?|bot.?)?token(\.txt|\.env)?", file.name
        ):
            yield f"there is a file {file.name!r}, which is not read: put its token in .env"
