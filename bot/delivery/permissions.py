"""What the bot may do by itself in a server, going by what the gateway has told it."""

import discord
from discord import ChannelType

from ..engine.text.phrases import Channel, Phrase, Role, phrase

TEXT_CHANNELS = [ChannelType.text, ChannelType.news]


def may_write(rights: discord.Permissions, channel: object) -> bool:
    """Whether those rights let one send a message there. A forum post is a thread."""
    in_a_thread = isinstance(channel, discord.Thread)
    return rights.send_messages_in_threads if in_a_thread else rights.send_messages


def bot_may_post(guild: discord.Guild, channel: int) -> bool:
    known = guild.get_channel_or_thread(channel)
    if known is None:
        return False
    rights = known.permissions_for(guild.me)
    return rights.view_channel and may_write(rights, known)


def why_no_play(guild: discord.Guild | None, channel: int | None) -> Phrase | None:
    """A warning if the games channel is one that everyone can read, but not write in."""
    known = guild and channel and guild.get_channel(channel)
    rights = known.permissions_for(known.guild.default_role) if known else None
    if not rights or not rights.view_channel or rights.send_messages:
        return None
    warning = phrase("Members who can't write in {channel} can play only in private.")
    return warning.given(channel=Channel(channel or 0))


def why_no_post(guild: discord.Guild | None, channel: int) -> Phrase | None:
    """What keeps the bot from posting the daily's card in the channel, if anything does."""
    if guild is None or guild.unavailable:
        return phrase("I can post by myself only in a server that has added me.")
    known = guild.get_channel_or_thread(channel)
    if known is None:
        return phrase("The daily's channel was deleted. Choose another.")
    if known.type not in TEXT_CHANNELS:
        return phrase("I can post the card only in a text channel.")
    if bot_may_post(guild, channel):
        return None
    # Translators: View Channel and Send Messages are permissions, as Discord names them.
    return phrase(
        "I may not post in {channel}. Give me View Channel and Send Messages there.",
        channel=Channel(channel),
    )


def why_no_ping(guild: discord.Guild | None, channel: int, role: Role) -> Phrase | None:
    """What keeps the bot from pinging the role in a channel where it may post, if anything does."""
    known = guild.get_channel(channel) if guild else None
    if guild is None or known is None:
        return None
    pinged = guild.get_role(role.id)
    if pinged is None:
        return phrase("The daily's role was deleted, so I ping nobody. Choose another.")
    anyone_may = pinged.mentionable and not pinged.is_default()
    if anyone_may or known.permissions_for(guild.me).mention_everyone:
        return None
    # Translators: Mention Everyone is a permission, as Discord names it.
    return phrase(
        "I may not ping {role}. Let anyone mention that role, or give me Mention Everyone "
        "in {channel}.",
        role=role,
        channel=Channel(channel),
    )
