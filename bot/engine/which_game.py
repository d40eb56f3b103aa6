"""Which game a typed command is meant for.

A move in the wrong game costs a ranked try, so the bot asks when it cannot be sure, and only then.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .contest import ContestCard
from .game import Game, VisibleGame
from .refusals import Refusal
from .text.phrases import Member, phrase

LINGERS = 5 * 60  # seconds for which a typed command may still mean a game that has ended


class Purpose(Enum):
    """What a typed command wants to do with a game."""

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
    last_used: int  # the id of the player's last interaction with it, or 0; ids grow with time


class WhichGame(Refusal):
    """It is unclear which game a command meant, so nothing is played and the player is asked."""

    def __init__(
        self,
        purpose: Purpose,
        running: Sequence[Game],
        over: Game | None = None,
        contests: Sequence[ContestCard] = (),
    ) -> None:
        """`over` is the game last used, if it has ended. `contests` are those they may end."""
        sentences = []
        if over and over.contest:  # the contest may still be running for the others
            finished = phrase("{game}: your board is finished, so nothing was played.")
            sentences.append(finished.given(game=over.mode.label))
        elif over:
            sentences.append(phrase("{game} is over, so nothing was played.", game=over.mode.label))
        if contests:
            sentences = [phrase("End which game?")]
        elif running and purpose is Purpose.END:
            sentences = [phrase("Give up which game?")]
        elif running:
            sentences.append(
                phrase("Was that for another game?") if over else phrase("Which game is that for?")
            )
        super().__init__(*sentences)
        self.purpose, self.contests = purpose, contests
        self.after_private = bool(over and over.settings.meant_private)
        self.running: list[VisibleGame] = [game.visible() for game in running]
        self.note = 0  # the id of the note that keeps the typed text
        self.rivals: dict[int, Member] = {}  # by game, to tell duels apart


def candidates(games: Sequence[Candidate]) -> list[Candidate]:
    """Of the games here that run or have just ended, those that a command could be meant for."""

    def is_superseded(old: Game) -> bool:
        return any(
            new.mode.shares_a_slot(old.mode) or (new.mode == old.mode and not new.ending)
            for new, _ in games
            if new.id > old.id and new.moved_at >= old.moved_at
        )

    return [
        one
        for one in games
        if not one.game.ending or (one.last_used and not is_superseded(one.game))
    ]


def choose_game(purpose: Purpose, among: Sequence[Candidate]) -> Game:
    """The game that is meant, of one or more candidates. Raises WhichGame if unsure."""
    last, last_used = max(among, key=lambda candidate: candidate.last_used)
    running = [game for game, _ in among if not game.ending]
    others = [game for game, _ in among if game is not last]
    if purpose is Purpose.END:
        # No question here: giving up has its own confirmation, which names the game.
        if len(running) == 1:
            return running[0]
    elif not last.ending and all(last_used and game.began <= last_used for game in others):
        return last
    raise WhichGame(purpose, running, last if last.ending else None)
