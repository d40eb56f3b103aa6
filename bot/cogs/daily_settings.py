"""A server's settings for the daily, and whether the bot may post and ping as they ask."""

import discord

from ..delivery.permissions import why_no_ping, why_no_post
from ..delivery.reply import Reply
from ..engine.daily import read_hour
from ..engine.daily_card import PlanView
from ..engine.preferences import DailyPlan
from ..engine.refusals import NotAllowed
from ..engine.text.phrases import Channel, Phrase, Role, phrase
from ..render.daily_card import DailyAction, plan_form, plan_screen, warning
from ..render.preferences import Prefer
from ..render.screen import Press, Screen
from ..service import daily_cards
from .base import GameCog, on_click, on_form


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
        await reply.privately(checked_plan_screen(reply, plan), in_place=True)

    @on_click(DailyAction.ZONE, DailyAction.HOUR, DailyAction.ROLE)
    async def _ask(self, reply: Reply, press: Press) -> None:
        await reply.ask(plan_form(DailyAction(press.action), reply.say))

    @on_form(DailyAction.ZONE, DailyAction.HOUR, DailyAction.ROLE)
    async def _set(self, reply: Reply, press: Press, text: str) -> None:
        zone = text if press.action == DailyAction.ZONE else None
        hour = read_hour(text, reply.say.language) if press.action == DailyAction.HOUR else None
        role = None
        if press.action == DailyAction.ROLE:
            role = Role(int(text), everyone=int(text) == reply.call.caller.server)
        plan = await set_up_the_daily(reply, zone=zone, hour=hour, role=role)
        await reply.privately(checked_plan_screen(reply, plan), in_place=True)


async def set_up_the_daily(
    reply: Reply,
    games_channel: int | None = None,
    *,
    zone: str | None = None,
    channel: int | None = None,
    hour: int | None = None,
    role: Role | None = None,
) -> PlanView:
    """Change the daily's settings, after checking that the bot may post and ping as they ask.

    An hour or a role needs a channel: the one set before, the games channel, or else this one.
    """
    call, guild, place = reply.call, _guild(reply), None
    if channel or role or hour is not None:
        plan = (await daily_cards.change_plan(call)).plan
        games_channel = games_channel or call.preferences.server.games_channel
        place = channel or plan.channel or games_channel or call.caller.channel
        # What was set earlier and has stopped working is shown, and holds up no other change.
        obstacle = why_no_post(guild, place) if channel or not plan.channel else None
        if obstacle := obstacle or (why_no_ping(guild, place, role) if role else None):
            raise NotAllowed(obstacle)
    return await daily_cards.change_plan(
        call, zone=zone, card=True if channel else None, channel=place, hour=hour, role=role
    )


def checked_plan_screen(reply: Reply, view: PlanView) -> Screen:
    """The daily's settings, with whatever keeps them from working."""
    no_post, no_ping = why_the_card_is_not_posted(reply, view.plan), _why_no_ping(reply, view.plan)
    return plan_screen(view._replace(why_no_post=no_post, why_no_ping=no_ping), reply.say)


def warnings(reply: Reply, plan: DailyPlan) -> list[str]:
    """For a manager, a line on what has stopped working, if anything has."""
    obstacle = why_the_card_is_not_posted(reply, plan) or _why_no_ping(reply, plan)
    return [warning(obstacle, reply.say)] if obstacle and reply.call.caller.manages_server else []


def why_the_card_is_not_posted(reply: Reply, plan: DailyPlan) -> Phrase | None:
    """None if it is posted as planned, or if no post is planned."""
    if plan.home is None:
        return None
    stopped = phrase(
        "Discord refused the daily's card in {channel}, so I have stopped. "
        "Set `daily_channel` in {settings_command} again.",
        channel=Channel(plan.home),
    )
    return why_no_post(_guild(reply), plan.home) or (stopped if plan.post_at is None else None)


def _why_no_ping(reply: Reply, plan: DailyPlan) -> Phrase | None:
    return why_no_ping(_guild(reply), plan.home, plan.role) if plan.home and plan.role else None


def _guild(reply: Reply) -> discord.Guild | None:
    """None where the bot is no member."""
    return reply.interaction.client.get_guild(reply.call.caller.server)
