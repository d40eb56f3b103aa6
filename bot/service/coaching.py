"""Hints, reviews, and trying a review's costliest position again."""

from collections.abc import Sequence

from ..engine.coach import hints
from ..engine.coach.review import GameReview, retry_position, review_played
from ..engine.coach.solving import Link
from ..engine.game import Game, VisibleGame
from ..engine.refusals import NoGame, NotAllowed
from ..engine.text.phrases import Moment, phrase
from ..engine.view import View
from ..engine.which_game import Purpose
from ..store.messages import Item, Kind
from . import guessing, starting
from .caller import ANY_REVISION, SeenBoard
from .service import reads, writes
from .transaction import Transaction

REVIEW_COST = 5  # a review is several searches


@reads
def steps(tx: Transaction, game_id: int) -> tuple[VisibleGame, Sequence[Link] | None]:
    """The game, and all that is found to follow from its rows. None if that has a price now."""
    game = tx.game(game_id)
    if game.hint_costs_points and not game.ending:
        return game.visible(), None
    links = tx.search(game.board, hints.every_step, game.board, game.misses, coaching=True)
    return game.visible(), links


@reads
def game_to_hint(tx: Transaction, seen: SeenBoard | None) -> VisibleGame:
    """The game to give a hint for, which is the one that a guess would go to."""
    return guessing.to_guess(tx, seen or Purpose.HINT).visible()


@writes
def hint(
    tx: Transaction, game_id: int, *, accepted: bool, with_guess: bool
) -> tuple[VisibleGame, hints.Hint | None]:
    """The game, and its position's hint. None if that has a price that is not `accepted`."""
    game = guessing.to_guess(tx, SeenBoard(game_id, ANY_REVISION))
    if not game.mode.hints:
        raise NotAllowed(phrase("There are no hints in this game. Review it when it is over."))
    if game.hint_costs_points and not accepted:
        return game.visible(), None
    position = game.board, game.clues, game.tries_left
    found = tx.search(game.board, hints.hint, *position, with_guess, coaching=True)
    after = game.with_hint()
    tx.store.games.save(game, after)
    if after.hints > game.hints:
        tx.changed.add(Item(Kind.BOARD, game.id))
    return tx.mark_used(after).game, found


@reads
def game_to_review(tx: Transaction, game_id: int | None) -> tuple[VisibleGame, bool]:
    """The finished game, and whether it may be retried yet."""
    game = _finished(tx, game_id)
    return game.visible(), not _is_an_open_daily(tx, game)


@reads
def review(tx: Transaction, game: VisibleGame) -> GameReview:
    return _review(tx, game)


@writes
def retry(tx: Transaction, game_id: int) -> View:
    """Start a practice game from the position at which a finished game's worst guess was made."""
    old = _finished(tx, game_id)
    if _is_an_open_daily(tx, old):
        closes = Moment(old.expires_at)
        raise NotAllowed(phrase("You can retry a daily once it closes, {when}.", when=closes))
    costliest = _review(tx, old).to_retry
    if costliest is None:
        raise NotAllowed(phrase("No choice in that game could have been better."))
    game = tx.search(old.board, retry_position, old, costliest.number, tx.caller.player)
    return starting.begin_in_its_slot(tx, game)


def _finished(tx: Transaction, game_id: int | None) -> Game:
    """The finished game to review: the player's last here, or by id their own or a public one."""
    if game_id is None:
        game = tx.store.games.last_finished(tx.caller.channel, tx.caller.player)
    else:
        game = tx.game(game_id, anyones_if_public=True)
    if game is None or not game.ending:
        raise NoGame(
            phrase("There is no finished game of yours here to review. Play one to the end first.")
        )
    if tx.view(game).game.secret != game.secret:
        raise NotAllowed(phrase("Its review opens when the others have finished."))
    return game


def _is_an_open_daily(tx: Transaction, game: Game) -> bool:
    """It has no Retry, or a second account could explore the position that others still play."""
    return bool(game.day) and tx.now < game.expires_at


def _review(tx: Transaction, game: Game) -> GameReview:
    if game.played == game.given:
        raise NotAllowed(
            phrase("That game ended before its first row, so there is nothing to review.")
        )
    return tx.search(game.board, review_played, game, coaching=True, cost=REVIEW_COST)
