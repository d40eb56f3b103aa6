"""What every contest shares: its card, the entrants' boards, and ending it early."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine.code import Code
from ..engine.contest import Contest, ContestCard, Stage
from ..engine.game import Ending, Game
from ..engine.refusals import NoGame, NotAllowed
from ..engine.text.phrases import phrase
from ..engine.view import AlreadyEntered, View
from ..store.messages import Item, Kind
from . import results, rights
from .cards import card_of
from .service import Call, reads, writes
from .transaction import NOT_STORED, Transaction


@writes
def card(tx: Transaction, contest_id: int) -> ContestCard:
    return card_and_board(tx, stored(tx, contest_id))[0]


@writes
def open_board(
    tx: Transaction, contest_id: int, seen: int | None = None
) -> tuple[ContestCard, View | None]:
    """The contest's card, and the player's board if any. Raises NotAllowed or AlreadyEntered.

    `seen` is the revision of the pressed card. If that card missed the result, anyone may press it,
    so that it gets redrawn.
    """
    contest = stored(tx, contest_id)
    if contest.is_open or seen in (None, contest.revision):
        entered(tx, contest_id)
    if contest.stage is Stage.OFFERED:
        raise AlreadyEntered(contest.id)
    card, board = card_and_board(tx, contest)
    # Only the one who finished first can have been pinged about a duel's result.
    if board and any(board.game.moved_at < other.moved_at for other in card.boards):
        tx.store.schedule.delete_pings(Item(Kind.CARD, contest.id), tx.now)
    return card, board


async def take_news(call: Call) -> ContestCard | None:
    """The card of a duel whose result or forfeit the player has yet to hear of. Once only."""
    server, player = call.caller.server, call.caller.player

    def find(tx: Transaction) -> Game | None:
        return tx.store.games.untold(server, player)

    def take(tx: Transaction) -> ContestCard | None:
        if (game := find(tx)) is None:
            return None
        tx.store.games.mark_told(game.contest or 0, player)
        has_just_seen_it = game.id == call.game
        return None if has_just_seen_it else card_of(tx.store, stored(tx, game.contest or 0))

    return await call.run(take, writes=True) if await call.run(find, writes=False) else None


@reads
def prepare_to_end(tx: Transaction, contest_id: int) -> ContestCard:
    """The card to confirm with, after checking that the player may end the contest."""
    return card_of(tx.store, _contest_to_end(tx, contest_id))


@writes
def end(tx: Transaction, contest_id: int) -> ContestCard | None:
    """Close, forfeit or stop the contest, and return its card. None if it was over already."""
    contest = _contest_to_end(tx, contest_id)
    if not contest.is_open:
        return None
    if contest.stage is Stage.OFFERED:
        save(tx, replace(contest, stage=Stage.STOPPED))
    elif contest.is_forfeited_by(tx.caller.player):
        _forfeit(tx, contest, tx.caller.player)
    else:
        results.stop(tx.store, contest, Ending.STOPPED, tx.now, tx.changed)
    return card_of(tx.store, stored(tx, contest_id))


def expel(tx: Transaction, contest: Contest, player: int) -> None:
    """Take a barred member out of the contest. A duel then counts for nothing."""
    if contest.stage is Stage.OFFERED:
        leave(tx, contest, player)
    elif contest.head_to_head:
        results.stop(tx.store, contest, Ending.STOPPED, tx.now, tx.changed)
    else:
        _forfeit(tx, contest, player)


def _forfeit(tx: Transaction, contest: Contest, player: int) -> None:
    """Mark the player's board as given up, even if it was finished. The others play on."""
    for game in tx.store.games.of_contest(contest.id):
        if game.owner == player:
            tx.save(game, game.end(Ending.GAVE_UP))


def abandon(tx: Transaction, contest: Contest, player: int) -> None:
    """Take out a player whose data is about to be erased. A running duel ends as a forfeit."""
    if contest.stage is Stage.OFFERED:
        leave(tx, contest, player)
        return
    _forfeit(tx, contest, player)
    if contest.head_to_head:
        results.stop(tx.store, contest, Ending.WALKOVER, tx.now, tx.changed)


def to_end_here(tx: Transaction, own_games: Sequence[Game]) -> list[ContestCard]:
    """The channel's contests that the player may end, unless giving up a game does the same."""
    playing = {game.contest for game in own_games}
    return [
        card_of(tx.store, contest)
        for contest in tx.store.contests.open_in(tx.caller.channel)
        if _may_end(tx, contest) and not (contest.id in playing and contest.head_to_head)
    ]


