"""A server's settings for the daily, and whether the bot may post and ping as they ask."""

import discord
from discord import ChannelType, Interaction

from ..delivery.reply import Reply
from ..engine.daily import read_hour
from ..engine.daily_card import PlanView
from ..engine.text.phrases import Channel, Role, phrase
from ..render.daily_card import DailyAction, plan_form, plan_screen
from ..render.preferences import Prefer
from ..render.screen import Press
from ..service import daily_cards
from ..service.daily_cards import CardChannel
from .base import GameCog, on_click, on_form

TEXT_CHANNELS = [ChannelType.text, ChannelType.news]


class DailySettings(GameCog):
    @on_click(Prefer.DAILY, DailyAction.SHOW, DailyAction.POST_HERE, DailyAction.STOP_PINGING)
    async def _plan(self, reply: Reply, press: Press) -> None:
        call, wanted = reply.call, bool(press.value)
        if press.action == DailyAction.SHOW:
            plan = await daily_cards.change_plan(call, card=wanted)
        elif press.action == DailyAction.POST_HERE and wanted:
            plan = await set_up_the_daily(reply, channel=call.caller.channel)
        else:
            plan = await daily_cards.change_plan(
                call,
                stop_posting=press.action == DailyAction.POST_HERE,
                stop_pinging=press.action == DailyAction.STOP_PINGING,
            )
        await reply.privately(plan_screen(plan, reply.say), in_place=True)

    @on_click(DailyAction.ZONE, DailyAction.HOUR, DailyAction.ROLE)
    async def _ask(self, reply: Reply, press: Press) -> None:
        await reply.ask(plan_form(DailyAction(press.action), reply.say))

    @on_form(DailyAction.ZONE, DailyAction.HOUR, DailyAction.ROLE)
    async def _set(self, reply: Reply, press: Press, text: str) -> None:
        zone = text if press.action == DailyAction.ZONE else None
        hour = read_hour(text) if press.action == DailyAction.HOUR else None
        role = None
        if press.action == DailyAction.ROLE:
            role = Role(int(text), everyone=int(text) == reply.call.caller.server)
        plan = await set_up_the_daily(reply, zone=zone, hour=hour, role=role)
        await reply.privately(plan_screen(plan, reply.say), in_place=True)


async def set_up_the_daily(
    reply: Reply,
    *,
    zone: str | None = None,
    channel: int | None = None,
    hour: int | None = None,
    role: Role | None = None,
) -> PlanView:
    """Change the daily's settings, after checking that the bot may post and ping as they ask.

    An hour or a role needs a channel: the one set before, the games channel, or else this one.
    """
    call, place = reply.call, None
    if channel or role or hour is not None:
        plan = (await daily_cards.change_plan(call)).plan
        games_channel = call.preferences.server.games_channel
        channel = channel or plan.channel or games_channel or call.caller.channel
        place = _card_channel(reply.interaction, channel, role or plan.role)
    return await daily_cards.change_plan(call, zone=zone, place=place, hour=hour, role=role)


def _card_channel(interaction: Interaction, channel: int, role: Role | None) -> CardChannel:
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if guild is None:
        return CardChannel(
            channel, phrase("I can post by myself only in a server that has added me.")
        )
    if channel == interaction.channel_id:
        if interaction.channel and interaction.channel.type not in TEXT_CHANNELS:
            return CardChannel(channel, phrase("I can post the card only in a text channel."))
        may = interaction.app_permissions
    else:
        known = guild.get_channel(channel)
        may = known.permissions_for(guild.me) if known else discord.Permissions.none()
    if not (may.view_channel and may.send_messages):
        # Translators: View Channel and Send Messages are permissions, as Discord names them.
        obstacle = phrase(
            "I may not post in {channel}. "
            "Give me View Channel and Send Messages there, and try again.",
            channel=Channel(channel),
        )
        return CardChannel(channel, obstacle)
    pinged = role and guild.get_role(role.id)
    if pinged and not (may.mention_everyone or (pinged.mentionable and not pinged.is_default())):
        # Translators: Mention Everyone is a permission, as Discord names it.
        obstacle = phrase(
            "I may not ping {role}. Let anyone mention that role, or give me Mention Everyone "
            "in {channel}, and try again."
        )
        return CardChannel(channel, obstacle.given(role=role, channel=Channel(channel)))
    return CardChannel(channel)
