"""Whether the bot may post in a channel unprompted."""

import discord
from discord import ChannelType, Interaction, app_commands

from ..engine.daily_card import Channel
from ..engine.phrases import phrase
from ..service.daily_plans import Venue

KINDS = [ChannelType.text, ChannelType.news]


class TextChannelId(app_commands.Transformer):
    """discord.py's own fails for a channel of a server that the bot is not in."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return KINDS

    async def transform(self, _: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


def venue(interaction: Interaction, channel: int) -> Venue:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        return Venue(channel, phrase("I can post by myself only in a server that has added me."))
    if channel == interaction.channel_id:
        if interaction.channel and interaction.channel.type not in KINDS:
            return Venue(channel, phrase("I can post the card only in a text channel."))
        may = interaction.app_permissions
    else:
        known = guild.get_channel(channel)
        may = known.permissions_for(guild.me) if known else discord.Permissions.none()
    if may.view_channel and may.send_messages:
        return Venue(channel)
    # Translators: View Channel and Send Messages are permissions, as Discord names them.
    obstacle = phrase(
        "I may not post in {channel}. Give me View Channel and Send Messages there, and try again.",
        channel=Channel(channel),
    )
    return Venue(channel, obstacle)
