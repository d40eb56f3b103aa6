"""A finished game, row by row: what each guess cost, apart from how lucky it was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import SystemRandom

from ..board import Board
from ..code import Clue, Code, Feedback, first_broken, score
from ..game import Ending, Game
from ..modes import RETRY
from ..settings import Settings
from ..solver.codes import Codes, all_codes, answer_number, remaining
from ..solver.judge import Chance, Judge, Verdict, parts

LISTED = 8  # a row lists the codes left if there are no more than this
GOOD_PROBE, GOOD = 0.9, 0.95  # the lowest `choice` at which a probe, or any guess, is good
SLIGHT = 0.005  # a cost that shows as 0.00


@dataclass(frozen=True, slots=True)
class RowReview:
    """How good one guess was, and how lucky its answer."""

    number: int
    clue: Clue
    before: int  # codes left
    after: int
    contradicts: int | None  # the first earlier row that had ruled the guess out
    choice: float  # 1 for best play, 0 for a wasted guess
    luck: float | None  # the share of secrets that would have left more; None if it played no part
    pick: Code  # a best guess: the one played, if none was better
    cost: float | None = None  # guesses lost on average against best play
    chance: Chance | None = None  # instead of a cost, where the tries were running out
    exact: bool = False  # otherwise the cost or the chance is an estimate
    left: tuple[Code, ...] = ()  # the codes after the row, if they are few and it did not win
    right_answer: Feedback | None = None  # only if the row was answered wrongly

    @property
    def won(self) -> bool:
        return self.clue.feedback.black == len(self.clue.guess)

    @property
    def could_be_better(self) -> bool:
        """Whether the guess was a poor choice. A winning guess never is."""
        return self.choice < GOOD and not self.won


@dataclass(frozen=True, slots=True)
class GameReview:
    rows: tuple[RowReview, ...]

    @property
    def cost(self) -> float | None:
        """The sum over the rows that have a cost and did not win, if there are any."""
        costs = [row.cost for row in self.rows if row.cost is not None and not row.won]
        return sum(costs) if costs else None

    @property
    def exact(self) -> bool:
        """Whether `cost` is exact rather than an estimate."""
        return all(row.exact for row in self.rows if row.cost is not None and not row.won)

    @property
    def to_retry(self) -> RowReview | None:
        """The worst guess made while several codes were left and no answer was wrong, if any."""
        wrong = next((row.number for row in self.rows if row.right_answer), None)
        faulty = (row for row in self.rows[:wrong] if row.could_be_better and row.before > 1)
        return min(faulty, key=lambda row: row.choice, default=None)


def review_played(game: Game) -> GameReview:
    """Review the rows that were played, leaving out those that the game began with."""
    whole = review_game(game.board, game.clues, game.settings.tries or None, game.secret)
    rows = whole.rows[game.given :]
    if not game.mode.codemaker.committed:  # a code that dodges leaves no room for luck
        rows = tuple(replace(row, luck=None) for row in rows)
    if game.ending is Ending.OUT_OF_TRIES:  # after the last try, it does not matter what is left
        rows = tuple(replace(row, luck=None) if row.number == game.played else row for row in rows)
    return GameReview(rows)


def retry_position(game: Game, row: int, player: int) -> Game:
    """A practice game from just before that row, with a new secret, as the old one was shown."""
    clues = game.clues[: row - 1]
    codes = remaining(game.board, clues)
    settings = Settings(RETRY, game.board, game.settings.tries, game.board.colors)
    secret = codes.code(SystemRandom().randrange(len(codes)))
    return Game.from_position(settings, player, secret, clues)


def review_game(
    board: Board, clues: Sequence[Clue], tries: int | None = None, secret: Code | None = None
) -> GameReview:
    """Review each row, stopping if no code fits. With `secret`, wrong answers are marked."""
    return _review_game(board, tuple(clues), tries, secret)


# Cached because every page of a review needs the whole game, to show the total.
@lru_cache(maxsize=32)
def _review_game(
    board: Board, clues: tuple[Clue, ...], tries: int | None, secret: Code | None
) -> GameReview:
    judge, secrets, honest = Judge(board), all_codes(board), True
    rows: list[RowReview] = []
    for index, clue in enumerate(clues):
        if not secrets:
            break
        earlier = clues[:index]
        verdict = judge.verdict(earlier, secrets, clue.guess, tries - index if tries else None)
        after = secrets.fitting(clue)
        answer = score(secret, clue.guess) if secret else clue.feedback
        honest = honest and answer == clue.feedback
        listed = len(after) <= LISTED and clue.feedback.black < board.pegs
        rows.append(
            RowReview(
                index + 1,
                clue,
                len(secrets),
                len(after),
                first_broken(earlier, clue.guess),
                _choice(verdict),
                _luck(board, secrets, clue) if after and honest else None,
                verdict.pick,
                verdict.cost,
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


def _luck(board: Board, secrets: Codes, clue: Clue) -> float | None:
    sizes = parts(board, secrets, clue.guess)
    left = sizes.copy()
    left[answer_number(score(clue.guess, clue.guess))] = 0  # a win leaves nothing to find
    got = left[answer_number(clue.feedback)]
    worse, same = int(sizes[left > got].sum()), int(sizes[left == got].sum())
    return None if same == len(secrets) else (worse + same / 2) / len(secrets)