def check_none_is_open_here(tx: Transaction) -> None:
    """Raise NotAllowed if the channel has a race, which a `reveal` is then meant for."""
    for contest in tx.store.contests.open_in(tx.caller.channel):
        if not contest.head_to_head:
            raise NotAllowed(contest.who_may_end)


def stored(tx: Transaction, contest_id: int) -> Contest:
    """The contest with that id in the caller's server. Raises NoGame."""
    contest = tx.store.contests.get(contest_id)
    if contest is None or contest.server != tx.caller.server:
        raise NoGame(NOT_STORED)
    return contest


def latest(tx: Transaction, contest_id: int) -> Contest:
    """The newest round or rematch in the contest's series, which may be the contest itself."""
    contest = stored(tx, contest_id)
    while contest.next:
        contest = stored(tx, contest.next)
    return contest


def entered(tx: Transaction, contest_id: int) -> Contest:
    """The contest, if the player is one of its entrants. Raises NotAllowed."""
    contest = stored(tx, contest_id)
    if tx.caller.player in contest.players:
        return contest
    if contest.head_to_head:
        raise NotAllowed(
            phrase("That duel is between two others. Start yours with {duel_command}.")
        )
    raise NotAllowed(phrase("You are not in this round. While it runs, Join gets you a board."))


def save(tx: Transaction, contest: Contest) -> Contest:
    """Save any change but a move. A contest saved as closed is taken never to have begun."""
    if not contest.is_open:
        return results.withdraw(tx.store, contest, tx.now, tx.changed)
    tx.changed.add(Item(Kind.CARD, contest.id))
    return tx.store.contests.save(contest)


def begin(tx: Transaction, contest: Contest) -> Contest:
    """Start a contest whose boards are dealt, and have the previous result's card deleted."""
    store = tx.store
    earlier = store.contests.before(contest)
    # Skip those that closed before they began: they have no board, or only the challenger's.
    while earlier and not (earlier.stage.is_decided or store.games.of_contest(earlier.id)[1:]):
        earlier = store.contests.before(earlier)
    if earlier:
        store.schedule.ask_to_delete(Item(Kind.CARD, earlier.id), tx.now)
        store.schedule.delete_pings(Item(Kind.CARD, earlier.id), tx.now)
    store.schedule.delete_pings(Item(Kind.CARD, contest.id), tx.now)
    return save(tx, replace(contest, stage=Stage.PLAYING))


def deal(tx: Transaction, contest: Contest, player: int, secret: Code | None = None) -> None:
    """Give the player a board: by default, with the secret of any others. Raises NotAllowed."""
    until = contest.expires_at
    # Without this, forget-me would be a way to join again, knowing the secret.
    if not tx.store.once.claim(f"mark:dealt:{contest.id}:{player}", tx.now, until):
        raise NotAllowed(phrase("You have had your board in this round."))
    if not secret and (other := tx.store.games.first_of(contest.id)):
        secret = other.secret
    game = Game.begin(contest.settings, player, secret)
    tx.add(replace(game, contest=contest.id, expires_at=until))


def add_to_series(tx: Transaction, contest: Contest, previous: Contest | None) -> ContestCard:
    """Store a new contest, after the previous one of its series."""
    tx.save_name()
    added = tx.store.contests.add(contest)
    if previous:
        tx.store.contests.save(replace(previous, next=added.id))
    return card_of(tx.store, added)


def leave(tx: Transaction, contest: Contest, player: int) -> None:
    if contest.stage is Stage.OFFERED and player in contest.players:
        save(tx, contest.without(player))


def card_and_board(tx: Transaction, contest: Contest) -> tuple[ContestCard, View | None]:
    games = tx.store.games.of_contest(contest.id)
    own = (tx.mark_used(game) for game in games if game.owner == tx.caller.player)
    return card_of(tx.store, contest, games), next(own, None)


def _contest_to_end(tx: Transaction, contest_id: int) -> Contest:
    contest = stored(tx, contest_id)
    if contest.is_open and not _may_end(tx, contest):
        rights.check_may_join(tx)
        raise NotAllowed(contest.who_may_end)
    if contest.stage is Stage.OFFERED:
        contest.check_may_withdraw(tx.caller.player, tx.store.games.of_contest(contest.id))
    return contest


def _may_end(tx: Transaction, contest: Contest) -> bool:
    games, player = tx.store.games.of_contest(contest.id), tx.caller.player
    may_act = tx.call.may_join or contest.head_to_head
    return tx.caller.manages_messages or (
        may_act and contest.may_be_ended_by(player, games, tx.now)
    )
