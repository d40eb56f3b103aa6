"""What every contest shares: its card, the entrants' boards, and ending it early."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.contest import Contest, ContestCard, Stage
from ..engine.game import Ending, Game
from ..engine.refusals import NoGame, NotAllowed
from ..engine.settings import Wish
from ..engine.text.phrases import phrase
from ..engine.view import AlreadyEntered, NotEntered, NotYoursToEnd, View
from ..store.messages import Item, Kind
from ..store.store import Store
from . import results, rights
from .service import reads, writes
from .transaction import NOT_STORED, Transaction


@reads
def card(tx: Transaction, contest_id: int) -> ContestCard:
    return card_of(tx.store, stored(tx, contest_id))


@writes
def open_board(tx: Transaction, contest_id: int) -> tuple[ContestCard, View | None]:
    contest = entered(tx, contest_id)
    if contest.stage is Stage.OFFERED:
        raise AlreadyEntered(contest.id)
    return card_and_board(tx, contest)


@reads
def prepare_to_end(tx: Transaction, contest_id: int) -> ContestCard:
    return card_of(tx.store, _to_end(tx, contest_id))


@writes
def end(tx: Transaction, contest_id: int) -> None:
    contest = _to_end(tx, contest_id)
    if contest.stage is Stage.OFFERED:
        save(tx, replace(contest, stage=Stage.STOPPED))
    elif contest.is_forfeited_by(tx.caller.player):
        _forfeit(tx, contest, tx.caller.player)
    elif contest.is_open:
        results.stop(tx.store, contest, tx.now, tx.changed)


def expel(tx: Transaction, contest: Contest, player: int) -> None:
    """Take a barred member out of it. A duel then counts for nothing."""
    if contest.stage is Stage.OFFERED:
        leave(tx, contest, player)
    elif contest.is_forfeited_by(player):
        results.stop(tx.store, contest, tx.now, tx.changed)
    else:
        _forfeit(tx, contest, player)


def to_end_here(tx: Transaction, own_games: Sequence[Game]) -> list[ContestCard]:
    """The channel's contests that the player may end, unless giving up a game does the same."""
    player, playing = tx.caller.player, {game.contest for game in own_games}
    return [
        card_of(tx.store, contest)
        for contest in tx.store.contests.open_in(tx.caller.channel)
        if _may_end(tx, contest) and not (contest.id in playing and contest.is_forfeited_by(player))
    ]


def stored(tx: Transaction, contest_id: int) -> Contest:
    contest = tx.store.contests.get(contest_id)
    if contest is None or contest.server != tx.caller.server:
        raise NoGame(NOT_STORED)
    return contest


def latest(tx: Transaction, contest_id: int) -> Contest:
    """The last of the rounds or rematches that follow it."""
    contest = stored(tx, contest_id)
    while contest.next:
        contest = stored(tx, contest.next)
    return contest


def entered(tx: Transaction, contest_id: int) -> Contest:
    contest = stored(tx, contest_id)
    if tx.caller.player not in contest.players:
        raise NotEntered(contest.mode)
    return contest


def save(tx: Transaction, contest: Contest) -> Contest:
    """For any change but a move. One that closes a contest closes it before it has begun."""
    card = Item(Kind.CARD, contest.id)
    tx.changed.add(card)
    tx.store.schedule.delete_pings(card, tx.now)
    if not contest.is_open:
        tx.store.schedule.ask_to_delete(card, tx.now + results.TIME_TO_READ)
    return tx.store.contests.save(contest)


def deal(tx: Transaction, contest: Contest) -> Contest:
    """Begin the contest, with a new secret and a board for each entrant."""
    game = tx.search(contest.board, Game.begin, Wish(contest.mode).settings(contest.board), None)
    for player in filter(None, contest.players):
        deal_in(tx, contest, game, player)
    earlier = tx.store.contests.before(contest)
    while earlier and not tx.store.games.of_contest(earlier.id):
        earlier = tx.store.contests.before(earlier)
    if earlier:  # the last result, whose place this card takes
        tx.store.schedule.ask_to_delete(Item(Kind.CARD, earlier.id), tx.now)
    return save(tx, replace(contest, stage=Stage.PLAYING))


def deal_in(tx: Transaction, contest: Contest, model: Game, player: int) -> None:
    until = contest.expires_at  # a mode with a limit on idling replaces it
    # Without this, forget-me would be a way to join again, knowing the secret.
    if not tx.store.once.claim(f"mark:dealt:{contest.id}:{player}", tx.now, until):
        raise NotAllowed(phrase("You have had your board in this round."))
    fresh = Game(model.settings, player, model.secret, par=model.par, expires_at=until)
    tx.add(replace(fresh, contest=contest.id))


def leave(tx: Transaction, contest: Contest, player: int) -> None:
    if contest.stage is Stage.OFFERED and player in contest.players:
        save(tx, contest.without(player))


def card_of(store: Store, contest: Contest) -> ContestCard:
    names = store.names.get(contest.server, contest.players)
    return ContestCard.of(contest, store.games.of_contest(contest.id), names)


def card_and_board(tx: Transaction, contest: Contest) -> tuple[ContestCard, View | None]:
    games = tx.store.games.of_contest(contest.id)
    own = (tx.touch(game) for game in games if game.owner == tx.caller.player)
    return ContestCard.of(contest, games, tx.names(contest.players)), next(own, None)


def _forfeit(tx: Transaction, contest: Contest, player: int) -> None:
    """Even if they have finished."""
    (own,) = (game for game in tx.store.games.of_contest(contest.id) if game.owner == player)
    tx.save(own, own.end(Ending.GAVE_UP))


def _to_end(tx: Transaction, contest_id: int) -> Contest:
    contest = stored(tx, contest_id)
    if contest.is_open and not _may_end(tx, contest):
        rights.check_may_join(tx)
        raise NotYoursToEnd(contest.mode)
    return contest


def _may_end(tx: Transaction, contest: Contest) -> bool:
    games, player = tx.store.games.of_contest(contest.id), tx.caller.player
    allowed = not tx.call.barred and contest.may_be_ended_by(player, games, tx.now)
    return allowed or tx.caller.manages_messages
