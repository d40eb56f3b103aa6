"""Gathers what a contest's card shows, for the card itself and for its entrants' boards."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, ContestCard, Entrant, Stage, table
from ..engine.game import Game
from ..store.store import Store


def card_of(store: Store, contest: Contest, games: Sequence[Game] = ()) -> ContestCard:
    card = ContestCard.of(contest, games or store.games.of_contest(contest.id))
    if contest.stage is not Stage.PLAYING:
        leaders = tuple(one for one in series_table(store, contest) if one.place == 1 and one.score)
        card = replace(card, leaders=leaders, ready=set(store.contests.codes(contest)))
    named = {*contest.players, *(one.player for one in card.leaders)}
    return replace(card, names=store.names.get(contest.server, named))


def series_table(store: Store, contest: Contest) -> tuple[Entrant, ...]:
    """The places and total scores over the contest's series, without barred members."""
    totals = store.contests.totals(contest).items()
    return table({one: score for one, score in totals if not store.bars.has(contest.server, one)})
