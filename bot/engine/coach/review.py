"""A finished game, row by row: the points that each guess lost, however lucky it was."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ..board import Board
from ..code import Clue, Code, Feedback, first_broken, score
from ..game import Game
from ..modes import RETRY
from ..settings import Settings
from ..solver.codes import draw_secret, remaining
from ..solver.judge import Chance, Judge, Verdict

LISTED = 8  # a row lists the codes left if there are no more than this
FULL_POINTS, LEAST_POINTS = 100, 10  # for a cracked game
WASTED_GUESS = HINT_PRICE = 20  # points


@dataclass(frozen=True, slots=True)
class RowReview:
    """How good one guess was, and what it left."""

    number: int
    clue: Clue
    before: int  # codes left
    after: int
    contradicts: int | None  # the first earlier row that had ruled the guess out
    choice: float  # 1 less the guesses that it wasted on average; 1 for the winning row
    pick: Code  # a best guess: the one played, if none was better
    chance: Chance | None = None  # what `choice` goes by, where the tries were running out
    exact: bool = False  # otherwise `choice` is an estimate
    left: tuple[Code, ...] = ()  # the codes after the row, if they are few and it did not win
    right_answer: Feedback | None = None  # only if the row was answered wrongly

    @property
    def won(self) -> bool:
        return self.clue.feedback.black == len(self.clue.guess)

    @property
    def loss(self) -> int:
        """The points that the guess lost."""
        return int(round(WASTED_GUESS * (1 - self.choice), 6) + 0.5)  # a half is rounded up


@dataclass(frozen=True, slots=True)
class GameReview:
    rows: tuple[RowReview, ...]

    def points(self, hints: int) -> int:
        """What a cracked game with these rows earns."""
        return max(FULL_POINTS - self.loss - HINT_PRICE * hints, LEAST_POINTS)

    @property
    def loss(self) -> int:
        return sum(row.loss for row in self.rows)

    @property
    def to_retry(self) -> RowReview | None:
        """The worst guess made while several codes were left and no answer was wrong, if any."""
        wrong = next((row.number for row in self.rows if row.right_answer), None)
        faulty = (row for row in self.rows[:wrong] if row.loss and row.before > 1)
        return min(faulty, key=lambda row: row.choice, default=None)


def review_played(game: Game) -> GameReview:
    """Review the rows that were played, leaving out those that the game began with."""
    tries = game.settings.tries or None
    return review_game(game.board, game.clues, tries, game.secret, game.given)


def retry_position(game: Game, row: int, player: int) -> Game:
    """A practice game from just before that row, with a new secret, as the old one was shown."""
    clues = game.clues[: row - 1]
    settings = Settings(RETRY, game.board, game.settings.tries, game.board.colors)
    settings = replace(settings, digits=game.settings.digits)
    return Game.from_position(settings, player, draw_secret(game.board, clues), clues)


# Cached because a game's points and each page of its review all need the whole game.
@lru_cache(maxsize=256)
def review_game(
    board: Board,
    clues: tuple[Clue, ...],
    tries: int | None = None,
    secret: Code | None = None,
    given: int = 0,
) -> GameReview:
    """Review each row after the `given` ones, until no code fits. `secret` shows wrong answers."""
    judge, secrets = Judge(board), remaining(board, clues[:given])
    rows: list[RowReview] = []
    for index, clue in enumerate(clues[given:], given):
        if not secrets:
            break
        earlier, won = clues[:index], clue.feedback.black == board.pegs
        verdict = Verdict(clue.guess, exact=True)
        if not won:
            verdict = judge.verdict(earlier, secrets, clue.guess, tries - index if tries else None)
        after = secrets.fitting(clue)
        answer = score(secret, clue.guess) if secret else clue.feedback
        listed = len(after) <= LISTED and not won
        rows.append(
            RowReview(
                index + 1,
                clue,
                len(secrets),
                len(after),
                first_broken(earlier, clue.guess),
                _choice(verdict),
                verdict.pick,
                verdict.chance,
                verdict.exact,
                tuple(map(after.code, range(len(after)))) if listed else (),
                None if answer == clue.feedback else answer,
            )
        )
        secrets = after
    return GameReview(tuple(rows))


def _choice(verdict: Verdict) -> float:
    if verdict.chance:
        return verdict.chance.played / verdict.chance.best
    return 1 - (verdict.cost or 0)
