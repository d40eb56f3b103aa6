"""Checks for actions that need a server, a permission, or the right to be seen."""

from ..engine.game import Game
from ..engine.refusals import NotAllowed
from ..engine.text.phrases import Channel, Phrase, phrase
from .caller import DM, Caller
from .transaction import Transaction


def check_has_company(caller: Caller) -> None:
    if caller.server == DM:
        raise NotAllowed(phrase("That needs a server or a group. Here, play with {new_command}."))


def check_may_join(tx: Transaction) -> None:
    """Raise NotAllowed if the player is barred, or cannot write here themselves."""
    if tx.call.barred:
        raise NotAllowed(
            phrase(
                "A moderator has barred you from this server's games. "
                "You can still play in private, with {new_command}."
            )
        )
    if not tx.caller.may_write:
        raise NotAllowed(
            phrase("You can't write in this channel. Run the command where you can write.")
        )


def check_may_post(tx: Transaction) -> None:
    """Raise NotAllowed, with the cause, unless `may_post` holds."""
    if tx.call.outside_games_channel and not tx.call.barred:
        there = Channel(tx.call.preferences.server.games_channel or 0)
        raise NotAllowed(phrase("This server plays in {channel}.", channel=there))
    check_may_join(tx)


def check_may_share(tx: Transaction, command: str) -> None:
    """As `check_may_post`, for a result or a table. Those may also go beside the daily's card.

    The refusal names `command`, which shows it elsewhere: a player at the card has typed none.
    """
    tx.call.shares_a_result = tx.caller.may_write
    if not (tx.call.may_post or tx.call.barred):
        way = phrase("You can't post that here. Use {command} where you can write.")
        if tx.call.outside_games_channel:
            there = Channel(tx.call.preferences.server.games_channel or 0)
            way = phrase("You can't post that here. Use {command} in {channel}.", channel=there)
        raise NotAllowed(way.given(command=Phrase(f"{{{command}_command}}")))
    check_may_join(tx)


def check_manages_server(caller: Caller) -> None:
    check_has_company(caller)
    if not caller.manages_server:
        raise NotAllowed(phrase("The server's settings take Manage Server."))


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
