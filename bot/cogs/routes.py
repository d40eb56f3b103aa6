"""Where each reply goes."""

from enum import Enum, auto

from ..engine.modes import Audience


class Intent(Enum):
    SUMMON = auto()  # bring it to the bottom of the channel
    MOVE = auto()  # show a move
    LOOK = auto()  # show it again, with nothing played
    OPEN = auto()  # show what is for this player alone
    CARD = auto()  # show a card, which has no private form


class Source(Enum):
    """What was pressed."""

    COMMAND = 0
    HOME = 1  # the message that is kept up to date
    PUBLIC = 2  # any other
    PRIVATE = 3


class Route(Enum):
    POST = auto()  # a new message, which becomes the home; the old one is removed
    REDRAW = auto()  # over the message that was pressed
    ASIDE = auto()  # a new private message


POST, REDRAW, ASIDE = Route.POST, Route.REDRAW, Route.ASIDE

# Whatever an action changed and its reply did not draw at home, the keeper edits afterwards.
# fmt: off
_ROUTES = {
    #                                 command  home    public  private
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
    return POST if intent is Intent.SUMMON else _ROUTES[intent, audience][source.value]
