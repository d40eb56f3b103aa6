"""The `mastermind` command. Each subcommand imports what it needs, so that all start quickly."""

import asyncio
import contextlib
import importlib.util
import io
import os
import re
import signal
import sys
import webbrowser
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any

import click

from . import config, host
from .books.cli import book
from .engine.board import COLORS, PEGS
from .engine.modes import MODES
from .engine.refusals import Refusal
from .engine.settings import TRIES, Wish
from .engine.solver.levels import Level
from .host.commands import backup, init, restore, status
from .host.doctor import visit
from .store.files import Locked, UnusableDatabase

# EX_CONFIG of sysexits.h. A supervisor should not restart the bot after it.
NEEDS_A_PERSON = 78


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:  # noqa: ANN401
        """Report a full disk or unreadable input in one line, even during --help."""
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            click.echo(f"Error: Cannot read or write: {error}.", err=True)
            _drop_unwritten_output()
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:  # noqa: ANN401
        """A problem that the user can mend gets one line and no traceback."""
        try:
            return super().invoke(ctx)
        except (config.CannotStart, UnusableDatabase, Refusal) as problem:
            error = click.ClickException(str(problem))
            may_pass = isinstance(problem, config.CannotStartYet | Locked)
            if ctx.invoked_subcommand in ("run", "auto") and not may_pass:
                error.show()
                ctx.exit(NEEDS_A_PERSON)
            raise error from problem


def _drop_unwritten_output() -> None:
    """Close a broken stdout, or Python would flush it at exit and report the error again."""
    try:
        click.echo(nl=False)
    except OSError:
        with contextlib.suppress(OSError):
            sys.stdout.close()


@click.group(cls=_Commands)
@click.version_option(package_name="mastermind-discord")
def main() -> None:
    """Mastermind for Discord."""


for command in (backup, book, init, restore, status):
    main.add_command(command)


_PORT = click.IntRange(1, 65535)
_health_port = click.option("--health-port", type=_PORT, help="Default: MASTERMIND_HEALTH_PORT.")


def _shard_ids(text: str, count: int | None) -> list[int]:
    if count is None:
        raise click.UsageError("--shard-ids needs --shard-count.")
    ids: set[int] = set()
    for part in text.split(","):
        span = re.fullmatch(r"\s*(\d+)(?:-(\d+))?\s*", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise click.UsageError(
                f"--shard-ids takes 0 to {count - 1}, as in 0,1 or 0-1: {part!r}"
            )
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(ids)


@main.command()
@click.option("--shard-count", type=click.IntRange(1), help="Default: what Discord recommends.")
@click.option("--shard-ids", help="This process's shards, as in 0,1 or 0-3. Default: all.")
@_health_port
def run(shard_count: int | None, shard_ids: str | None, health_port: int | None) -> None:
    """Connect to Discord. Needs DISCORD_TOKEN, in the environment or in .env."""
    shards = None if shard_ids is None else _shard_ids(shard_ids, shard_count)
    token = config.token()
    if token is None:
        raise config.CannotStart(f"DISCORD_TOKEN is not set. {config.HOW_TO_GET_A_TOKEN}")
    port = health_port or config.health_port()
    # Exit at once on a signal until the real handlers are installed. Not sys.exit: Python ignores
    # a SystemExit that happens to be raised inside a __del__.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    host.run(token, shard_count, shards, port)


def _channel_id(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
    """The channel's id, from an id, a mention, or a link to it or to a message in it."""
    if text is None:
        return None
    link = r"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/"
    found = re.fullmatch(rf"(?:#|{link})?(\d{{1,20}})(?:/\d*)?", text.strip(" <>\"'\r\n"), re.ASCII)
    if not found or not 0 < int(found[1]) < 2**63:
        raise click.BadParameter("Give its id or link: right-click it and choose Copy Link.")
    return int(found[1])


@main.command()
@click.option(
    "--channel",
    metavar="ID",
    callback=_channel_id,
    help="Also post the fullest screens there. Takes the channel's id or link.",
)
def doctor(channel: int | None) -> None:
    """Check the set-up, and name each fix. Safe while the bot runs."""

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a server's name may be in any script
    sys.exit(not asyncio.run(visit(channel)))


@main.command()
@_health_port
def health(health_port: int | None) -> None:
    """Ask a running bot how it is. Exits 0 if it is well."""
    port = health_port or config.health_port()
    if port is None:
        raise click.ClickException("Give --health-port, or set MASTERMIND_HEALTH_PORT.")
    try:
        with contextlib.closing(HTTPConnection(config.LOOPBACK, port, timeout=5)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            click.echo(response.read().decode())
    except (OSError, HTTPException) as error:
        raise click.ClickException(f"No bot answers on port {port}: {error}") from error
    sys.exit(response.status != HTTPStatus.OK)


@main.command()
@click.option("--port", type=_PORT, help="Default: any free port.")
@click.option("--open/--no-open", "browse", default=True, help="Open the page in a browser.")
def demo(port: int | None, browse: bool) -> None:
    """Play the real bot in a browser, without Discord."""
    if importlib.util.find_spec("simcord") is None:
        raise config.CannotStart("The demo needs its extra. In the source: pip install '.[demo]'")
    from simcord import SetupError

    from .demo import demo

    async def serve() -> None:
        async with demo(port) as preview:
            click.echo(f"The demo is at {preview.url}\nCtrl+C stops it.")
            if browse and sys.stdout.isatty():
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()

    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(serve())
    except SetupError as error:
        raise config.CannotStart(f"Cannot serve the demo: {error}.") from error


@main.command(hidden=True)
@click.pass_context
def auto(ctx: click.Context) -> None:
    """What `make run` does: the bot if there is a token, else the demo."""
    if config.token():
        ctx.invoke(run)
    else:
        click.echo(f"No token, so here is the demo. To go live: {config.HOW_TO_GET_A_TOKEN}")
        ctx.invoke(demo)


@main.command()
@click.option("--mode", type=click.Choice(["solo", "bot"]), default="solo", show_default=True)
@click.option("--pegs", type=click.IntRange(PEGS[0], PEGS[-1]), help="Default: 4.")
@click.option("--colors", type=click.IntRange(COLORS[0], COLORS[-1]), help="Default: 6.")
@click.option("--duplicates/--no-duplicates", default=None, help="May a color repeat?")
@click.option("--tries", type=click.IntRange(TRIES[0], TRIES[-1]), help="0 for unlimited.")
@click.option("--level", type=click.Choice(Level, case_sensitive=False), help="With --mode bot.")
@click.option("--digits", is_flag=True, help="Bulls and Cows: 4 of 10 digits, without duplicates.")
def play(
    mode: str,
    pegs: int | None,
    colors: int | None,
    duplicates: bool | None,
    tries: int | None,
    level: Level | None,
    digits: bool,
) -> None:
    """Play in the terminal. Reads one move per line, so piped input works too."""
    if level and mode != "bot":
        raise click.UsageError("--level needs --mode bot.")
    if sys.stdin is None or sys.stdout is None:
        raise click.ClickException("Cannot play with standard input or output closed.")
    from . import terminal

    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    wish = Wish(MODES[mode], pegs, colors, duplicates, tries, level=level, digits=digits)
    # Not asyncio.run: its Ctrl+C handler would wait for the line being read.
    with contextlib.closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(terminal.play(wish, sys.stdin))
