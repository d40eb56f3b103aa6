"""A cog for each family of commands, in the order that Discord lists them."""

from .answering import Answering
from .coaching import Coaching
from .daily import Daily
from .daily_settings import DailySettings
from .duels import Duels
from .games import Games
from .guessing import Guessing
from .preferences import PreferenceCommands
from .races import Races
from .standings import Standings
from .starting import Starting

COGS = (
    Starting,
    Games,
    Guessing,
    Answering,
    Coaching,
    Daily,
    DailySettings,
    Duels,
    Races,
    Standings,
    PreferenceCommands,
)
