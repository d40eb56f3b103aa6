"""Keeps track of the message that each board and card is on."""

from dataclasses import replace

from ..engine.contest import Stage
from ..store.homes import Kind, Posted, Subject
from .desk import Desk
from .service import writes


@writes
def posted(desk: Desk, subject: Subject, revision: int, message: int) -> Posted:
    return desk.store.homes.offer(subject, revision, desk.seat.channel, message)


@writes
def withdraw(desk: Desk, subject: Subject) -> bool:
    """Take back a game or contest that was just opened, if the channel has never seen it."""
    store = desk.store
    game = store.games.get(subject.id) if subject.kind is Kind.BOARD else None
    if game and game.began == desk.seat.action:
        store.games.remove(game)
        return True
    contest = store.contests.get(subject.id) if subject.kind is Kind.CARD else None
    if contest and contest.stage is Stage.OFFERED and contest.message is None:
        store.contests.save(replace(contest, stage=Stage.WITHDRAWN))
        return True
    return False
