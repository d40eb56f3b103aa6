"""The checks that need no network: the settings and the database."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from rich.filesize import decimal

from .. import config
from ..store.checkup import check_up
from ..store.opening import UnusableDatabase
from .report import Finding, Report, fail, ok, todo

T = TypeVar("T")


def settings(report: Report) -> tuple[str | None, Path | None]:
    """The token and the database's path, each None if it is at fault."""

    def read(name: str, value: Callable[[], T], finding: Callable[[T], Finding]) -> T | None:
        try:
            found = value()
        except config.CannotStart as slip:
            report.add(name, fail(str(slip)))
            return None
        report.add(name, finding(found))
        return found

    token = read("DISCORD_TOKEN", config.token, _token)
    path = read("MASTERMIND_DB", config.database_path, _path)
    read("MASTERMIND_HEALTH_PORT", config.health_port, _port)
    return token, path


def database(path: Path) -> Finding:
    path = path.absolute()
    try:
        state = check_up(path)
    except UnusableDatabase as problem:
        return fail(str(problem))
    if state is None:
        return todo(
            f"There is none at {path}, and `mastermind run` will create it. "
            "If the bot has played before, set MASTERMIND_DB to its file."
        )
    text = f"{path} ({decimal(state.size)}) is writable"
    if state.verified:
        text += " and undamaged."
    else:
        text += ". At this size the bot checks it for damage, after each start."
    if state.outdated:
        return todo(f"{text} The next start migrates it, so first use `mastermind backup`.")
    return ok(text)


def _token(token: str | None) -> Finding:
    if token is None:
        return fail(f"Not set. {config.HOW_TO_GET_A_TOKEN}")
    if source := _source("DISCORD_TOKEN"):
        return ok(f"From {source}.")
    return ok(f"In the file named by DISCORD_TOKEN_FILE, from {_source('DISCORD_TOKEN_FILE')}.")


def _path(_: Path) -> Finding:
    source = _source("MASTERMIND_DB")
    return ok(f"From {source}." if source else "Not set, so the default is used.")


def _port(port: int | None) -> Finding:
    source = _source("MASTERMIND_HEALTH_PORT")
    return ok(f"{port}, from {source}." if source else "Not set, so health is not served.")


def _source(name: str) -> str | None:
    found = config.setting(name)
    if found and config.overrides_dotenv(found):
        return f"{found.source}, which overrides another value in .env"
    return found.source if found else None
