"""Every family of commands, in the order that Discord lists them."""

from .answering import Answering
from .coaching import Coaching
from .daily import Daily
from .duels import Duels
from .games import Games
from .guessing import Guessing
from .lesson import Lesson
from .preferences import Preferring
from .puzzles import Puzzles
from .races import Races
from .standings import Standings
from .starting import Starting
from .voting import Voting

COGS = (
    Starting,
    Games,
    Guessing,
    Voting,
    Answering,
    Coaching,
    Puzzles,
    Lesson,
    Daily,
    Duels,
    Races,
    Standings,
    Preferring,
)
