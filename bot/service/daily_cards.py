"""The daily's public card: what it shows, and whose turn it is to post it."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.daily import daily_code
from ..engine.daily_card import DailyCard, Placing, Plan, Yesterday
from ..engine.preferences import Tastes
from ..engine.standings import Ladder, week_of
from ..store.homes import Kind, Posted, Subject
from ..store.store import Store
from .desk import Desk
from .seat import DM
from .service import Service, writes

NAMED = 10  # of each list; a card shows no more


class Post(NamedTuple):
    channel: int
    card: DailyCard
    tastes: Tastes


def card(store: Store, placing: Placing, now: float) -> DailyCard:
    dailies, server, day = store.dailies, placing.server, placing.day
    finishes, reveal_at = dailies.finishes(server, day), dailies.open_until(server, day - 1)
    yesterday = None if reveal_at else _yesterday(store, server, day - 1)
    named = {one.player for one in finishes[:NAMED]}
    if yesterday:
        named.update(yesterday.champions, (one.player for one in yesterday.winners[:NAMED]))
    return DailyCard(
        placing,
        dailies.end_of(server, day) if day == dailies.today(server, now) else None,
        finishes,
        dailies.server_streak(server, day),
        yesterday,
        reveal_at,
        store.names.get(server, named),
    )


def bring_up(desk: Desk, plan: Plan) -> DailyCard | None:
    """Today's card, if it falls to this player to post it."""
    about_to_be_posted = plan.post_at is not None and plan.post_at <= desk.now
    if desk.seat.server == DM or not plan.card or about_to_be_posted:
        return None
    placing = desk.store.daily_cards.claim_first_post(desk.seat.server, desk.today, desk.now)
    return placing and card(desk.store, placing, desk.now)


@writes
def may_bring_back(desk: Desk, placing: Placing) -> bool:
    is_todays = (placing.server, placing.day) == (desk.seat.server, desk.today)
    return is_todays and desk.store.daily_cards.claim_repost(placing.id, desk.now)


async def for_its_home(service: Service, card_id: int) -> tuple[DailyCard, Tastes] | None:
    now = service.clock()

    def read(store: Store) -> tuple[DailyCard, Tastes] | None:
        placing = store.daily_cards.get(card_id)
        if placing is None or not store.dailies.plan(placing.server).card:
            return None
        return card(store, placing, now), store.preferences.get(0, placing.server)

    return await service.database.run(read, writes=False)


async def due(service: Service, is_ours: Callable[[int], bool]) -> list[int]:
    """The servers whose card is to be posted."""
    now = service.clock()
    servers = await service.database.run(lambda store: store.dailies.posts_due(now), writes=False)
    return list(filter(is_ours, servers))


async def claim_post(service: Service, server: int) -> Post | None:
    """Saved before it is sent, so never sent twice. If it is lost, a player brings the card up."""
    now = service.clock()

    def claim(store: Store) -> Post | None:
        plan, day = store.dailies.plan(server), store.dailies.today(server, now)
        if plan.channel is None or plan.post_at is None or plan.post_at > now:
            return None
        store.dailies.put_plan(server, plan._replace(post_at=plan.calendar.end_of(day)))
        placing = store.daily_cards.claim_first_post(server, day, now)
        tastes = store.preferences.get(0, server)
        return placing and Post(plan.channel, card(store, placing, now), tastes)

    return await service.database.run(claim, writes=True)


async def posted(service: Service, post: Post, message: int) -> Posted:
    placing = post.card.placing
    subject = Subject(Kind.DAILY, placing.id)
    return await service.database.run(
        lambda store: store.homes.offer(subject, placing.revision, post.channel, message),
        writes=True,
    )


async def refused(service: Service, post: Post) -> None:
    """No more is posted there until a manager sets it up again."""
    server = post.card.placing.server

    def stop(store: Store) -> None:
        if (plan := store.dailies.plan(server)).channel == post.channel:
            store.dailies.put_plan(server, plan._replace(post_at=None))

    await service.database.run(stop, writes=True)


def _yesterday(store: Store, server: int, day: int) -> Yesterday | None:
    finishes = store.dailies.finishes(server, day)
    champions = []
    if week_of(day) != week_of(day + 1):
        places = store.tallies.places(server, Ladder.DAILY, week_of(day), NAMED, 0)
        champions = [place.player for place in places if place.rank == 1 and place.tally.points]
    if not finishes and not champions:
        return None
    winners = [one for one in finishes if one.rank == 1 and one.guesses]
    return Yesterday(daily_code(store.kept.get("daily"), server, day), winners, champions)
