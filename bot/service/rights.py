"""Checks for actions that need a server, a permission, or the game's starter."""

from ..engine.daily import DAY
from ..engine.game import Game
from ..engine.refusals import NotAllowed
from ..engine.text.phrases import phrase
from .transaction import DM, Caller, Transaction

ANYONE_MAY_END_AFTER = DAY


def check_has_company(caller: Caller) -> None:
    if caller.server == DM:
        raise NotAllowed(phrase("That needs a server or a group. Here, play with {new_command}."))


def may_end(tx: Transaction, game: Game) -> bool:
    return (
        game.owner == tx.caller.player
        or tx.caller.manages_messages
        or tx.now - game.moved_at >= ANYONE_MAY_END_AFTER
    )


def check_may_end(tx: Transaction, game: Game) -> None:
    if not may_end(tx, game):
        raise NotAllowed(
            phrase(
                "Only its starter or a member with Manage Messages can end this channel's game. "
                "After a day without a guess, anyone can."
            )
        )
