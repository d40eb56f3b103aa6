"""Challenging, accepting and following a duel. Its moves are those of any other game."""

import secrets
from dataclasses import replace

from ..engine.draft import Draft
from ..engine.duel import Card, Duel, Stage
from ..engine.game import Game
from ..engine.modes import DUEL
from ..engine.refusals import NoGame, NotAllowed
from ..engine.settings import Wish
from ..engine.view import AlreadyDueling, View
from . import rights
from .desk import Desk
from .service import Call, reads, writes

CHALLENGE_LASTS = 15 * 60  # short, so that the challenger is still there when it is accepted


@reads
def prepare_to_challenge(desk: Desk) -> None:
    rights.need_a_server(desk.seat, "A duel")


@writes
def challenge(desk: Desk, opponent: int, wish: Wish, *, is_bot: bool) -> Card:
    rights.need_a_server(desk.seat, "A duel")
    if is_bot:
        raise NotAllowed("Bots don't duel. To play against me, use `/mastermind new`.")
    if opponent == desk.seat.player:
        raise NotAllowed("You can't duel yourself. Pick another member, or use `/mastermind new`.")
    return _offer(desk, opponent, wish)


@writes
def rematch(desk: Desk, duel_id: int) -> Card:
    duel = _own(desk, duel_id)
    opponent = duel.rival_of(desk.seat.player)
    if opponent is None:
        raise NotAllowed("Your opponent is gone. Challenge someone with `/mastermind duel`.")
    return _offer(desk, opponent, Wish(DUEL).settings(duel.board).again())


async def accept(call: Call, duel_id: int) -> tuple[Card, View | None]:
    """The card and, unless the challenge had already lapsed, the opponent's board."""
    duel = await call.read(lambda desk: _own(desk, duel_id))
    if duel.stage is Stage.OFFERED and call.seat.player != duel.opponent:
        raise NotAllowed(f"It is up to <@{duel.opponent}> to accept. Decline takes it back.")
    secret = duel.board.random_code(secrets.SystemRandom())
    game = Game(Wish(DUEL).settings(duel.board), None, secret, duel=duel.id)
    game = await call.search(duel.board, game.with_par)

    def begin(desk: Desk) -> tuple[Card, View | None]:
        current = _own(desk, duel_id)
        if current.stage is Stage.OFFERED:
            current = replace(current, stage=Stage.PLAYING)
            desk.store.duels.save(current)
            # For typed commands, it was touched when its card was posted: ids grow with time.
            touched = current.message or 0
            for player in filter(None, (current.challenger, current.opponent)):
                added = desk.add(replace(game, owner=player))
                desk.store.drafts.put(added, player, Draft.empty(duel.board.pegs), touched)
        return _card(desk, current), _board(desk, current)

    return await call.write(begin)


@writes
def decline(desk: Desk, duel_id: int) -> Card:
    duel = _own(desk, duel_id)
    if duel.stage is Stage.OFFERED:
        stage = Stage.DECLINED if desk.seat.player == duel.opponent else Stage.WITHDRAWN
        duel = replace(duel, stage=stage)
        desk.store.duels.save(duel)
    return _card(desk, duel)


@writes
def open_board(desk: Desk, duel_id: int) -> tuple[Card, View | None]:
    duel = _own(desk, duel_id)
    return _card(desk, duel), _board(desk, duel)


@reads
def card(desk: Desk, duel_id: int) -> Card:
    return _card(desk, _duel(desk, duel_id))


@reads
def rivals_board(desk: Desk, duel_id: int) -> View | None:
    """The other player's board as they see it, to be drawn on their own message alone."""
    for game in desk.store.games.of_duel(duel_id):
        if game.owner and game.owner != desk.seat.player:
            return replace(desk, seat=replace(desk.seat, player=game.owner)).view(game)
    return None


@writes
def posted(desk: Desk, duel_id: int, message: int) -> int | None:
    """Note the card's new message, and return the one that it replaces."""
    duel = _duel(desk, duel_id)
    desk.store.duels.save(replace(duel, message=message))
    return duel.message


def _offer(desk: Desk, opponent: int, wish: Wish) -> Card:
    seat = desk.seat
    if running := desk.store.duels.open_between(seat.server, seat.player, opponent):
        raise AlreadyDueling(running)
    board = wish.settings(desk.preferences().board).board
    duel = Duel(seat.player, opponent, board, seat.server, desk.now + CHALLENGE_LASTS)
    return _card(desk, desk.store.duels.add(duel))


def _duel(desk: Desk, duel_id: int) -> Duel:
    duel = desk.store.duels.get(duel_id)
    if duel is None or duel.server != desk.seat.server:
        raise NoGame("That duel is no longer stored. Start another with `/mastermind duel`.")
    return duel


def _own(desk: Desk, duel_id: int) -> Duel:
    duel = _duel(desk, duel_id)
    if desk.seat.player not in (duel.challenger, duel.opponent):
        raise NotAllowed("That duel is between two others. Start yours with `/mastermind duel`.")
    return duel


def _card(desk: Desk, duel: Duel) -> Card:
    _, servers = desk.store.preferences.get(desk.seat.player, desk.seat.server)
    return Card.of(duel, desk.store.games.of_duel(duel.id), servers.theme)


def _board(desk: Desk, duel: Duel) -> View | None:
    games = desk.store.games.of_duel(duel.id)
    return next((desk.bring_here(g) for g in games if g.owner == desk.seat.player), None)
