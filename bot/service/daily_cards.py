"""The daily's public card: what it shows, who posts it, and a server's settings for it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..engine.daily import DAY, Calendar, daily_start
from ..engine.daily_card import CardPost, DailyCard, PlanView, Yesterday
from ..engine.modes import Ladder
from ..engine.preferences import AllPreferences
from ..engine.reading.zones import read_zone
from ..engine.standings import Period, Place, week_of
from ..engine.text.languages import language
from ..engine.text.phrases import Role
from ..store.store import Store
from . import rights
from .caller import DM
from .service import Service, writes
from .transaction import Transaction

NAMED = 10  # the most players in each of a card's lists
PODIUM = 3


class Post(NamedTuple):
    """A scheduled post of the daily's card, claimed and ready to send."""

    channel: int
    server: int
    card: DailyCard
    role: Role | None
    preferences: AllPreferences


def card(store: Store, post: CardPost, now: float) -> DailyCard:
    dailies, server, day = store.dailies, post.server, post.day
    best, yesterday = dailies.best(server, day, NAMED), _yesterday(store, server, day - 1)
    months_best = _podium(store, server, Period.LAST_MONTH.on(day)) if post.opens_month else []
    champions = [place.player for place in months_best if place.rank == 1]
    named = {*champions, *(one.player for one in best)}
    if yesterday:
        named.update(
            (one.player for one in yesterday.winners), (one.player for one in yesterday.weeks_best)
        )
    return DailyCard(
        post,
        daily_start(store.key, server, day),
        dailies.end_of(server, day) if day == dailies.today(server, now) else None,
        best,
        dailies.finishers(server, day),
        dailies.server_streak(server, day),
        yesterday,
        store.names.get(server, named),
        champions,
    )


def claim_card_to_post(tx: Transaction, has_a_home: bool) -> DailyCard | None:
    """Today's card, if it falls to this player: it has no home, or its post there has failed."""
    cards, server = tx.store.daily_cards, tx.caller.server
    if server == DM or not tx.call.may_post or not tx.call.preferences.server.daily.card:
        return None
    if has_a_home and cards.of_day(server, tx.today) is None:
        return None
    post = cards.claim_first_post(server, tx.today, tx.now)
    return post and card(tx.store, post, tx.now)


@writes
def may_repost(tx: Transaction, post: CardPost) -> bool:
    """Claim the right to post today's card again, after its message could not be edited."""
    is_todays = (post.server, post.day) == (tx.caller.server, tx.today)
    has_a_home = tx.call.preferences.server.daily.post_at is not None
    return is_todays and not has_a_home and tx.store.daily_cards.claim_repost(post.id, tx.now)


def claim_post(
    store: Store, server: int, now: float, may_post: Callable[[int, int], bool]
) -> Post | None:
    """Claim a server's due post, and schedule the next. None if there is nothing to send.

    Claiming comes before sending, so a card is never sent twice. `may_post(server, channel)`
    is whether the bot has the rights.
    """
    preferences = store.preferences.get(0, server)
    plan, day = preferences.server.daily, store.dailies.today(server, now)
    store.preferences.change_server(server, daily=replace(plan, post_at=plan.next_post(now)))
    # If the bot was down past midnight, it is an earlier day's post that is due.
    is_due = now >= plan.calendar.at_hour(day, plan.hour)
    if not (is_due and plan.home and may_post(server, plan.home)):
        return None
    store.once.claim(_posted_key(server, day), now, now + 2 * DAY)
    cards = store.daily_cards
    post = cards.claim_first_post(server, day, now) or cards.of_day(server, day)
    assert post
    return Post(plan.home, server, card(store, post, now), plan.role, preferences)


def _posted_key(server: int, day: int) -> str:
    return f"ping:{server}:{day}"


async def refused(service: Service, post: Post) -> None:
    """Stop the scheduled posts in a channel that refused one, until a manager sets them again."""
    server = post.server

    def stop(store: Store) -> None:
        if (plan := store.preferences.of_server(server).daily).channel == post.channel:
            store.preferences.change_server(server, daily=replace(plan, post_at=None))

    await service.database.run(stop, writes=True)


def _yesterday(store: Store, server: int, day: int) -> Yesterday | None:
    finishes = store.dailies.best(server, day, NAMED)
    ends_week = week_of(day) != week_of(day + 1)
    weeks_best = _podium(store, server, week_of(day)) if ends_week else []
    if not finishes and not weeks_best:
        return None
    winners, tied = [one for one in finishes if one.rank == 1 and one.guesses], 0
    if winners:
        tied = store.dailies.finishers(server, day, winners[0].guesses or 0, winners[0].points)
    return Yesterday(winners, tied, weeks_best)


def _podium(store: Store, server: int, period: int) -> list[Place]:
    places = store.tallies.top(server, Ladder.DAILY, period, NAMED)
    return [place for place in places if place.rank <= PODIUM and place.tally.wins]


@writes
def change_plan(
    tx: Transaction,
    *,
    zone: str | None = None,
    card: bool | None = None,
    channel: int | None = None,
    hour: int | None = None,
    role: Role | None = None,
    stop_posting: bool = False,
    stop_pinging: bool = False,
) -> PlanView:
    """Change the given daily settings, and return them all. `zone` is as typed. Needs a manager."""
    rights.check_manages_server(tx.caller)
    store, server, today = tx.store, tx.caller.server, tx.today
    plan = before = store.preferences.of_server(server).daily
    locale = language(tx.caller.locale).locale  # the one that autocomplete suggests zones in
    if zone and (name := read_zone(zone, locale, tx.now)) != plan.calendar.zone:
        plan = replace(plan, calendar=plan.calendar.moved_to(name, tx.now))
        store.dailies.follow(server, plan.calendar)
    ends = plan.calendar.end_of(today)
    if card is not None:
        plan = replace(plan, card=card)
    plan = replace(plan, hour=plan.hour if hour is None else hour, role=role or plan.role)
    if channel:
        plan = replace(plan, channel=channel, post_at=plan.post_at or ends)
    if stop_posting:
        plan = replace(plan, channel=None, post_at=None)
    if stop_pinging:
        plan = replace(plan, role=None)
    if plan.post_at and plan.post_at > tx.now:
        # One post a day, or a later hour would ping the role again.
        posted = store.once.is_claimed(_posted_key(server, today), tx.now)
        tomorrow = plan.calendar.at_hour(today + 1, plan.hour)
        plan = replace(plan, post_at=tomorrow if posted else plan.next_post(tx.now))
    if plan != before:
        store.preferences.change_server(server, daily=plan)
        tx.changed.update(store.daily_cards.revise(server, today))
    return PlanView(plan, ends, ends != Calendar(plan.calendar.zone).end_of(today))
