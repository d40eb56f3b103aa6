"""Whether the bot can change a public message through its channel, when no token lives.

Discord blocks a host that collects too many 403s, so a sure refusal is not asked for.
"""

from typing import NamedTuple

import discord

from .voices import Locales


class Reach(NamedTuple):
    channel: discord.PartialMessageable
    locales: Locales


def is_guest(here: discord.Interaction) -> bool:
    """Whether the app is used in a place that the bot is no member of."""
    if here.guild_id is None:
        return here.context.private_channel
    return here.client.get_guild(here.guild_id) is None


def from_within(here: discord.Interaction, locales: Locales) -> Reach | None:
    """The channel of an interaction, which says what the bot may do there."""
    locked_out = here.guild_id is not None and not here.app_permissions.view_channel
    if locked_out or is_guest(here) or here.channel_id is None:
        return None
    return Reach(here.client.get_partial_messageable(here.channel_id), locales)


def from_afar(client: discord.Client, channel_id: int | None) -> Reach | None:
    """A server's channel, by what the gateway has told of it."""
    channel = client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    if not channel.permissions_for(channel.guild.me).view_channel:
        return None
    return Reach(client.get_partial_messageable(channel.id), locales_of(channel.guild))


def locales_of(server: discord.Guild) -> Locales:
    return Locales(server.preferred_locale.value, server.preferred_locale.value)
