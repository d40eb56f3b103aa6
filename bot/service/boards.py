"""Looking at a game, and giving it up."""

from ..engine.contest import ContestCard
from ..engine.game import Game
from ..engine.modes import Audience
from ..engine.refusals import NoGame
from ..engine.text.phrases import phrase
from ..engine.view import View
from ..engine.which_game import Purpose, WhichGame
from . import contests, rights
from .caller import SeenBoard
from .service import reads, writes
from .transaction import Target, Transaction


@reads
def current(tx: Transaction) -> View:
    """The player's running game here, or else their last finished one. Raises NoGame."""
    caller = tx.caller
    if any(not game.ending for game, _ in tx.games_here()):
        return tx.view(tx.running(Purpose.SHOW))
    game = tx.store.games.last_finished(caller.channel, caller.player)
    if game is None:
        raise NoGame(phrase("You haven't played here yet. Start a game with {new_command}."))
    return tx.view(tx.game(game.id))


@reads
def look(tx: Transaction, game_id: int) -> View:
    return tx.view(tx.game(game_id))


@writes
def resume(tx: Transaction, seen: SeenBoard) -> View:
    return tx.mark_used(tx.running(seen))


@reads
def prepare_to_give_up(tx: Transaction, seen: SeenBoard) -> View:
    return tx.view(_game_to_end(tx, seen))


@writes
def give_up(tx: Transaction, seen: SeenBoard) -> View:
    game = _game_to_end(tx, seen)
    return tx.move(game, game.give_up(tx.caller.player))


@writes
def reveal(tx: Transaction) -> View | ContestCard:
    """Give up a public one-player game, if it is the only game that could be meant.

    Any other game or contest is returned still running, for the player to confirm. Raises WhichGame
    if there are several.
    """
    here = tx.games_here()
    running = [game for game, _ in here if not game.ending]
    if cards := contests.to_end_here(tx, running):
        if running or cards[1:]:
            question = WhichGame(Purpose.END, list(filter(tx.may_end, running)), contests=cards)
            raise tx.name_rivals(question)
        return cards[0]
    if not running:
        contests.check_none_is_open_here(tx)
    game = _game_to_end(tx, Purpose.END)
    if game.settings.audience is Audience.OWNER and len(here) == 1:
        return tx.move(game, game.give_up(tx.caller.player))
    return tx.mark_used(game)


def _game_to_end(tx: Transaction, target: Target) -> Game:
    game = tx.running(target)
    rights.check_may_end(tx, game)
    return game
