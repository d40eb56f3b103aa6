"""The bot's own pegs: the images in data/pegs/, kept as the application's emoji."""

import asyncio
import logging
import math
import time
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path

import discord

from ..engine.data import data_folder
from ..engine.text.themes import Theme, own_theme
from .errors import FAILURES, describe, is_refusal

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 60.0
LONGEST_RETRY_SECONDS = 3600.0
# A message can be rejected again and again for a reason other than its pegs.
BETWEEN_CHECKS_SECONDS = 120.0


def images() -> dict[str, Path]:
    """The peg image files, by the name of their emoji."""
    return {path.stem: path for path in sorted((data_folder() / "pegs").glob("*.png"))}


class PegArt:
    """Uploads the peg images as the application's emoji, and keeps track of them.

    `emoji` maps every name to its `<:name:id>`, or is empty. `theme` is made of them, or is None.
    """

    def __init__(self) -> None:
        self.emoji: Mapping[str, str] = {}
        self.theme: Theme | None = None
        self._client: discord.Client | None = None
        self._supplying: asyncio.Task[None] | None = None
        self._next_check = -math.inf

    def start(self, client: discord.Client) -> None:
        """Find or upload the emoji in the background. The client must have logged in."""
        if self._client is None:
            self._client = client
            self._supplying = asyncio.create_task(self._supply(client))

    def recheck(self) -> None:
        """Stop using the emoji until they are checked again, after Discord has rejected one."""
        if self._client is None or not self.emoji:
            return
        self.emoji, self.theme = {}, None
        now = time.monotonic()
        wait = max(0, self._next_check - now)
        self._next_check = now + wait + BETWEEN_CHECKS_SECONDS
        self._supplying = asyncio.create_task(self._supply(self._client, wait))

    def stop(self) -> None:
        self._client = None
        if self._supplying:
            self._supplying.cancel()

    async def _supply(self, client: discord.Client, wait: float = 0) -> None:
        await asyncio.sleep(wait)
        pause = FIRST_RETRY_SECONDS
        while True:
            try:
                self.emoji = await _upload_missing(client)
            except FAILURES as error:
                if is_refusal(error):
                    log.warning(
                        "The peg art was refused, so boards are classic: %s", describe(error)
                    )
                    return
                log.warning("No peg art yet, trying again in %d s: %s", pause, describe(error))
            else:
                self.theme = own_theme(self.emoji) if self.emoji else None
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)


async def listed(client: discord.Client) -> dict[str, str]:
    """The application's emoji, by name. It needs a login, but no gateway."""
    return {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}


async def _upload_missing(client: discord.Client) -> dict[str, str]:
    wanted, found, uploads = images(), await listed(client), 0
    for name, path in wanted.items():
        if name in found:
            continue
        try:
            emoji = await client.create_application_emoji(name=name, image=path.read_bytes())
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            # Names are unique, so another process may have been quicker.
            found |= await listed(client)
            if name not in found:
                raise
        else:
            found[name] = str(emoji)
            uploads += 1
    if uploads:
        log.info("Uploaded %d of the %d peg images", uploads, len(wanted))
    return {name: found[name] for name in wanted}
