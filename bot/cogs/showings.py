"""Boards and cards in the one form that the keeper handles."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from ..engine.contest import Card
from ..engine.daily_card import DailyCard
from ..engine.modes import Audience
from ..engine.preferences import Tastes
from ..engine.view import View
from ..render.board import board, own_board
from ..render.contests import style_of
from ..render.daily_card import daily_card
from ..render.screen import Screen
from ..render.voice import Voice
from ..service import boards, contests, daily_cards
from ..service.service import Call, Service
from ..store.homes import Kind, Subject

Drawing: TypeAlias = Callable[[Voice], Screen]
Return: TypeAlias = Callable[[Call], Awaitable[bool]]


class Showing(NamedTuple):
    subject: Subject
    audience: Audience
    channel: int | None
    home: int | None
    revision: int
    screen: Drawing  # for its home
    own: Drawing  # for one player
    may_return: Return  # whether that action may post it again, if its home cannot be edited
    resurfaces: bool = False  # when it changes, an old home is posted again below the chat
    paced: bool = False  # so many act on it that its edits are spaced out
    due_at: float | None = None  # when time alone will change it
    then: tuple[Subject, ...] = ()  # what changes along with it


def of_board(view: View, scroll: int = 0) -> Showing:
    game = view.game
    return Showing(
        Subject(Kind.BOARD, game.id),
        game.mode.audience,
        game.channel,
        game.message,
        game.revision,
        partial(board, view, scroll=scroll),
        partial(own_board, view, scroll=scroll),
        partial(_in_its_channel, game.channel if game.mode.shared else None),
        resurfaces=game.mode.shared,
    )


def of_card(card: Card) -> Showing:
    contest, drawing = card.contest, partial(style_of(card.contest).card, card)
    return Showing(
        Subject(Kind.CARD, contest.id),
        Audience.CHANNEL,
        contest.channel,
        contest.message,
        contest.revision,
        drawing,
        drawing,
        # Progress is best effort, but the channel must get the result.
        partial(_in_its_channel, contest.channel if card.boards else None),
        paced=True,
        due_at=card.due_at,
        then=tuple(Subject(Kind.BOARD, game.id) for game in card.boards),
    )


def of_daily(card: DailyCard) -> Showing:
    placing, drawing = card.placing, partial(daily_card, card)
    return Showing(
        Subject(Kind.DAILY, placing.id),
        Audience.CHANNEL,
        placing.channel,
        placing.message,
        placing.revision,
        drawing,
        drawing,
        partial(daily_cards.may_bring_back, placing=placing),
        paced=True,
        due_at=card.reveal_at,
    )


async def _in_its_channel(channel: int | None, call: Call) -> bool:
    return call.seat.channel == channel


async def _board(service: Service, game_id: int) -> tuple[Showing, Tastes] | None:
    found = await boards.for_its_home(service, game_id)
    return found and (of_board(found[0]), found[1])


async def _card(service: Service, contest_id: int) -> tuple[Showing, Tastes] | None:
    found = await contests.for_its_home(service, contest_id)
    return found and (of_card(found[0]), found[1])


async def _daily(service: Service, card_id: int) -> tuple[Showing, Tastes] | None:
    found = await daily_cards.for_its_home(service, card_id)
    return found and (of_daily(found[0]), found[1])


# Each reads a subject as it stands now, with the tastes of whoever its home is for.
READERS: dict[Kind, Callable[[Service, int], Awaitable[tuple[Showing, Tastes] | None]]] = {
    Kind.BOARD: _board,
    Kind.CARD: _card,
    Kind.DAILY: _daily,
}
