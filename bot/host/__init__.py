"""The bot as a process, and the commands with which a host looks after it."""

from collections.abc import Sequence


def run(
    token: str, shard_count: int | None, shard_ids: Sequence[int] | None, health_port: int | None
) -> None:
    """Play on Discord until a signal says to stop. Raises CannotStart or UnusableDatabase."""
    from . import running  # discord.py is slow to import, and `status` or `backup` needs none of it

    running.run(token, shard_count, shard_ids, health_port)
