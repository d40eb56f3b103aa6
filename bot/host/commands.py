"""The commands that look after the database: `status`, `backup`, `restore` and `init`."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, time, timedelta
from importlib.metadata import version
from pathlib import Path

import click
from rich.filesize import decimal

from .. import config
from ..store import restoring
from ..store.backups import Backups
from ..store.files import is_new, side_folder
from ..store.inspection import contents, examine
from ..store.opening import open_database
from .shards import Claimed, claiming


def configured_backups() -> Backups:
    return Backups.of(config.database_path().absolute(), config.backups_folder())


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Show the version, the database, its backups and how much is played. Only reads."""
    release, backups, now = version("mastermind-discord"), configured_backups(), datetime.now(UTC)
    monday = datetime.combine(now - timedelta(now.weekday()), time.min, UTC)
    stored = contents(backups.database, monday.timestamp(), without_wal=examine(backups))
    newest, failure = backups.newest(stored.identity), backups.failure()
    if as_json:
        facts = {
            "version": release,
            "database": {"path": str(backups.database), "bytes": stored.size},
            "backups": {
                "newest": newest and str(newest.path),
                "age_seconds": newest and max(0, round(now.timestamp() - newest.made_at)),
                "failure": failure,
            },
            "servers": stored.servers,
            "players_this_week": stored.players,
            "games": stored.games,
        }
        click.echo(json.dumps(facts))
        return
    skipped = f"SKIPPED: {failure}. " if failure else ""
    rows = [
        ("Version", release),
        ("Database", f"{backups.database} ({decimal(stored.size)})"),
        ("Backups", skipped + backups.age(stored.identity, now.timestamp())),
        ("Servers", f"{stored.servers:,}"),
        ("Players this week", f"{stored.players:,}"),
        ("Games", f"{sum(stored.games.values()):,}"),
        *((f"  {mode}", f"{games:,}") for mode, games in stored.games.items()),
    ]
    click.echo("\n".join(f"{label:<18} {value}" for label, value in rows))


@click.command()
@click.argument("path", type=click.Path())
def backup(path: str) -> None:
    """Copy the database to PATH, a file or a folder. Safe while the bot runs."""
    if path.endswith(("/", os.sep)) and not Path(path).is_dir():
        raise click.ClickException(f"There is no folder {path}.")
    backups = configured_backups()
    click.echo(f"Backed up to {backups.make_by_hand(Path(path), without_wal=examine(backups))}")


@click.command()
@click.argument("path", type=click.Path(dir_okay=False, path_type=Path), required=False)
def restore(path: Path | None) -> None:
    """Go on from the copy at PATH. Default: the backup that is furthest on in play.

    Given the database itself, it accepts that as it is.
    """
    backups = configured_backups()
    with _bot_stopped(backups.database):
        if path:
            restoring.restore(backups, path, click.echo)
        else:
            restoring.restore_newest(backups, click.echo)


@click.command()
def init() -> None:
    """Start an empty database in the place of a lost one. Its backups are kept."""
    backups = configured_backups()
    with _bot_stopped(backups.database):
        if not is_new(backups.database):
            raise click.ClickException(f"There is a database at {backups.database} already.")
        open_database(backups.database, backups.folder, anew=True).close()
    click.echo(f"Created {backups.database}")


@contextmanager
def _bot_stopped(database: Path) -> Iterator[None]:
    """Claim every shard, so that no bot can start meanwhile. Fails if one is running."""
    made_by_the_bot = next(filter(os.path.exists, (database, side_folder(database))), None)
    if os.name == "posix" and made_by_the_bot and made_by_the_bot.stat().st_uid != os.geteuid():
        # The bot could not write to a file that another user has made.
        raise click.ClickException(f"Run this as the user who owns {made_by_the_bot}.")
    try:
        with claiming(database):
            yield
    except Claimed as claimed:
        raise click.ClickException(f"A bot is running on {database}. Stop it first.") from claimed
