"""Where each reply goes: a new message, an edit of the pressed one, or a private aside."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from ..engine.contest import Contest, ContestCard
from ..engine.daily_card import CardPost, DailyCard
from ..engine.game import Game
from ..engine.modes import Audience
from ..engine.view import View
from ..render.daily_card import daily_card
from ..render.modes import contest_screens_of, screens_of
from ..render.screen import Screen
from ..render.voice import Voice
from ..service import daily_cards
from ..service.service import Call
from ..store.messages import Item, Kind

Drawing: TypeAlias = Callable[[Voice], Screen]


class Display(NamedTuple):
    """A board or a card, in the one form that the publisher handles."""

    item: Item
    audience: Audience
    server: int
    channel: int | None
    message: int | None  # the newest copy, which is kept up to date
    revision: int
    screen: Drawing  # draws that message
    own: Drawing  # draws the viewer's own copy
    may_repost: Callable[[Call], Awaitable[bool]]  # asked if the message cannot be edited
    reposts_when_buried: bool = False  # on a change, an old message is replaced by a new one
    is_a_result: bool = False  # the bot may post it again unasked, as after a timeout
    paced: bool = False  # so many act on it that its edits are spaced out
    changes_with_it: tuple[Item, ...] = ()  # to redraw after it
    view: View | None = None  # of a board


def display_of(shown: View | ContestCard | DailyCard, scroll: int = 0) -> Display:
    """Wrap a board or card for the publisher. `scroll` is how many of the newest rows to hide."""
    match shown:
        case View(game):
            screens, digits = screens_of(game.mode), game.settings.digits
            return Display(
                Item(Kind.BOARD, game.id),
                game.settings.audience,
                *_place(game),
                lambda say: screens.board(shown, say.for_game(digits), scroll),
                lambda say: screens.own_board(shown, say.for_game(digits), scroll),
                partial(_is_in, game.channel if game.mode.shared else None),
                reposts_when_buried=game.mode.shared,
                view=shown,
            )
        case ContestCard(contest):

            def drawing(say: Voice) -> Screen:
                return contest_screens_of(contest.mode).card(shown, say.for_game(contest.digits))

            is_a_result = not contest.next and any(game.rows for game in shown.boards)
            is_a_result &= contest.is_judged
            return Display(
                Item(Kind.CARD, contest.id),
                Audience.CHANNEL,
                *_place(contest),
                drawing,
                drawing,
                # Progress is best effort, but the channel must get the newest result.
                partial(_is_in, contest.channel if shown.boards and not contest.next else None),
                reposts_when_buried=is_a_result,
                is_a_result=is_a_result,
                paced=True,
                changes_with_it=tuple(Item(Kind.BOARD, game.id) for game in shown.boards),
            )
        case DailyCard(post):
            return Display(
                Item(Kind.DAILY, post.id),
                Audience.CHANNEL,
                *_place(post),
                partial(daily_card, shown),
                partial(daily_card, shown),
                partial(daily_cards.may_repost, post=post),
                paced=True,
            )


def _place(of: Game | Contest | CardPost) -> tuple[int, int | None, int | None, int]:
    return of.server, of.channel, of.message, of.revision


async def _is_in(channel: int | None, call: Call) -> bool:
    return call.caller.channel == channel


class Intent(Enum):
    """Why a handler shows a board or card."""

    SUMMON = auto()  # bring it to the bottom of the channel
    MOVE = auto()  # show a move
    LOOK = auto()  # show it again, with nothing played
    OPEN = auto()  # show what is for this player alone
    CARD = auto()  # show a card, which has no private form


class Source(Enum):
    """What was pressed."""

    COMMAND = 0
    NEWEST = 1  # the copy that is kept up to date
    PUBLIC = 2  # any other public message
    PRIVATE = 3


class Route(Enum):
    POST = auto()  # a new message, in the place of the old one
    REDRAW = auto()  # over the message that was pressed
    ASIDE = auto()  # a new private message


POST, REDRAW, ASIDE = Route.POST, Route.REDRAW, Route.ASIDE

# Whatever an action changed and its reply did not draw, the publisher edits afterwards.
# fmt: off
_ROUTES = {
    #                                 command  newest  public  private
    (Intent.MOVE, Audience.OWNER):   (POST,    REDRAW, REDRAW, POST),
    (Intent.MOVE, Audience.ALONE):   (POST,    REDRAW, POST,   POST),
    (Intent.MOVE, Audience.CHANNEL): (POST,    POST,   POST,   REDRAW),
    (Intent.LOOK, Audience.OWNER):   (POST,    REDRAW, REDRAW, REDRAW),
    (Intent.LOOK, Audience.ALONE):   (POST,    REDRAW, POST,   REDRAW),
    (Intent.LOOK, Audience.CHANNEL): (POST,    REDRAW, REDRAW, REDRAW),
    (Intent.OPEN, Audience.OWNER):   (ASIDE,   REDRAW, REDRAW, REDRAW),
    (Intent.OPEN, Audience.ALONE):   (ASIDE,   REDRAW, ASIDE,  REDRAW),
    (Intent.OPEN, Audience.CHANNEL): (ASIDE,   ASIDE,  ASIDE,  REDRAW),
    (Intent.CARD, Audience.CHANNEL): (POST,    REDRAW, REDRAW, POST),
}
# fmt: on


def route(intent: Intent, audience: Audience, source: Source) -> Route:
    """Where to show a board or card, given why, who may see it, and what was pressed."""
    return POST if intent is Intent.SUMMON else _ROUTES[intent, audience][source.value]
