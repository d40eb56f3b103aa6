"""Each way of judging a contest has its own card, and its own last words on a board."""

from collections.abc import Callable
from typing import NamedTuple

from ..engine.contest import Card, Contest
from ..engine.game import VisibleGame
from ..engine.modes import Judging
from ..engine.phrases import Phrase
from . import duels, races
from .screen import Button, Screen
from .voice import Voice


class Style(NamedTuple):
    card: Callable[[Card, Voice], Screen]
    standing: Callable[[VisibleGame, Contest], Phrase]
    again: Callable[[Contest, Voice], Button]


_STYLES = {
    Judging.HEAD_TO_HEAD: Style(duels.duel_card, duels.standing, duels.rematch_button),
    Judging.AGAINST_THE_CLOCK: Style(races.race_card, races.standing, races.next_round_button),
}


def style_of(contest: Contest) -> Style:
    return _STYLES[contest.mode.judging]
