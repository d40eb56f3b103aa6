"""`mastermind status`: what the database holds."""

import json
from datetime import UTC, datetime, time, timedelta
from importlib.metadata import version

import click
from rich.filesize import decimal

from . import config
from .store.census import take_census


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Show the version, the database and how much is played. Only reads."""
    release, path = version("mastermind-discord"), config.database_path().absolute()
    today = datetime.now(UTC)
    monday = datetime.combine(today - timedelta(today.weekday()), time.min, UTC)
    census = take_census(path, since=monday.timestamp())
    if as_json:
        facts = {
            "version": release,
            "database": {"path": str(path), "bytes": census.size},
            "servers": census.servers,
            "players_this_week": census.players,
            "games": census.games,
        }
        click.echo(json.dumps(facts))
        return
    rows = [
        ("Version", release),
        ("Database", f"{path} ({decimal(census.size)})"),
        ("Servers", f"{census.servers:,}"),
        ("Players this week", f"{census.players:,}"),
        ("Games", f"{sum(census.games.values()):,}"),
        *((f"  {mode}", f"{games:,}") for mode, games in census.games.items()),
    ]
    click.echo("\n".join(f"{label:<18} {value}" for label, value in rows))
