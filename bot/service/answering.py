"""The bot breaks a player's code: answering its guesses, and checking the answers at the end."""

from ..engine.code import Code, Feedback
from ..engine.game import Game
from ..engine.reading import parse_feedback
from ..engine.refusals import NotAllowed
from ..engine.text.phrases import phrase
from ..engine.view import View
from ..engine.which_game import Purpose
from . import scoring, starting
from .caller import ANY_REVISION, SeenBoard
from .service import reads, writes
from .transaction import Target, Transaction


@writes
def answer(tx: Transaction, pegs: str | Feedback, target: Target = Purpose.ANSWER) -> View:
    game = _game(tx, target)
    if game.awaits_secret:
        way = phrase("Tell me your code with {secret_command}, or undo your last answer.")
        raise NotAllowed(phrase("I have no guess waiting."), way)
    if isinstance(pegs, str):
        pegs = parse_feedback(pegs, game.board, tx.language, tx.theme)
    return tx.move(game, tx.search(game.board, Game.answer, game, pegs))


@writes
def tell_secret(tx: Transaction, code: str | Code, target: Target = Purpose.ANSWER) -> View:
    """End the game by checking the player's answers against the code that they reveal."""
    game = _game(tx, target)
    if isinstance(code, str):
        code = tx.read_code(code, game.board)
    return tx.move(game, game.audit(code))


@reads
def look(tx: Transaction, seen: SeenBoard) -> View:
    return tx.view(_game(tx, seen))


@writes
def undo(tx: Transaction, seen: SeenBoard) -> View:
    """Take back the last answer. This reopens a game that the bot was told it had cracked."""
    game = tx.game(seen.game)
    if not game.can_be_reopened or seen.revision != game.revision:
        game = _game(tx, seen)
    elif starting.in_its_slot(tx, game.settings):
        raise NotAllowed(phrase("You have started another game here since. Finish that first."))
    else:
        scoring.uncount(tx.store, game)
    return tx.move(game, game.undo())


def _game(tx: Transaction, target: Target) -> Game:
    game = tx.running(target)
    if not game.mode.bot_guesses:
        raise NotAllowed(phrase("I do the scoring in this game. Play a row with {guess_command}."))
    # An answer sent from an older board was meant for an earlier guess.
    seen = target if isinstance(target, SeenBoard) else tx.call.typed_target
    if seen and seen.revision not in (game.revision, ANY_REVISION):
        raise tx.out_of_date(game)
    return game
