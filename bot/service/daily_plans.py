"""A server's settings for the daily."""

from typing import NamedTuple

from ..engine.daily_card import PlanView
from ..engine.languages import language
from ..engine.phrases import Phrase, phrase
from ..engine.refusals import NotAllowed
from ..engine.zones import read_zone
from . import rights
from .desk import Desk
from .service import writes


class Venue(NamedTuple):
    """A channel for the card."""

    channel: int
    obstacle: Phrase | None = None  # why the bot cannot post there


@writes
def change(
    desk: Desk,
    *,
    zone: str | None = None,
    card: bool | None = None,
    venue: Venue | None = None,
    stop_posting: bool = False,
) -> PlanView:
    """`zone` is as it was typed."""
    rights.need_company(desk.seat)
    if not desk.seat.manages_server:
        raise NotAllowed(phrase("Setting up the server's daily takes Manage Server."))
    dailies, server, today = desk.store.dailies, desk.seat.server, desk.today
    plan = before = dailies.plan(server)
    locale = language(desk.seat.locale).locale  # as in the suggestions
    if zone and (name := read_zone(zone, locale, desk.now)) != plan.calendar.zone:
        plan = plan._replace(calendar=plan.calendar.moved_to(name, desk.now))
        dailies.follow(server, plan.calendar)
    ends = plan.calendar.end_of(today)
    if venue and venue.obstacle:
        raise NotAllowed(venue.obstacle)
    if card is not None:
        plan = plan._replace(card=card)
    if venue:
        plan = plan._replace(card=True, channel=venue.channel, post_at=plan.post_at or ends)
    if stop_posting or not plan.card:
        plan = plan._replace(channel=None, post_at=None)
    if plan.post_at and plan.post_at > desk.now:
        plan = plan._replace(post_at=ends)
    if plan != before:
        dailies.put_plan(server, plan)
    return PlanView(plan, ends)
