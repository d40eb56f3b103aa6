"""A crowd on one board: a row made blind is held, and a game may put rows to a vote."""

from dataclasses import replace

from ..engine.board import check_range
from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game
from ..engine.phrases import phrase
from ..engine.refusals import NotAllowed
from ..engine.settings import VOTES
from ..engine.view import View
from ..engine.votes import carried
from . import rights
from .desk import Desk
from .seat import Pressed
from .service import writes


def offer(desk: Desk, game: Game, code: Code, rows_seen: int | None) -> View:
    """A member's row. `rows_seen` is how many the picker or form had shown them."""
    player = desk.seat.player
    if rows_seen is not None and any(row.player != player for row in game.rows[rows_seen:]):
        return replace(desk.touch(game, Draft.of(code)), held=True)
    if game.settings.votes == 1:
        return desk.move(game, game.play(code, player))
    if not any(proposal.guess == code for proposal in desk.store.backers.proposals(game)):
        game.play(code, player)  # to refuse a row that they could not play
    return desk.touch(_back(desk, game, code), Draft.empty(game.board.pegs))


@writes
def back(desk: Desk, pressed: Pressed, code: Code) -> View:
    game = desk.running(pressed, rights.to_guess)
    if not any(proposal.guess == code for proposal in desk.store.backers.proposals(game)):
        raise desk.out_of_date(game)
    return desk.bring_here(_back(desk, game, code))


@writes
def set_votes(desk: Desk, pressed: Pressed, votes: int) -> View:
    game = desk.running(pressed, _to_set_votes)
    check_range("votes", votes, VOTES)
    return desk.bring_here(
        _count(desk, game, replace(game, settings=replace(game.settings, votes=votes)))
    )


def _to_set_votes(desk: Desk, game: Game) -> None:
    if not rights.may_end(desk, game):
        raise NotAllowed(phrase("Only its starter or a moderator can change that."))


def _back(desk: Desk, game: Game, code: Code) -> Game:
    desk.sign()
    desk.store.backers.back(game, desk.seat.player, code, desk.seat.action)
    return _count(desk, game, game)


def _count(desk: Desk, before: Game, game: Game) -> Game:
    if winner := carried(game, desk.store.backers.proposals(game)):
        return desk.save(before, game.play(*winner))
    # Not a move: proposals alone must not keep a game from going idle.
    after = replace(game, revision=game.revision + 1)
    desk.store.games.save(before, after)
    desk.changed(after)
    return after
