"""A player breaks a code: entering rows, playing them, and voting on them in a channel game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.coach.review import review_played
from ..engine.code import Code
from ..engine.daily import DAY
from ..engine.draft import Draft
from ..engine.game import REST_SECONDS, Ending, Game, winning_proposal
from ..engine.refusals import IllegalMove, NotAllowed, WrongAnswer
from ..engine.settings import VOTES
from ..engine.text.phrases import Moment, phrase
from ..engine.view import OutOfDate, View
from ..engine.which_game import Purpose, WhichGame
from ..store.messages import Item, Kind
from . import rights
from .caller import ANY_REVISION, SeenBoard
from .service import Call, reads, writes
from .transaction import Target, Transaction

JUST_PLAYED = 5  # seconds; a row newer than this counts as unseen by someone who types a guess
STUCK_AFTER = 10 * 60  # seconds without a row, after which any member may lower a vote


class _SentRow(NamedTuple):
    code: Code
    rows_seen: int | None


async def guess(call: Call, text: str, target: Target = Purpose.GUESS) -> View:
    """Play a typed row. Raises WhichGame if unsure where, and keeps it for `guess_as_noted`."""

    def typed(tx: Transaction, game: Game) -> _SentRow:
        seen = target.rows if isinstance(target, SeenBoard) else _rows_read(game, tx.now)
        return _SentRow(tx.read_code(text, game.board), seen)

    try:
        return await _play(call, target, typed)
    except WhichGame as question:
        question.note, player = call.caller.action, call.caller.player
        if question.running:
            note = question.note
            await call.run(lambda tx: tx.store.notes.put(note, player, text, tx.now), writes=True)
        raise


async def guess_as_noted(call: Call, game_id: int, note: int) -> View:
    """Play the text that `guess` kept, in the game that the player has since picked."""

    def noted(tx: Transaction, game: Game) -> _SentRow:
        text = tx.store.notes.get(note, tx.caller.player)
        if text is None:
            raise IllegalMove(
                phrase("That guess was played already, or is too old. Type it again.")
            )
        seen = _rows_read(game, tx.store.notes.written_at(note))
        tx.store.notes.remove(note)
        return _SentRow(tx.read_code(text, game.board), seen)

    return await _play(call, SeenBoard(game_id, ANY_REVISION), noted)


async def submit(call: Call, seen: SeenBoard) -> View:
    """Play the row that the player has tapped in. Raises OutOfDate for a stale press."""

    def entered(tx: Transaction, game: Game) -> _SentRow:
        draft = tx.draft(game)
        # An old revision alone is no reason to refuse: a fast player taps ahead of the redraws.
        tapped_twice = seen.revision < game.revision and not draft.colors
        entered_on_a_newer_board = seen.revision < draft.revision
        if tapped_twice or entered_on_a_newer_board:
            raise tx.out_of_date(game)
        return _SentRow(draft.code(), seen.rows)

    return await _play(call, seen, entered)


@writes
def prepare_to_type(tx: Transaction, seen: SeenBoard) -> View:
    return tx.mark_used(to_guess(tx, seen))


@writes
def edit(tx: Transaction, seen: SeenBoard, change: Callable[[Draft], Draft]) -> View:
    """Apply a tap to the player's draft. The view says if the row had no room for it."""
    game = to_guess(tx, seen)
    before = tx.draft(game)
    after = change(before)
    view = tx.mark_used(game, replace(after, revision=seen.revision))
    return replace(view, row_was_full=after == before and not before.takes_a_color)


@writes
def reuse(tx: Transaction, seen: SeenBoard) -> View:
    """Copy the last guess into the player's draft."""
    game = to_guess(tx, seen)
    if not game.rows:
        raise IllegalMove(phrase("There is no guess to start from yet."))
    draft = tx.draft(game).holding(game.rows[-1].guess)
    return tx.mark_used(game, replace(draft, revision=seen.revision))


@writes
def back_proposal(tx: Transaction, seen: SeenBoard, code: Code) -> View:
    """Vote for a row that is proposed."""
    game = to_guess(tx, seen)
    if not _is_proposed(tx, game, code):
        raise tx.out_of_date(game)
    return tx.mark_used(_vote(tx, game, code))


@reads
def prepare_to_set_votes(tx: Transaction, seen: SeenBoard) -> tuple[View, Sequence[int]]:
    game = tx.running(seen)
    return tx.view(game), _votes_on_offer(tx, game)


@writes
def set_votes(tx: Transaction, seen: SeenBoard, votes: int) -> View:
    game = tx.running(seen)
    if votes not in _votes_on_offer(tx, game):
        raise tx.out_of_date(game)
    after = replace(game, settings=replace(game.settings, votes=votes))
    return tx.mark_used(_count_votes(tx, game, after))


