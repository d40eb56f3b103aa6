"""Each mode's screens. A mode that is not listed has the ordinary ones."""

from ..engine import modes
from ..engine.modes import Mode
from .answering import BotScreens
from .board import ContestScreens, DeviousScreens, Screens
from .channel import ChannelScreens, HostedScreens
from .daily import DailyScreens
from .duels import DuelScreens, OwnCodesScreens
from .guided import GuidedScreens
from .puzzles import PuzzleScreens
from .races import RaceScreens
from .review import RetryScreens

_CONTESTS: dict[Mode, ContestScreens] = {
    modes.DUEL: DuelScreens(),
    modes.OWN_CODES: OwnCodesScreens(),
    modes.RACE: RaceScreens(),
}
_SCREENS: dict[Mode, Screens] = {
    modes.BOT: BotScreens(),
    modes.COOP: ChannelScreens(),
    modes.HOST: HostedScreens(),
    modes.DEVIOUS: DeviousScreens(),
    modes.GUIDED: GuidedScreens(),
    modes.DAILY: DailyScreens(),
    modes.PUZZLE: PuzzleScreens(),
    modes.RETRY: RetryScreens(),
    **_CONTESTS,
}
_ORDINARY = Screens()


def screens_of(mode: Mode) -> Screens:
    return _SCREENS.get(mode, _ORDINARY)


def contest_screens_of(mode: Mode) -> ContestScreens:
    return _CONTESTS[mode]
