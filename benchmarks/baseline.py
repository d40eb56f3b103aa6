"""The yardstick: a discord.py bot that does nothing but answer with one prebuilt board."""

import gc
import json
import os
from pathlib import Path

import discord

from bot.host.running import COLLECT_AFTER

BOARD_FILE = "board.json"


class Prebuilt(discord.ui.LayoutView):
    """The payload itself is kept, so that not even a view is walked for an answer."""

    def __init__(self, components):
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def has_components_v2(self):
        return True

    def to_components(self):
        return self._components


class DoNothing(discord.AutoShardedClient):
    def __init__(self):
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )

    async def setup_hook(self):
        self._board = Prebuilt(json.loads(Path(BOARD_FILE).read_text()))

    async def on_interaction(self, interaction):
        if interaction.message:
            await interaction.response.edit_message(view=self._board)
        else:
            await interaction.response.send_message(view=self._board)


def main():
    # As in the real bot, so that the ratio compares the bots and not their collectors.
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER)
    DoNothing().run(os.environ["DISCORD_TOKEN"])
