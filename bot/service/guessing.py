"""A player breaks a code: entering rows, playing them, and voting on them in a channel game."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.board import check_range
from ..engine.code import Code
from ..engine.draft import Draft
from ..engine.game import Game, carried
from ..engine.reading import parse_code
from ..engine.refusals import IllegalMove, NotAllowed, WrongAnswer
from ..engine.settings import VOTES
from ..engine.text.phrases import phrase
from ..engine.view import OutOfDate, View
from ..engine.which_game import Purpose, WhichGame
from ..store.messages import Item, Kind
from . import rights
from .service import Call, writes
from .transaction import ANY_REVISION, SeenBoard, Target, Transaction


async def guess(call: Call, text: str, target: Target = Purpose.GUESS) -> View:
    """If it is not clear which game is meant, the text is kept for `guess_as_noted`."""
    try:
        return await _play(call, target, lambda tx, game: parse_code(text, game.board, tx.language))
    except WhichGame as question:
        question.note, player = call.caller.action, call.caller.player
        if question.running:
            note = question.note
            await call.run(lambda tx: tx.store.notes.put(note, player, text, tx.now), writes=True)
        raise


async def guess_as_noted(call: Call, game_id: int, note: int) -> View:
    def noted(tx: Transaction, game: Game) -> Code:
        text = tx.store.notes.get(note, tx.caller.player)
        if text is None:
            raise IllegalMove(
                phrase("That guess was played already, or is too old. Type it again.")
            )
        tx.store.notes.remove(note)
        return parse_code(text, game.board, tx.language)

    return await _play(call, SeenBoard(game_id, ANY_REVISION), noted)


async def submit(call: Call, seen: SeenBoard) -> View:
    def entered(tx: Transaction, game: Game) -> Code:
        draft = tx.draft(game)
        # A fast player's row may be ahead of the board that they pressed, and still counts.
        tapped_twice = seen.revision < game.revision and not draft.order
        entered_on_a_newer_board = seen.revision < draft.revision
        if tapped_twice or entered_on_a_newer_board:
            raise tx.out_of_date(game)
        return draft.code()

    return await _play(call, seen, entered)


@writes
def prepare_to_type(tx: Transaction, seen: SeenBoard) -> View:
    return tx.touch(to_guess(tx, seen))


@writes
def edit(tx: Transaction, seen: SeenBoard, change: Callable[[Draft], Draft]) -> View:
    game = to_guess(tx, seen)
    return tx.touch(game, replace(change(tx.draft(game)), revision=seen.revision))


@writes
def reuse(tx: Transaction, seen: SeenBoard) -> View:
    game = to_guess(tx, seen)
    if not game.rows:
        raise IllegalMove(
            phrase("There is no guess to start from yet. Tap colors to make the first.")
        )
    return tx.touch(game, replace(Draft.of(game.rows[-1].guess), revision=seen.revision))


@writes
def back(tx: Transaction, seen: SeenBoard, code: Code) -> View:
    """Vote for a row that is proposed."""
    game = to_guess(tx, seen)
    if not _is_proposed(tx, game, code):
        raise tx.out_of_date(game)
    return tx.touch(_vote(tx, game, code))


@writes
def set_votes(tx: Transaction, seen: SeenBoard, votes: int) -> View:
    game = tx.running(seen)
    if not rights.may_end(tx, game):
        raise NotAllowed(phrase("Only its starter or a moderator can change that."))
    check_range("votes", votes, VOTES)
    after = replace(game, settings=replace(game.settings, votes=votes))
    return tx.touch(_count_votes(tx, game, after))


def to_guess(tx: Transaction, target: Target) -> Game:
    """The running game, if the player may guess in it."""
    game = tx.running(target)
    game.check_guesser(tx.caller.player)
    return game


async def _play(call: Call, target: Target, row: Callable[[Transaction, Game], Code]) -> View:
    def play(tx: Transaction) -> View | OutOfDate:
        game = to_guess(tx, target)
        code = row(tx, game)
        try:
            return _offer(tx, game, code, target.rows if isinstance(target, SeenBoard) else None)
        except WrongAnswer as wrong:
            # It is returned and not raised, since it has a cost that must be saved.
            aided = game if game.hinted else tx.save(game, game.with_hint(0))
            return OutOfDate(wrong.sentences[0], tx.touch(aided, Draft.of(code)))

    outcome = await call.run(play, writes=True)
    if isinstance(outcome, OutOfDate):
        raise outcome
    return outcome


def _offer(tx: Transaction, game: Game, code: Code, rows_seen: int | None) -> View:
    """Play the row, propose it, or hold it if others have played since its player last looked."""
    player = tx.caller.player
    unseen = game.rows[rows_seen:] if game.mode.shared and rows_seen is not None else ()
    if any(row.player != player for row in unseen):
        return replace(tx.touch(game, Draft.of(code)), held=True)
    if game.settings.votes == 1:
        return tx.move(game, game.play(code, player, tx.search))
    if not _is_proposed(tx, game, code):
        game.play(code, player)  # to refuse a row that they could not play
    return tx.touch(_vote(tx, game, code), Draft.empty(game.board.pegs))


def _is_proposed(tx: Transaction, game: Game, code: Code) -> bool:
    return any(proposal.guess == code for proposal in tx.store.backers.proposals(game))


def _vote(tx: Transaction, game: Game, code: Code) -> Game:
    tx.save_name()
    tx.store.backers.back(game, tx.caller.player, code, tx.caller.action)
    return _count_votes(tx, game, game)


def _count_votes(tx: Transaction, before: Game, game: Game) -> Game:
    if winner := carried(game, tx.store.backers.proposals(game)):
        return tx.save(before, game.play(*winner))
    # Not saved as a move: proposals alone must not keep a game from going idle.
    after = replace(game, revision=game.revision + 1)
    tx.store.games.save(before, after)
    tx.changed.add(Item(Kind.BOARD, game.id))
    return after
