"""The `mastermind` command. Each subcommand imports what it needs, so that all start quickly."""

import asyncio
import contextlib
import importlib.util
import io
import sys
import webbrowser
from typing import Any

import click

from . import config
from .books.cli import book
from .engine.board import COLORS, PEGS
from .engine.modes import MODES
from .engine.refusals import Refusal
from .engine.settings import TRIES, Wish
from .engine.solver.levels import Level
from .store.opening import UnusableDatabase


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:  # noqa: ANN401
        """A problem that the user can mend gets one line and no traceback."""
        try:
            return super().invoke(ctx)
        except (config.CannotStart, UnusableDatabase, Refusal) as problem:
            raise click.ClickException(str(problem)) from problem


@click.group(cls=_Commands)
@click.version_option(package_name="mastermind-discord")
def main() -> None:
    """Mastermind for Discord."""


main.add_command(book)


@main.command()
def run() -> None:
    """Connect to Discord. Needs DISCORD_TOKEN, in the environment or in .env."""
    token = config.token()
    if token is None:
        raise config.CannotStart(f"DISCORD_TOKEN is not set. {config.HOW_TO_GET_A_TOKEN}")
    from . import host

    host.run(token)


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: any free port.")
@click.option("--open/--no-open", "browse", default=True, help="Open the page in a browser.")
def demo(port: int | None, browse: bool) -> None:
    """Play the real bot in a browser, without Discord."""
    if importlib.util.find_spec("simcord") is None:
        raise config.CannotStart("The demo needs its extra. In the source: pip install '.[demo]'")
    from .demo import demo

    async def serve() -> None:
        async with demo(port) as preview:
            click.echo(f"The demo is at {preview.url}\nCtrl+C stops it.")
            if browse and sys.stdout.isatty():
                await asyncio.to_thread(webbrowser.open, preview.url)
            await preview.wait_closed()

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve())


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
@click.option("--duplicates/--no-duplicates", default=True, help="May a color repeat?")
@click.option("--tries", type=click.IntRange(TRIES[0], TRIES[-1]), help="0 for unlimited.")
@click.option("--level", type=click.Choice(Level, case_sensitive=False), help="With --mode bot.")
def play(
    mode: str,
    pegs: int | None,
    colors: int | None,
    duplicates: bool,
    tries: int | None,
    level: Level | None,
) -> None:
    """Play in the terminal. Reads one move per line, so piped input works too."""
    from . import terminal

    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    wish = Wish(MODES[mode], pegs, colors, duplicates, tries, level=level)
    # Not asyncio.run: its Ctrl+C handler would wait for the line being read.
    with contextlib.closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(terminal.play(wish, sys.stdin))
