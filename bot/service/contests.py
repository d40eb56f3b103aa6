"""What every contest shares: its card, and dealing and opening the entrants' boards."""

from dataclasses import replace

from ..engine.contest import Contest, ContestCard, Stage
from ..engine.game import Game
from ..engine.refusals import NoGame, NotAllowed
from ..engine.settings import Wish
from ..engine.text.phrases import phrase
from ..engine.view import AlreadyEntered, NotEntered, View
from ..store.messages import Item, Kind
from ..store.store import Store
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


def stored(tx: Transaction, contest_id: int) -> Contest:
    contest = tx.store.contests.get(contest_id)
    if contest is None or contest.server != tx.caller.server:
        raise NoGame(NOT_STORED)
    return contest


def entered(tx: Transaction, contest_id: int) -> Contest:
    contest = stored(tx, contest_id)
    if tx.caller.player not in contest.players:
        raise NotEntered(contest.mode)
    return contest


def save(tx: Transaction, contest: Contest) -> Contest:
    tx.changed.add(Item(Kind.CARD, contest.id))
    return tx.store.contests.save(contest)


def deal(tx: Transaction, contest: Contest) -> Contest:
    """Begin the contest, with a new secret and a board for each entrant."""
    game = tx.search(contest.board, Game.begin, Wish(contest.mode).settings(contest.board), None)
    for player in filter(None, contest.players):
        deal_in(tx, contest, game, player)
    return save(tx, replace(contest, stage=Stage.PLAYING))


def deal_in(tx: Transaction, contest: Contest, model: Game, player: int) -> None:
    until = contest.expires_at  # a mode with a limit on idling replaces it
    # Without this, forget-me would be a way to join again, knowing the secret.
    if not tx.store.once.claim(f"mark:dealt:{contest.id}:{player}", tx.now, until):
        raise NotAllowed(phrase("You have had your board in this round."))
    fresh = Game(model.settings, player, model.secret, par=model.par, expires_at=until)
    tx.add(replace(fresh, contest=contest.id))


def leave(tx: Transaction, contest: Contest) -> None:
    if contest.stage is Stage.OFFERED and tx.caller.player in contest.players:
        save(tx, contest.without(tx.caller.player))


def card_of(store: Store, contest: Contest) -> ContestCard:
    names = store.names.get(contest.server, contest.players)
    return ContestCard.of(contest, store.games.of_contest(contest.id), names)


def card_and_board(tx: Transaction, contest: Contest) -> tuple[ContestCard, View | None]:
    games = tx.store.games.of_contest(contest.id)
    own = (tx.touch(game) for game in games if game.owner == tx.caller.player)
    return ContestCard.of(contest, games, tx.names(contest.players)), next(own, None)
