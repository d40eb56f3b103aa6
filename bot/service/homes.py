"""Keeps track of the message that each board and card is on."""

from ..store.homes import Posted, Subject
from .desk import Desk
from .service import writes


@writes
def posted(desk: Desk, subject: Subject, revision: int, message: int) -> Posted:
    return desk.store.homes.offer(subject, revision, desk.seat.channel, message)
