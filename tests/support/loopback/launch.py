"""Runs a real entry point against a loopback Discord: launch.py PORT MODULE:FUNCTION [ARG ...]"""

import os
import pkgutil
import sys
from functools import partialmethod

LOOPBACK = "127.0.0.1"


def stay_on_loopback(event, arguments):
    """An audit hook: it sees each name look-up and connection before it is made."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.bind", "socket.connect", "socket.sendto"):
        host = arguments[1][0]
    else:
        return
    if host != LOOPBACK:
        raise RuntimeError(f"Refused {event} for {host!r}: only {LOOPBACK} is allowed")


def guard_uvloop():
    """It looks names up in C, where no audit hook sees it."""
    import uvloop

    look_up = uvloop.Loop.getaddrinfo

    async def guarded(loop, host, *arguments, **options):
        stay_on_loopback("socket.getaddrinfo", [host])
        return await look_up(loop, host, *arguments, **options)

    uvloop.Loop.getaddrinfo = guarded


def aim_at(port):
    import discord
    import yarl

    async def at_once(*_, **__):
        """discord.py waits 5 s between shards, for a limit that the loopback does not have."""

    discord.http.Route.BASE = f"http://{LOOPBACK}:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{LOOPBACK}:{port}/gateway")
    discord.Client.before_identify_hook = at_once
    # It would also wait 2 s for more servers, which the loopback has sent at once.
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.2)


def run(port, entry_point, *arguments):
    sys.addaudithook(stay_on_loopback)
    guard_uvloop()
    aim_at(int(port))
    sys.argv = ["mastermind", *arguments]
    pkgutil.resolve_name(entry_point)()


def run_forked(output, folder, environment, arguments):
    """Give a forked process what a new one would have been started with."""
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, encoding="utf-8")
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    run(*arguments)


if __name__ == "__main__":
    run(*sys.argv[1:])
