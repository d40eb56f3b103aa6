"""Checks for actions that need a server, a permission, or the right to be seen."""

from ..engine.game import Game
from ..engine.refusals import NotAllowed
from ..engine.text.phrases import Channel, phrase
from .transaction import DM, Caller, Transaction


def check_has_company(caller: Caller) -> None:
    if caller.server == DM:
        raise NotAllowed(phrase("That needs a server or a group. Here, play with {new_command}."))


def check_may_join(tx: Transaction) -> None:
    """Raise NotAllowed if the player is barred."""
    if tx.call.barred:
        raise NotAllowed(
            phrase(
                "A moderator has barred you from this server's games. "
                "You can still play in private, with {new_command}."
            )
        )


def check_may_post(tx: Transaction) -> None:
    """Raise NotAllowed if the player is barred, or is outside the server's games channel."""
    check_may_join(tx)
    if tx.call.outside_games_channel:
        there = Channel(tx.call.preferences.server.games_channel or 0)
        raise NotAllowed(phrase("This server plays in {channel}. Do that there.", channel=there))


def check_may_open(tx: Transaction) -> None:
    """Raise NotAllowed unless the player may start something here for others to join."""
    check_has_company(tx.caller)
    check_may_post(tx)


def check_may_end(tx: Transaction, game: Game) -> None:
    if not tx.may_end(game):
        check_may_join(tx)
        raise NotAllowed(
            phrase(
                "Only its starter or a member with Manage Messages can end this channel's game. "
                "After a day without a guess, anyone can."
            )
        )
