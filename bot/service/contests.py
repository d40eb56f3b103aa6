"""What every contest shares: its card, and dealing and opening the entrants' boards."""

from dataclasses import replace

from ..engine.contest import Card, Contest, Stage
from ..engine.game import Game
from ..engine.modes import Judging
from ..engine.phrases import phrase
from ..engine.preferences import Tastes
from ..engine.refusals import NoGame, NotAllowed
from ..engine.settings import Wish
from ..engine.view import AlreadyEntered, View
from ..store.homes import Kind, Subject
from ..store.store import Store
from .desk import NOT_STORED, Desk
from .service import Call, Service, reads, writes


@reads
def card(desk: Desk, contest_id: int) -> Card:
    return card_of(desk.store, stored(desk, contest_id))


@writes
def open_board(desk: Desk, contest_id: int, revision: int) -> tuple[Card, View | None]:
    """`revision` is that of the pressed card, which may have missed the result."""
    contest = entered(desk, contest_id)
    if contest.stage is Stage.OFFERED:
        raise AlreadyEntered(contest.id)
    if not contest.is_open and revision != contest.revision:
        desk.trace.changed.add(Subject(Kind.CARD, contest.id))
    return card_and_board(desk, contest)


async def for_its_home(service: Service, contest_id: int) -> tuple[Card, Tastes] | None:
    """The card, to be drawn on its own message when nobody has pressed that."""

    def read(store: Store) -> tuple[Card, Tastes] | None:
        contest = store.contests.get(contest_id)
        if contest is None:
            return None
        return (card_of(store, contest), store.preferences.get(0, contest.server))

    return await service.database.run(read, writes=False)


def stored(desk: Desk, contest_id: int) -> Contest:
    contest = desk.store.contests.get(contest_id)
    if contest is None or contest.server != desk.seat.server:
        raise NoGame(NOT_STORED)
    return contest


def entered(desk: Desk, contest_id: int) -> Contest:
    contest = stored(desk, contest_id)
    if desk.seat.player not in contest.players:
        raise NotAllowed(
            phrase("That duel is between two others. Start yours with {duel_command}.")
            if contest.mode.judging is Judging.HEAD_TO_HEAD
            else phrase("You are not in this round. While it runs, Join gets you a board.")
        )
    return contest


def save(desk: Desk, contest: Contest) -> Contest:
    desk.trace.changed.add(Subject(Kind.CARD, contest.id))
    return desk.store.contests.save(contest)


async def shuffle(call: Call, contest: Contest) -> Game:
    """A board with a new secret, for `deal`."""
    settings = Wish(contest.mode).settings(contest.board)
    return await call.search(contest.board, lambda: Game.begin(settings, None))


def deal(desk: Desk, contest: Contest, game: Game) -> Contest:
    """Begin the contest, with a copy of the game for each entrant."""
    for player in filter(None, contest.players):
        deal_in(desk, contest, game, player)
    return save(desk, replace(contest, stage=Stage.PLAYING))


def deal_in(desk: Desk, contest: Contest, model: Game, player: int) -> None:
    # Otherwise forget-me would be a way to join again, knowing the secret.
    if not desk.store.marks.claim(f"dealt:{contest.id}:{player}", desk.now, model.expires_at):
        raise NotAllowed(phrase("You have had your board in this round."))
    fresh = Game(model.settings, player, model.secret, par=model.par, expires_at=model.expires_at)
    desk.add(replace(fresh, duel=contest.id))


def leave(desk: Desk, contest: Contest) -> None:
    """Before it has begun. A challenge goes with either side, and a race with its last racer."""
    others = tuple(one for one in contest.entrants if one.player != desk.seat.player)
    if contest.stage is not Stage.OFFERED or others == contest.entrants:
        return
    if others and contest.mode.judging is Judging.AGAINST_THE_CLOCK:
        save(desk, replace(contest, entrants=others))
    else:
        save(desk, replace(contest, stage=Stage.WITHDRAWN))


def card_of(store: Store, contest: Contest) -> Card:
    names = store.names.get(contest.server, contest.players)
    return Card.of(contest, store.games.of_contest(contest.id), names)


def card_and_board(desk: Desk, contest: Contest) -> tuple[Card, View | None]:
    games = desk.store.games.of_contest(contest.id)
    own = (desk.bring_here(game) for game in games if game.owner == desk.seat.player)
    return Card.of(contest, games, desk.names(contest.players)), next(own, None)
