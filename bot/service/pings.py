"""Keeps challenges from pestering. One that may not ping is still posted."""

from ..engine.daily import DAY
from ..engine.modes import HOUR
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from .desk import Desk

AT_MOST = 3  # unanswered challenges that ping one member in an hour, whoever sends them


def may_ping(desk: Desk, opponent: int) -> bool:
    """After one that is not accepted, the same challenger cannot ping them for a day."""
    marks, now = desk.store.marks, desk.now
    return marks.claim(_pair(desk.seat.player, opponent), now, now + DAY) and any(
        marks.claim(_slot(opponent, slot), now, now + HOUR) for slot in range(AT_MOST)
    )


def declined(desk: Desk, challenger: int) -> None:
    desk.store.marks.claim(_no(challenger, desk.seat.player), desk.now, desk.now + HOUR)


def check_is_welcome(desk: Desk, opponent: int) -> None:
    if desk.store.marks.has(_no(desk.seat.player, opponent), desk.now):
        raise NotAllowed(
            phrase(
                "{opponent} declined. Give them an hour, or let them challenge you.",
                opponent=desk.member(opponent),
            )
        )


def accepted(desk: Desk, challenger: int) -> None:
    """The player welcomes challenges, so the count begins again."""
    marks, player = desk.store.marks, desk.seat.player
    marks.release(_pair(challenger, player))
    for slot in range(AT_MOST):
        marks.release(_slot(player, slot))


def _pair(challenger: int, opponent: int) -> str:
    return f"challenge:{challenger}:{opponent}"


def _no(challenger: int, opponent: int) -> str:
    return f"declined:{challenger}:{opponent}"


def _slot(opponent: int, slot: int) -> str:
    return f"challenged:{opponent}:{slot}"
