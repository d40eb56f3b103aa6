"""The checks that need no network: the settings and the database."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from rich.filesize import decimal

from ... import config
from ...store.backups import DAY, Backups
from ...store.files import UnusableDatabase, check_for_damage, is_new, obstacle
from ...store.inspection import contents
from .report import Finding, Report, fail, ok, todo

T = TypeVar("T")


def settings(report: Report) -> tuple[str | None, Backups | None]:
    """The token and the database's places, each None if it is at fault."""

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
    folder = read("MASTERMIND_BACKUPS", config.backups_folder, _folder)
    read("MASTERMIND_HEALTH_PORT", config.health_port, _port)
    return token, Backups.of(path.absolute(), folder) if path else None


def database(backups: Backups) -> Finding:
    path = backups.database
    if fix := obstacle(path):
        return fail(f"Cannot write the database {path}. {fix}")
    try:
        backups.refuse_to_start_anew()
        if is_new(path):
            return todo(
                f"There is none at {path}, and `mastermind run` will create it. "
                "If the bot has played before, set MASTERMIND_DB to its file."
            )
        stored = contents(path, time.time())
        check_for_damage(path)
    except UnusableDatabase as problem:
        return fail(str(problem))
    text = f"{path} ({decimal(stored.size)}) is writable and undamaged."
    return todo(f"{text} The next start copies and upgrades it.") if stored.outdated else ok(text)


def copies(backups: Backups) -> Finding:
    now, newest = time.time(), backups.newest()
    if failure := backups.failure():
        return fail(f"The daily copy is skipped: {failure}. {backups.age(now)}")
    if newest is None or now - newest.made_at > 1.1 * DAY:
        return todo(f"A running bot makes one each day. {backups.age(now)}")
    return ok(backups.age(now))


def _token(token: str | None) -> Finding:
    if token is None:
        return fail(f"Not set. {config.HOW_TO_GET_A_TOKEN}")
    if source := _source("DISCORD_TOKEN"):
        return ok(f"From {source}.")
    return ok(f"In the file named by DISCORD_TOKEN_FILE, from {_source('DISCORD_TOKEN_FILE')}.")


def _path(_: Path) -> Finding:
    return _where_from("MASTERMIND_DB")


def _folder(_: Path | None) -> Finding:
    return _where_from("MASTERMIND_BACKUPS")


def _where_from(name: str) -> Finding:
    source = _source(name)
    return ok(f"From {source}." if source else "Not set, so the default is used.")


def _port(port: int | None) -> Finding:
    source = _source("MASTERMIND_HEALTH_PORT")
    return ok(f"{port}, from {source}." if source else "Not set, so health is not served.")


def _source(name: str) -> str | None:
    found = config.setting(name)
    if found and config.overrides_dotenv(found):
        return f"{found.source}, which overrides another value in .env"
    return found.source if found else None