def to_guess(tx: Transaction, target: Target) -> Game:
    """The running game, if the player may guess in it."""
    game = tx.running(target)
    if game.mode.bot_guesses:
        raise NotAllowed(
            phrase("I do the guessing in this game. Answer me with {feedback_command}.")
        )
    if game.is_host(tx.caller.player):
        raise NotAllowed(phrase("You set this secret, so the guessing is up to the others."))
    if game.mode.shared:
        rights.check_may_join(tx)
    return game


def _votes_on_offer(tx: Transaction, game: Game) -> Sequence[int]:
    """The numbers of votes that the player may set the game to. Raises NotAllowed if none."""
    if tx.may_end(game):
        return VOTES
    rights.check_may_join(tx)
    backing = max((len(one.backers) for one in tx.store.backers.proposals(game)), default=0)
    if not backing:
        raise NotAllowed(phrase("Only its starter or a moderator can change that."))
    if tx.now < (stuck_at := game.moved_at + STUCK_AFTER):
        raise NotAllowed(
            phrase("If no row is played, you can lower the votes {when}.", when=Moment(stuck_at))
        )
    return [min(backing, game.settings.votes)]


def _rows_read(game: Game, typed_at: float) -> int:
    return game.played - (game.moved_at > typed_at - JUST_PLAYED)


async def _play(call: Call, target: Target, row: Callable[[Transaction, Game], _SentRow]) -> View:
    def play(tx: Transaction) -> View | OutOfDate:
        game = to_guess(tx, target)
        code, rows_seen = row(tx, game)
        try:
            return _play_or_hold(tx, game, code, rows_seen)
        except WrongAnswer as wrong:
            # It is returned and not raised, since it has a cost that must be saved.
            aided = game if game.hinted else tx.save(game, game.with_hint())
            tx.changed.add(Item(Kind.BOARD, game.id))
            return OutOfDate(wrong.sentences[0], tx.mark_used(aided, Draft.of(code)))

    outcome = await call.run(play, writes=True)
    if isinstance(outcome, OutOfDate):
        raise outcome
    return outcome


def _play_or_hold(tx: Transaction, game: Game, code: Code, rows_seen: int | None) -> View:
    """Play the row or propose it, unless it must be held for the player to submit again.

    It is held if the player has not seen another's row, must let others play, or is first warned
    that it cannot be the secret.
    """
    player = tx.caller.player
    unseen = game.rows[rows_seen:] if game.mode.shared and rows_seen is not None else ()
    if any(row.player != player for row in unseen):
        return replace(tx.mark_used(game, Draft.of(code)), held=True)
    if tx.now < (until := _rests_until(tx, game)):
        return replace(tx.mark_used(game, Draft.of(code)), rests_until=until)
    if game.settings.votes == 1:
        after = game.play(code, player, tx.search)
        if game.warning_about(code) and tx.store.once.claim(
            f"held:{game.id}:{code}", tx.now, tx.now + DAY
        ):
            return replace(tx.mark_used(game, Draft.of(code)), held=True)
        return tx.move(game, _with_points(tx, after))
    if not _is_proposed(tx, game, code):
        game.play(code, player)  # only to raise if the row is illegal
    return tx.mark_used(_vote(tx, game, code), Draft.empty(game.board.pegs))


def _with_points(tx: Transaction, game: Game) -> Game:
    if not (game.for_points and game.ending is Ending.CRACKED):
        return game
    review = tx.search(game.board, review_played, game)
    return replace(game, points=review.points(game.hints))


def keep_resting(tx: Transaction, game: Game) -> None:
    """Before a player's rows become anonymous: otherwise forget-me would end their wait."""
    if tx.now < (until := game.rests_until(tx.caller.player)):
        tx.store.once.claim(_rest_key(tx, game), tx.now, until)


def _rests_until(tx: Transaction, game: Game) -> float:
    anonymous = game.mode.shared and game.rows and game.rows[-1].player is None
    if anonymous and tx.store.once.is_claimed(_rest_key(tx, game), tx.now):
        return game.moved_at + REST_SECONDS
    return game.rests_until(tx.caller.player)


def _rest_key(tx: Transaction, game: Game) -> str:
    return f"mark:rest:{game.id}:{tx.caller.player}"


def _is_proposed(tx: Transaction, game: Game, code: Code) -> bool:
    return any(proposal.guess == code for proposal in tx.store.backers.proposals(game))


def _vote(tx: Transaction, game: Game, code: Code) -> Game:
    tx.save_name()
    tx.store.backers.back(game, tx.caller.player, code, tx.caller.action)
    return _count_votes(tx, game, game)


def _count_votes(tx: Transaction, before: Game, game: Game) -> Game:
    if winner := winning_proposal(game, tx.store.backers.proposals(game)):
        return tx.save(before, game.play(*winner))
    # Not saved as a move: proposals alone must not keep a game from going idle.
    after = replace(game, revision=game.revision + 1)
    tx.store.games.save(before, after)
    tx.changed.add(Item(Kind.BOARD, game.id))
    return after
