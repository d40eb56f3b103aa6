"""Which game a typed command is meant for.

A move in the wrong game costs a ranked try or publishes the daily's answer, so the bot asks when
it cannot be sure, and only then.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .game import Game, VisibleGame
from .refusals import Refusal
from .text.phrases import phrase

LINGERS = 5 * 60  # seconds for which a typed command may still mean a private game that ended


class Purpose(Enum):
    GUESS = auto()
    HINT = auto()
    ANSWER = auto()
    SHOW = auto()
    END = auto()

    def suits(self, game: Game) -> bool:
        if self is Purpose.SHOW:
            return not game.ending
        return self is Purpose.END or game.mode.bot_guesses == (self is Purpose.ANSWER)


class Candidate(NamedTuple):
    game: Game
    touched: int  # the player's last action on it, or 0; actions grow with time


class WhichGame(Refusal):
    """Nothing was played, and the player is asked."""

    def __init__(self, purpose: Purpose, running: Sequence[VisibleGame], over: Game | None) -> None:
        """`over` is the game last touched, if it has ended."""
        sentences = []
        if over:
            sentences.append(phrase("{game} is over, so nothing was played.", game=over.mode.label))
        if running and purpose is Purpose.END:
            sentences = [phrase("Give up which game?")]
        elif running:
            sentences.append(
                phrase("Was that for another game?") if over else phrase("Which game is that for?")
            )
        super().__init__(*sentences)
        self.purpose, self.running = purpose, running
        self.note = 0  # under which the typed text is kept


def aim(purpose: Purpose, candidates: Sequence[Candidate]) -> Game:
    """The game that is meant, of one or more candidates. Raises WhichGame if unsure."""
    last, touched = max(candidates, key=lambda candidate: candidate.touched)
    running = [game for game, _ in candidates if not game.ending]
    others = [game for game, _ in candidates if game is not last]
    if purpose is Purpose.END:
        # No question here: giving up has its own confirmation, which names the game.
        if len(running) == 1:
            return running[0]
    elif not last.ending and all(touched and game.began <= touched for game in others):
        return last
    raise WhichGame(purpose, [game.visible() for game in running], last if last.ending else None)
